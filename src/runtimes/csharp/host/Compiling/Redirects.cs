using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;

namespace Raadlab.Compiling;

/// <summary>
/// Sends a static member of .NET to the stand-in of the same name, however the program spells it:
/// in full, through an alias or after a `using static`.
/// </summary>
internal static class Redirects
{
    private const string Home = nameof(RaadlabStandIns);

    private static readonly HashSet<(string Type, string Member)> StandIns =
    [
        .. from type in typeof(Redirects).Assembly.GetExportedTypes()
           where type.Namespace == Home
           from member in type.GetMembers(BindingFlags.Public | BindingFlags.Static)
           select (type.Name, member.Name),
    ];

    public static bool Covers(ISymbol symbol) =>
        symbol is { IsStatic: true, ContainingType.Name: var type, ContainingNamespace.Name: not Home }
        && StandIns.Contains((type, symbol.Name))
        && !Guard.IsOwn(symbol);

    /// <summary>Whether it reads from the console and throws away what was typed.</summary>
    public static bool IsPause(SemanticModel model, InvocationExpressionSyntax call) =>
        IsRead(model.GetSymbolInfo(call).Symbol) && call.Parent switch
        {
            ExpressionStatementSyntax => true,
            AssignmentExpressionSyntax { Left: IdentifierNameSyntax { Identifier.Text: "_" } } => true,
            ArrowExpressionClauseSyntax { Parent: { } owner } =>
                model.GetDeclaredSymbol(owner) is IMethodSymbol { ReturnsVoid: true },
            _ => false,
        };

    public static bool IsRead(ISymbol? symbol) =>
        symbol is { ContainingType.Name: nameof(Console), Name: "Read" or "ReadKey" or "ReadLine" } && Covers(symbol);

    public static SyntaxNode Apply(SemanticModel model, SyntaxNode original, SyntaxNode node)
    {
        if (original is BaseObjectCreationExpressionSyntax && model.GetSymbolInfo(original).Symbol is { } constructor)
        {
            var makesRandom = constructor.ContainingType.ToDisplayString() == typeof(Random).FullName;
            var args = ((BaseObjectCreationExpressionSyntax)node).ArgumentList ?? ArgumentList();
            return makesRandom ? InvocationExpression(ParseExpression($"{Home}.Random.Create"), args) : node;
        }
        if (!IsWholeName(original) || model.GetSymbolInfo(original).Symbol is not { } symbol || !Covers(symbol))
            return node;
        var isPause = original.Parent is InvocationExpressionSyntax call && IsPause(model, call);
        return ParseExpression($"{Home}.{symbol.ContainingType.Name}.{(isPause ? "Pause" : symbol.Name)}");
    }

    /// <summary>Of `Console.Write`, the whole and not the `Write`.</summary>
    private static bool IsWholeName(SyntaxNode node) =>
        node is MemberAccessExpressionSyntax
        || (node is IdentifierNameSyntax && (node.Parent as MemberAccessExpressionSyntax)?.Name != node);
}
