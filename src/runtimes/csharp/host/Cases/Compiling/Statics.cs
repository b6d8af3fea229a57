using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;
using static Raadlab.Compiling.Rewriter;

namespace Raadlab.Cases;

/// <summary>
/// Starts static fields afresh in each run, without loading the program again. Each field becomes a
/// property that gives a reference to it. The first use of a class in a run clears its fields, and
/// then runs their initialisers and its static constructor, as .NET does once.
/// </summary>
internal static class Statics
{
    private const string Wake = "RaadlabWake";
    private const string Constructor = "RaadlabConstruct";

    public static SyntaxNode Apply(SemanticModel model, SyntaxNode original, SyntaxNode node)
    {
        if (original is VariableDeclaratorSyntax { Initializer: null } && IsRandomOfEntry(model, original))
            return ((VariableDeclaratorSyntax)node).WithInitializer(EqualsValueClause(ParseExpression($"{Probe}.RandomOfEntry")));
        if (node is not TypeDeclarationSyntax type || model.GetDeclaredSymbol(original) is not INamedTypeSymbol symbol) return node;
        var members = symbol.GetMembers().Where(member => member.IsStatic).ToList();
        if (members.OfType<IFieldSymbol>().Any(IsBehindOwnAccessors))
            throw new RefusalException(new Refusal("cannot-observe", null, "A static property that uses `field`."));
        var hasConstructor = symbol.StaticConstructors.Any(one => !one.IsImplicitlyDeclared);
        if (!hasConstructor && !members.Any(member => member is IFieldSymbol { IsConst: false } or IEventSymbol)) return node;
        var parts = symbol.DeclaringSyntaxReferences.Select(one => one.GetSyntax()).Where(one => one is TypeDeclarationSyntax).ToList();
        return Afresh(type, parts.IndexOf(original), parts.Count, hasConstructor);
    }

    /// <summary>A partial class has several parts, and its first wakes them all.</summary>
    public static TypeDeclarationSyntax Afresh(TypeDeclarationSyntax type, int part = 0, int parts = 1, bool hasConstructor = false)
    {
        var fields = type.Members.SelectMany(FieldsIn).ToList();
        var kept = type.Members.Where(member => !FieldsIn(member).Any()).Select(member => hasConstructor ? Waking(member) : member);
        List<MemberDeclarationSyntax> added =
        [
            .. fields.SelectMany(field => field.Members),
            Method($"RaadlabClear{part}", Block(fields.Select(field => ParseStatement($"{field.Store} = default;")))),
            Method($"RaadlabStart{part}", Block(fields.Where(field => field.Start is not null).Select(field => field.Starting))),
        ];
        if (part == 0) added.AddRange(Waker(parts, hasConstructor));
        return type.WithMembers(List(kept.Concat(added)));
    }

    private static MemberDeclarationSyntax[] Waker(int parts, bool hasConstructor)
    {
        string Calls(string name) => string.Concat(Enumerable.Range(0, parts).Select(part => $"{name}{part}();"));
        return
        [
            ParseMemberDeclaration("static long raadlabRun;")!,
            ParseMemberDeclaration($$"""
                static void {{Wake}}()
                {
                    if (raadlabRun == {{Probe}}.RunNumber) return;
                    raadlabRun = {{Probe}}.RunNumber;
                    {{Calls("RaadlabClear")}} {{Calls("RaadlabStart")}} {{(hasConstructor ? $"{Constructor}();" : "")}}
                }
                """)!,
        ];
    }

    /// <summary>A static constructor may do more than fill fields, so any call wakes its class.</summary>
    private static MemberDeclarationSyntax Waking(MemberDeclarationSyntax member) => member switch
    {
        ConstructorDeclarationSyntax { Body: { } body } when IsStatic(member) => Method(Constructor, body),
        BaseMethodDeclarationSyntax { Body: { } body } method => method.WithBody(body.StartingWith($"{Wake}();")),
        _ => member,
    };

    private static IEnumerable<Field> FieldsIn(MemberDeclarationSyntax member) => member switch
    {
        _ when !IsStatic(member) || member.Modifiers.Any(SyntaxKind.AbstractKeyword) => [],
        BaseFieldDeclarationSyntax { Declaration: var all } =>
            all.Variables.Select(one => new Field(member.Modifiers, all.Type, one.Identifier, one.Initializer)),
        PropertyDeclarationSyntax property when IsAutomatic(property) =>
            [new Field(member.Modifiers, property.Type, property.Identifier, property.Initializer)],
        _ => [],
    };

    private static bool IsStatic(MemberDeclarationSyntax member) => member.Modifiers.Any(SyntaxKind.StaticKeyword);

    private static bool IsAutomatic(PropertyDeclarationSyntax property) =>
        property.AccessorList?.Accessors.All(one => one is { Body: null, ExpressionBody: null }) ?? false;

    private static bool IsBehindOwnAccessors(IFieldSymbol field) =>
        field.AssociatedSymbol?.DeclaringSyntaxReferences[0].GetSyntax() is PropertyDeclarationSyntax property && !IsAutomatic(property);

    /// <summary>As in `static Random random;`, with `random = new Random();` in a `Main` that a case does not run.</summary>
    private static bool IsRandomOfEntry(SemanticModel model, SyntaxNode variable) =>
        model.GetDeclaredSymbol(variable) is IFieldSymbol { IsStatic: true } field
        && Locals.IsRandom(field.Type)
        && Entry.StatementsOf(model.Compilation).SelectMany(one => one.DescendantNodes()).OfType<AssignmentExpressionSyntax>()
            .Any(one => SymbolEqualityComparer.Default.Equals(
                field, model.Compilation.GetSemanticModel(one.SyntaxTree).GetSymbolInfo(one.Left).Symbol));

    private static MethodDeclarationSyntax Method(string name, BlockSyntax body) =>
        MethodDeclaration(PredefinedType(Token(SyntaxKind.VoidKeyword)), name).AddModifiers(Token(SyntaxKind.StaticKeyword)).WithBody(body);

    private sealed record Field(SyntaxTokenList Modifiers, TypeSyntax Type, SyntaxToken Name, EqualsValueClauseSyntax? Start)
    {
        public string Store => $"raadlab_{Name.ValueText}";

        public MemberDeclarationSyntax[] Members =>
        [
            ParseMemberDeclaration($"static {Type} {Store};")!,
            ParseMemberDeclaration($"{Access} static ref {Type} {Name} {{ get {{ {Wake}(); return ref {Store}; }} }}")!,
        ];

        /// <summary>By way of a variable, since only a declaration takes `{ 1, 2 }`.</summary>
        public StatementSyntax Starting => Block(
            LocalDeclarationStatement(VariableDeclaration(Type).AddVariables(VariableDeclarator("raadlabValue").WithInitializer(Start))),
            ParseStatement($"{Store} = raadlabValue;"));

        private string Access => string.Join(' ', Modifiers.Where(one => SyntaxFacts.IsAccessibilityModifier(one.Kind())));
    }
}
