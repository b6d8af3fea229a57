namespace Raadlab.Cases;

/// <summary>
/// A type or member. `Text` is how it is declared, and `Shape` all of that which matters to a caller.
/// `Owner` is the type that it is reached through, and null for what goes by its bare name.
/// </summary>
internal sealed record Header(string Name, string? Owner, string Text, string Shape);

/// <summary>`IsEmpty` says that it is not written yet. `Captures` is a variable that keeps a case from calling it.</summary>
internal sealed record Definition(Header Header, Place? Place, bool IsEmpty, string? Captures = null);

/// <summary>What a program defines, and what a case uses of it.</summary>
internal static class Headers
{
    private static readonly SymbolDisplayFormat Short = SymbolDisplayFormat.MinimallyQualifiedFormat
        .RemoveMiscellaneousOptions(SymbolDisplayMiscellaneousOptions.IncludeNullableReferenceTypeModifier);

    public static IEnumerable<Definition> DefinedIn(Compilation program, Locals locals)
    {
        var types = Access.TypesIn(program.Assembly.GlobalNamespace).ToList();
        return types.Select(type => Define(type, null))
            .Concat(types.SelectMany(type => MembersOf(type).Select(member => Define(member, type.Name))))
            .Concat(locals.Functions.Select(one => Define(one.Function, null) with { Captures = one.Captures }));
    }

    public static IEnumerable<Header> UsedIn(SemanticModel model) =>
        (from node in model.SyntaxTree.GetRoot().DescendantNodes(node => node is not UsingDirectiveSyntax)
         where node is SimpleNameSyntax { IsVar: false } or BaseObjectCreationExpressionSyntax
         let symbol = model.GetSymbolInfo(node).Symbol?.OriginalDefinition
         where symbol is INamedTypeSymbol or IMethodSymbol or IPropertySymbol or IFieldSymbol
             && symbol.ContainingAssembly?.Name == Compiler.Submission
         let isBare = symbol is ITypeSymbol || (symbol.IsStatic && node.Parent is not MemberAccessExpressionSyntax)
         orderby symbol is ITypeSymbol descending
         select Of(symbol, isBare ? null : symbol.ContainingType.Name)).Distinct();

    /// <summary>With those that it inherits from the program's own classes.</summary>
    private static IEnumerable<ISymbol> MembersOf(INamedTypeSymbol? type) =>
        type is null || !Guard.IsOwn(type)
            ? []
            : type.GetMembers()
                .Where(member => member is IMethodSymbol { MethodKind: MethodKind.Constructor } || (member.CanBeReferencedByName && member is not ITypeSymbol))
                .Concat(MembersOf(type.BaseType).Where(member => member.CanBeReferencedByName));

    private static Definition Define(ISymbol symbol, string? owner) =>
        new(Of(symbol, owner), Place.Of(symbol.Locations.FirstOrDefault(Location.None)), IsEmpty(symbol));

    private static Header Of(ISymbol symbol, string? owner)
    {
        var isStatic = symbol.IsStatic || symbol is IMethodSymbol { MethodKind: MethodKind.LocalFunction };
        var isPublic = !Access.IsAlwaysOpen(symbol) && symbol.DeclaredAccessibility >= Accessibility.Internal;
        var start = $"{(isPublic ? "public " : "")}{(isStatic ? "static " : "")}";
        Header Plain(string text, string accessors = "") => new(symbol.Name, owner, text + accessors, text);
        switch (symbol)
        {
            case INamedTypeSymbol type:
                return new(type.Name, null, $"{KeywordOf(type)} {type.ToDisplayString(Short)}", type.Name);
            case IFieldSymbol { ContainingType.TypeKind: TypeKind.Enum }:
                return Plain($"{owner}.{symbol.Name}");
            case IMethodSymbol method:
                var isConstructor = method.MethodKind == MethodKind.Constructor;
                var name = isConstructor ? method.ContainingType.Name : method.Name;
                start += isConstructor ? name : $"{method.ReturnType.ToDisplayString(Short)} {name}";
                string With(SymbolDisplayFormat format) => $"{start}({string.Join(", ", method.Parameters.Select(one => one.ToDisplayString(format)))})";
                return new(name, owner, With(Short), With(Short.RemoveParameterOptions(SymbolDisplayParameterOptions.IncludeName)));
            case IPropertySymbol property:
                var setter = property.SetMethod?.DeclaredAccessibility >= Accessibility.Internal ? " set;" : "";
                // A static field has become a property that gives a reference.
                return Plain($"{start}{property.Type.ToDisplayString(Short)} {symbol.Name}", property.ReturnsByRef ? "" : $" {{ get;{setter} }}");
            default:
                return Plain($"{start}{(symbol as IFieldSymbol)?.Type.ToDisplayString(Short)} {symbol.Name}");
        }
    }

    private static string KeywordOf(INamedTypeSymbol type) => type.IsRecord ? "record" : type.TypeKind.ToString().ToLowerInvariant();

    private static bool IsEmpty(ISymbol symbol) => symbol switch
    {
        INamedTypeSymbol type => MembersOf(type).All(member => member.IsImplicitlyDeclared),
        IMethodSymbol { DeclaringSyntaxReferences: [var declared] } method => declared.GetSyntax() is var code && Bodies.BlockOf(code) switch
        {
            { Statements: [] } => method.MethodKind != MethodKind.Constructor,
            { Statements: [ThrowStatementSyntax thrown] } => IsToDo(thrown.Expression),
            _ => IsToDo((Bodies.ArrowOf(code)?.Expression as ThrowExpressionSyntax)?.Expression),
        },
        _ => false,
    };

    private static bool IsToDo(ExpressionSyntax? thrown) =>
        thrown is ObjectCreationExpressionSyntax made && made.Type.GetLastToken().Text == nameof(NotImplementedException);
}
