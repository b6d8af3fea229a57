namespace Raadlab.Compiling;

/// <summary>A token to put into a file. `Offset` counts in the text with all earlier ones in it.</summary>
internal sealed record Insertion(Place Place, int Offset, string Token);

/// <summary>Puts in a missing `;`, `)` or `}` at a time, until the parser no longer stumbles.</summary>
internal static class Repair
{
    private const int MostTokens = 3;

    private static readonly string[] Tokens = [";", ")", "}"];

    /// <summary>Empty if nothing is missing, or more than a few such tokens.</summary>
    public static Insertion[] Of(string[] files) =>
        Enumerable.Range(1, MostTokens).Select(most => Within(most, files)).FirstOrDefault(found => found is not null) ?? [];

    private static Insertion[]? Within(int most, string[] files)
    {
        var stumble = files
            .Select((text, file) => CSharpSyntaxTree.ParseText(text, Compiler.Language, Place.PathOf(file)))
            .SelectMany(tree => tree.GetDiagnostics().OrderBy(one => one.Location.SourceSpan.Start))
            .FirstOrDefault(one => one.Severity == DiagnosticSeverity.Error);
        if (stumble is null) return [];
        if (most == 0) return null;

        // Straight after the token before it, so that every line keeps its number.
        var (root, at) = (stumble.Location.SourceTree!.GetRoot(), stumble.Location.SourceSpan.Start);
        var near = root.FindToken(at);
        var before = near.Span is { IsEmpty: false, End: var end } && end <= at ? near : near.GetPreviousToken();
        // The parser closes a block as late as it can, which makes another program of it.
        var blockEnd = Indentation.EndOfOpenBlock(root) is { } last && last.SpanStart <= before.SpanStart ? last : (SyntaxToken?)null;
        if (before.IsKind(SyntaxKind.None)) return null;
        // After `int a = 1` the parser asks for a comma, so each of the tokens is tried.
        foreach (var token in Tokens)
        {
            var after = token == "}" ? blockEnd ?? before : before;
            var place = Place.Of(after);
            string[] mended = [.. files];
            mended[place.File] = files[place.File].Insert(after.Span.End, token);
            if (Within(most - 1, mended) is { } rest) return [new Insertion(place, after.Span.End, token), .. rest];
        }
        return null;
    }
}
