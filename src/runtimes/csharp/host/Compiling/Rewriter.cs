using System.Diagnostics.CodeAnalysis;

namespace Raadlab.Compiling;

/// <summary>Gives the next form of a node. Only the `original` has places and symbols.</summary>
internal delegate SyntaxNode Rewrite(SemanticModel model, SyntaxNode original, SyntaxNode node);

/// <summary>Takes each node through the rewrites, from the leaves up.</summary>
internal sealed class Rewriter(SemanticModel model, Rewrite[] rewrites) : CSharpSyntaxRewriter
{
    /// <summary>How rewritten code names our probe. `global::` would end a hole in a `$"…"`.</summary>
    public const string Probe = $"{nameof(RaadlabStandIns)}.{nameof(RaadlabStandIns.Probe)}";

    [return: NotNullIfNotNull(nameof(node))]
    public override SyntaxNode? Visit(SyntaxNode? node) =>
        node is null ? null : rewrites.Aggregate(base.Visit(node), (form, rewrite) => rewrite(model, node, form));
}
