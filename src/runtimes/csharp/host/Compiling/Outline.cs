namespace Raadlab.Compiling;

/// <summary>
/// Something that stands in the code, from `Place` to `LastLine`, and from `Offset` in its file.
/// `Method` is the name of the method around it, and `Name` depends on the kind.
/// </summary>
internal sealed record Fact(string Kind, Place Place, int LastLine, int Offset, string Method, bool IsInEntry, string Name);

/// <summary>What can be read from the syntax tree, without running anything.</summary>
internal static class Outline
{
    public static IEnumerable<Fact> Of(SemanticModel model)
    {
        var entry = model.Compilation.GetEntryPoint(default)!.DeclaringSyntaxReferences[0].GetSyntax();
        foreach (var node in model.SyntaxTree.GetRoot().DescendantNodesAndSelf())
        {
            var (kind, name) = node == entry ? ("entry", "") : KindOf(node, model);
            if (kind is null) continue;
            var owner = node.Ancestors().FirstOrDefault(IsOwner);
            var method = owner is null ? "" : model.GetDeclaredSymbol(owner)?.Name ?? "";
            var start = node is CompilationUnitSyntax { Members: [var first, ..] } ? first : node;
            yield return new Fact(kind, Place.Of(start), LastLineOf(node), node.SpanStart, method, owner == entry, name);
        }
    }

    public static int LastLineOf(SyntaxNode node) => node.GetLocation().GetLineSpan().EndLinePosition.Line + 1;

    /// <summary>Whether a static initialiser reads another class, so that it matters when it runs.</summary>
    public static bool HasLateStatics(SemanticModel model) =>
        model.SyntaxTree.GetRoot().DescendantNodes().OfType<EqualsValueClauseSyntax>().Any(initialiser =>
            model.GetDeclaredSymbol(initialiser.Parent!) is { IsStatic: true } field
            && initialiser.DescendantNodes().OfType<IdentifierNameSyntax>().Any(name =>
                model.GetSymbolInfo(name).Symbol is (IFieldSymbol { IsConst: false } or IPropertySymbol) and { } used
                && Guard.IsOwn(used)
                && !SymbolEqualityComparer.Default.Equals(used.ContainingType, field.ContainingType)));

    /// <summary>Where a loop decides whether to go on. Null for any other node.</summary>
    public static SyntaxToken? TestOfLoop(SyntaxNode? node) => node switch
    {
        DoStatementSyntax loop => loop.WhileKeyword,
        WhileStatementSyntax or ForStatementSyntax or CommonForEachStatementSyntax => node.GetFirstToken(),
        _ => null,
    };

    private static bool IsOwner(SyntaxNode node) =>
        node is LocalFunctionStatementSyntax or CompilationUnitSyntax
            or (MemberDeclarationSyntax and not GlobalStatementSyntax);

    private static (string? Kind, string Name) KindOf(SyntaxNode node, SemanticModel model) => node switch
    {
        _ when TestOfLoop(node) is { } test => ("loop", test.Parent is DoStatementSyntax ? "do" : test.Text),
        GotoStatementSyntax => ("loop", "goto"),
        IfStatementSyntax => ("branch", "if"),
        SwitchStatementSyntax or SwitchExpressionSyntax => ("branch", "switch"),
        ConditionalExpressionSyntax => ("branch", "? :"),
        InvocationExpressionSyntax call => KindOf(call, model.GetSymbolInfo(call).Symbol, model),
        BinaryExpressionSyntax { OperatorToken.Text: "<" or "<=" or ">" or ">=" } => ("comparison", node.ToString()),
        AssignmentExpressionSyntax change when IsLowering(change) => ("lowering", change.Left.ToString()),
        _ when node.Kind() is SyntaxKind.DivideExpression or SyntaxKind.DivideAssignmentExpression =>
            (IsWholeDivision(model.GetSymbolInfo(node).Symbol) ? "whole-division" : "division", ""),
        _ => (null, ""),
    };

    private static (string? Kind, string Name) KindOf(InvocationExpressionSyntax call, ISymbol? called, SemanticModel model) =>
        called switch
        {
            null => (null, ""),
            _ when Guard.IsOwn(called) => ("call", called.Name),
            _ when Redirects.IsRead(called) => (Redirects.IsPause(model, call) ? "pause" : "question", called.Name),
            { ContainingType.Name: nameof(Random) } => ("draw", $"{called.Name}{call.ArgumentList}"),
            _ => (null, ""),
        };

    private static bool IsLowering(AssignmentExpressionSyntax change) =>
        change.IsKind(SyntaxKind.SubtractAssignmentExpression)
        || (change.Right is BinaryExpressionSyntax { OperatorToken.Text: "-", Left: var from } && from.ToString() == change.Left.ToString());

    private static bool IsWholeDivision(ISymbol? division) =>
        division is IMethodSymbol { ReturnType.SpecialType: SpecialType.System_Int32 or SpecialType.System_Int64 };
}
