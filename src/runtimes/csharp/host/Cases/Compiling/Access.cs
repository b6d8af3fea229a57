using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;

namespace Raadlab.Cases;

/// <summary>Lets a case reach static methods and types, wherever they stand and however private they are.</summary>
internal static class Access
{
    public static bool IsAlwaysOpen(ISymbol? symbol) =>
        symbol is INamedTypeSymbol or IMethodSymbol { IsStatic: true, MethodKind: MethodKind.Ordinary or MethodKind.LocalFunction };

    public static SyntaxNode Open(SemanticModel model, SyntaxNode original, SyntaxNode node)
    {
        if (node is not (MemberDeclarationSyntax member and (MethodDeclarationSyntax or BaseTypeDeclarationSyntax or DelegateDeclarationSyntax))
            || model.GetDeclaredSymbol(original) is not { DeclaredAccessibility: < Accessibility.Internal } symbol
            || !IsAlwaysOpen(symbol))
        {
            return node;
        }
        // What is protected stays so, and becomes internal too.
        var others = member.Modifiers.Where(one => !one.IsKind(SyntaxKind.PrivateKeyword));
        return member.WithModifiers(TokenList(others.Prepend(Token(SyntaxKind.InternalKeyword))));
    }

    /// <summary>
    /// The `using` directives that bring these names into view. Each line goes into a namespace inside
    /// the last, where it wins from those before it.
    /// </summary>
    public static List<string> UsingsFor(IReadOnlySet<string> names, Compilation program)
    {
        var types = TypesIn(program.Assembly.GlobalNamespace).Where(type => !type.IsFileLocal).ToList();
        var homes = types.Where(type => names.Contains(type.Name)).Select(type => Using(type.ContainingSymbol));
        var entry = program.GetEntryPoint(default)?.ContainingType;
        // Of two methods alike, the one that `Main` would call.
        var methods = types
            .OrderBy(type => type.Name == Locals.Home ? 2 : SymbolEqualityComparer.Default.Equals(type, entry) ? 1 : 0)
            .SelectMany(type => type.GetMembers().OfType<IMethodSymbol>())
            .Where(method => method.IsStatic && names.Contains(method.Name))
            .ToList();
        var owners = methods.Select(method => Using(method.ContainingType)).Distinct();
        var areAlike = methods.DistinctBy(method => (method.Name, method.Parameters.Length)).Count() < methods.Count;
        return [.. homes.Distinct(), .. areAlike ? owners : [string.Concat(owners)]];
    }

    public static IEnumerable<INamedTypeSymbol> TypesIn(INamespaceOrTypeSymbol scope) =>
        scope.GetMembers().OfType<INamespaceOrTypeSymbol>().SelectMany(inner =>
            inner is INamedTypeSymbol type ? TypesIn(type).Prepend(type) : TypesIn(inner));

    private static string Using(ISymbol scope) => scope switch
    {
        INamespaceSymbol { IsGlobalNamespace: true } or INamedTypeSymbol { IsGenericType: true } => "",
        _ => $"using {(scope is ITypeSymbol ? "static " : "")}{scope.ToDisplayString(SymbolDisplayFormat.FullyQualifiedFormat)};",
    };
}
