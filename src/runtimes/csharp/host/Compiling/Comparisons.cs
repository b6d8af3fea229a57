using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;

namespace Raadlab.Compiling;

/// <summary>Makes a program report the numbers that it compares. That shows why a loop never starts.</summary>
internal static class Comparisons
{
    public static bool IsOne(SyntaxNode? node) => node is BinaryExpressionSyntax { OperatorToken.Text: "<" or "<=" or ">" or ">=" };

    public static SyntaxNode Report(SemanticModel model, SyntaxNode original, SyntaxNode node)
    {
        if (!IsOne(original.Parent) || model.GetConstantValue(original).HasValue) return node;
        return Values.IsNumber(model.GetTypeInfo(original).Type?.ToDisplayString() ?? "")
            ? InvocationExpression(ParseExpression($"{Rewriter.Probe}.Compare"))
                .AddArgumentListArguments(Argument((ExpressionSyntax)node))
            : node;
    }
}
