using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;

namespace Raadlab.Cases;

/// <summary>Reports the plain values that calls put in variables, so that feedback can say what was drawn.</summary>
internal static class Assignments
{
    public static SyntaxNode Report(SemanticModel model, SyntaxNode original, SyntaxNode node)
    {
        var name = original.Parent switch
        {
            EqualsValueClauseSyntax { Parent: VariableDeclaratorSyntax variable } => variable.Identifier.Text,
            AssignmentExpressionSyntax { Left: IdentifierNameSyntax or MemberAccessExpressionSyntax } set
                when set.IsKind(SyntaxKind.SimpleAssignmentExpression) && set.Right == original => set.Left.ToString(),
            _ => null,
        };
        if (name is null || node is not ExpressionSyntax value || !IsPlainCall(model, original)) return node;
        return InvocationExpression(ParseExpression($"{Rewriter.Probe}.Assigned")).AddArgumentListArguments(
            Argument(LiteralExpression(SyntaxKind.StringLiteralExpression, Literal(name))),
            Argument(ParseExpression($"{Rewriter.Probe}.Steps")),
            Argument(value));
    }

    private static bool IsPlainCall(SemanticModel model, SyntaxNode value) =>
        value is not RefExpressionSyntax
        && value.DescendantNodesAndSelf().OfType<InvocationExpressionSyntax>().Any()
        && !model.GetConstantValue(value).HasValue
        && model.GetTypeInfo(value).Type is { TypeKind: TypeKind.Enum } or { SpecialType: >= SpecialType.System_Boolean and <= SpecialType.System_String };
}
