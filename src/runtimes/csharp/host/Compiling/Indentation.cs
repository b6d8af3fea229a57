namespace Raadlab.Compiling;

/// <summary>What the layout of a file says about its blocks.</summary>
internal static class Indentation
{
    /// <summary>The last token of the first block that is left without its `}`. Null unless the layout fits all other braces.</summary>
    public static SyntaxToken? EndOfOpenBlock(SyntaxNode root)
    {
        var (lines, open) = (root.SyntaxTree.GetText().Lines, new Stack<int>());
        SyntaxToken? found = null;
        foreach (var token in root.DescendantTokens().Where(one => !one.Span.IsEmpty))
        {
            var line = lines.GetLineFromPosition(token.SpanStart);
            var margin = string.Concat(line.ToString().TakeWhile(char.IsWhiteSpace));
            var depth = margin.Replace("\t", "    ").Length;
            var closes = token.IsKind(SyntaxKind.CloseBraceToken);
            var startsLine = line.Start + margin.Length == token.SpanStart;
            // A block is over at a line that is no deeper than its `{`, unless that line closes it.
            while (startsLine && open.TryPeek(out var outer) && (closes ? depth < outer : depth <= outer))
            {
                found ??= token.GetPreviousToken();
                open.Pop();
            }
            if (closes && (!open.TryPop(out var own) || (startsLine && own != depth))) return null;
            if (token.IsKind(SyntaxKind.OpenBraceToken)) open.Push(depth);
        }
        // A block whose body is not indented at all only seems to be empty.
        return found?.Text == "{" ? null : found;
    }
}
