using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;

namespace Raadlab.Cases;

/// <summary>
/// A case cannot call a local function, and does not run the statements around it. So the local
/// functions of the entry are copied to a class, with the variables that they capture as its fields.
/// </summary>
internal sealed class Locals
{
    public const string Home = "RaadlabLocals";

    private readonly SyntaxNode? _entry;
    private readonly SemanticModel? _model;
    private readonly List<StatementSyntax> _statements;
    private readonly HashSet<SyntaxNode> _copied = [];
    private readonly List<MemberDeclarationSyntax> _copies = [];

    public Locals(Compilation program)
    {
        (_entry, _statements) = (Entry.Of(program), Entry.StatementsOf(program));
        _model = _entry is null ? null : program.GetSemanticModel(_entry.SyntaxTree);
        foreach (var function in _statements.OfType<LocalFunctionStatementSyntax>())
        {
            HashSet<SyntaxNode> needed = [];
            var obstacle = ObstacleIn(function, needed);
            Functions.Add((_model!.GetDeclaredSymbol(function)!, obstacle?.Name));
            if (obstacle is null) _copied.UnionWith(needed);
        }
    }

    /// <summary>Each with the variable, if any, that has no value without the entry's statements.</summary>
    public List<(ISymbol Function, string? Captures)> Functions { get; } = [];

    public static bool IsRandom(ITypeSymbol type) => type is { Name: nameof(Random) } && !Guard.IsOwn(type);

    public SyntaxNode Apply(SemanticModel model, SyntaxNode original, SyntaxNode node)
    {
        if (_copied.Contains(original)) _copies.Add(CopyOf(model.GetDeclaredSymbol(original)!, original, node));
        if (_copies.Count == 0 || original != (_entry is CompilationUnitSyntax ? _entry : _entry!.Parent)) return node;
        var home = Statics.Afresh(Class($"internal static class {Home}").WithMembers(List(_copies)));
        return node is CompilationUnitSyntax file
            ? file.AddMembers(Class("partial class Program").AddMembers(home))
            : ((TypeDeclarationSyntax)node).AddMembers(home);
    }

    private static bool CanBeKept(ITypeSymbol type) =>
        !type.IsRefLikeType && !type.ToDisplayParts().Any(part => part.Symbol is ITypeSymbol { IsAnonymousType: true });

    private static TypeDeclarationSyntax Class(string header) => (TypeDeclarationSyntax)ParseMemberDeclaration($"{header} {{ }}")!;

    private MemberDeclarationSyntax CopyOf(ISymbol symbol, SyntaxNode original, SyntaxNode node)
    {
        if (node is LocalFunctionStatementSyntax function)
        {
            return MethodDeclaration(function.ReturnType, function.Identifier)
                .AddModifiers(Token(SyntaxKind.InternalKeyword), Token(SyntaxKind.StaticKeyword))
                .AddModifiers([.. function.Modifiers.Where(one => one.IsKind(SyntaxKind.AsyncKeyword))])
                .WithTypeParameterList(function.TypeParameterList)
                .WithParameterList(function.ParameterList)
                .WithConstraintClauses(function.ConstraintClauses)
                .WithBody(function.Body);
        }
        var (local, variable) = ((ILocalSymbol)symbol, (VariableDeclaratorSyntax)node);
        if (!StandsAlone(original, []))
            variable = variable.WithInitializer(EqualsValueClause(ParseExpression($"{Rewriter.Probe}.RandomOfEntry")));
        var type = ParseTypeName(local.Type.ToDisplayString(SymbolDisplayFormat.FullyQualifiedFormat));
        return FieldDeclaration(VariableDeclaration(type).AddVariables(variable))
            .AddModifiers(Token(local.IsConst ? SyntaxKind.ConstKeyword : SyntaxKind.StaticKeyword));
    }

    /// <summary>The first variable that cannot be a field. `needed` gets this code, and all that it uses of the entry.</summary>
    private ISymbol? ObstacleIn(SyntaxNode code, HashSet<SyntaxNode> needed)
    {
        if (!needed.Add(code)) return null;
        foreach (var symbol in SymbolsIn(code))
        {
            if (symbol is not (ILocalSymbol or IParameterSymbol or IMethodSymbol { MethodKind: MethodKind.LocalFunction })) continue;
            var declared = symbol.DeclaringSyntaxReferences.FirstOrDefault()?.GetSyntax();
            if (declared is not null && code.Contains(declared)) continue;
            var obstacle = declared is LocalFunctionStatementSyntax ? ObstacleIn(declared, needed)
                : symbol is ILocalSymbol local && CanBeField(local, declared!, needed) ? null
                : symbol;
            if (obstacle is not null) return obstacle;
        }
        return null;
    }

    private bool CanBeField(ILocalSymbol local, SyntaxNode declared, HashSet<SyntaxNode> needed)
    {
        if (declared.Parent?.Parent is not LocalDeclarationStatementSyntax statement || !_statements.Contains(statement)) return false;
        HashSet<SyntaxNode> used = [.. needed];
        var standsAlone = StandsAlone(declared, used);
        if (!IsRandom(local.Type) && (!standsAlone || !CanBeKept(local.Type) || IsChanged(local, statement))) return false;
        needed.UnionWith(standsAlone ? used : [declared]);
        return true;
    }

    /// <summary>Whether its first value needs neither the user nor a method of the program.</summary>
    private bool StandsAlone(SyntaxNode variable, HashSet<SyntaxNode> needed) =>
        variable is VariableDeclaratorSyntax { Initializer: not null }
        && !SymbolsIn(variable).Any(one => Redirects.IsRead(one) || (one is IMethodSymbol && Guard.IsOwn(one)))
        && ObstacleIn(variable, needed) is null;

    /// <summary>A list or an object may be changed by any statement that names it.</summary>
    private bool IsChanged(ILocalSymbol local, StatementSyntax declaration) =>
        _statements.Where(one => one != declaration && one is not LocalFunctionStatementSyntax).Any(one =>
            (local.Type is { IsValueType: true } or { SpecialType: SpecialType.System_String }
                ? _model!.AnalyzeDataFlow(one)!.WrittenInside
                : SymbolsIn(one)).Contains(local, SymbolEqualityComparer.Default));

    /// <summary>The name of an argument is no use of the parameter.</summary>
    private IEnumerable<ISymbol> SymbolsIn(SyntaxNode code) =>
        code.DescendantNodes().OfType<SimpleNameSyntax>().Where(name => name.Parent is not NameColonSyntax)
            .Select(name => _model!.GetSymbolInfo(name).Symbol).OfType<ISymbol>();
}
