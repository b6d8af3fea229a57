namespace Raadlab.Compiling;

/// <summary>A token to put into a file. `Offset` counts in the text with all earlier ones in it.</summary>
internal sealed record Insertion(Place Place, int Offset, string Token);

/// <summary>Puts a missing `;`, `)` or `}` where the parser first stumbles, until it no longer does.</summary>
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
        var at = stumble.Location.SourceSpan.Start;
        var near = stumble.Location.SourceTree!.GetRoot().FindToken(at);
        var before = near.Span is { IsEmpty: false, End: var end } && end <= at ? near : near.GetPreviousToken();
        if (before.IsKind(SyntaxKind.None)) return null;
        var place = Place.Of(before);
        // After `int a = 1` the parser asks for a comma, so each of the tokens is tried.
        foreach (var token in Tokens)
        {
            string[] mended = [.. files];
            mended[place.File] = files[place.File].Insert(before.Span.End, token);
            if (Within(most - 1, mended) is { } rest) return [new Insertion(place, before.Span.End, token), .. rest];
        }
        return null;
    }
}
