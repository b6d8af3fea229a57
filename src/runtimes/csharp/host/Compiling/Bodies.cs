using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;

namespace Raadlab.Compiling;

/// <summary>The bodies of methods, local functions, accessors and lambdas, treated alike.</summary>
internal static class Bodies
{
    public static bool IsFunction(SyntaxNode node) =>
        node is BaseMethodDeclarationSyntax or LocalFunctionStatementSyntax or AccessorDeclarationSyntax
            or AnonymousFunctionExpressionSyntax;

    /// <summary>What belongs to this function, and not to one inside it.</summary>
    public static IEnumerable<SyntaxNode> OwnNodes(SyntaxNode function) =>
        function.DescendantNodes(node => node == function || !IsFunction(node));

    public static BlockSyntax? BlockOf(SyntaxNode function) => function.ChildNodes().OfType<BlockSyntax>().FirstOrDefault();

    public static ArrowExpressionClauseSyntax? ArrowOf(SyntaxNode node) =>
        node.ChildNodes().OfType<ArrowExpressionClauseSyntax>().FirstOrDefault();

    /// <summary>Turns `=> value` into a block, which has room for probes.</summary>
    public static SyntaxNode AsBlock(SemanticModel model, SyntaxNode original, SyntaxNode node)
    {
        if (node is ExpressionSyntax || ArrowOf(node) is not { Expression: var value }) return node;
        var givesNothing = model.GetDeclaredSymbol(original) is IMethodSymbol method
            && (method.ReturnsVoid || method is { IsAsync: true, ReturnType: INamedTypeSymbol { Arity: 0 } });
        var block = Block(value switch
        {
            ThrowExpressionSyntax thrown => ThrowStatement(thrown.Expression),
            _ when givesNothing => ExpressionStatement(value),
            _ => (StatementSyntax)ReturnStatement(value),
        });
        var getter = AccessorList().AddAccessors(AccessorDeclaration(SyntaxKind.GetAccessorDeclaration, block));
        return node switch
        {
            BaseMethodDeclarationSyntax one => one.WithExpressionBody(null).WithBody(block),
            LocalFunctionStatementSyntax one => one.WithExpressionBody(null).WithBody(block),
            AccessorDeclarationSyntax one => one.WithExpressionBody(null).WithBody(block),
            PropertyDeclarationSyntax one => one.WithExpressionBody(null).WithAccessorList(getter),
            IndexerDeclarationSyntax one => one.WithExpressionBody(null).WithAccessorList(getter),
            _ => node,
        };
    }

    public static BlockSyntax StartingWith(this BlockSyntax block, params string[] statements) =>
        block.WithStatements(block.Statements.InsertRange(0, statements.Select(one => ParseStatement(one))));
}
