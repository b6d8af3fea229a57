using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;

namespace Raadlab.Compiling;

/// <summary>Makes a program report an index outside an array. The exception names neither it nor the length.</summary>
internal static class Indexes
{
    public static SyntaxNode Report(SemanticModel model, SyntaxNode original, SyntaxNode node)
    {
        if (original is not ElementAccessExpressionSyntax { ArgumentList.Arguments: [var index], Expression: var array }) return node;
        // Only a plain variable can be read a second time without any effect.
        var isPlain = array is IdentifierNameSyntax
            && model.GetSymbolInfo(array).Symbol is ILocalSymbol or IParameterSymbol or IFieldSymbol
            && model.GetTypeInfo(array).Type is IArrayTypeSymbol
            && model.GetTypeInfo(index.Expression).Type?.SpecialType == SpecialType.System_Int32;
        if (!isPlain) return node;
        var access = (ElementAccessExpressionSyntax)node;
        var given = access.ArgumentList.Arguments[0].Expression;
        return access.ReplaceNode(given, InvocationExpression(ParseExpression($"{Rewriter.Probe}.Index"))
            .AddArgumentListArguments(Argument(array), Argument(given)));
    }
}
