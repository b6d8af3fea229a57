using System.Globalization;

namespace Raadlab.Compiling;

/// <summary>A line of a program. Files count from 0, and lines from 1.</summary>
internal sealed record Place(int File, int Line)
{
    /// <summary>A syntax tree carries the number of its file as its path.</summary>
    public static string PathOf(int file) => file.ToString(CultureInfo.InvariantCulture);

    public static Place? Of(Location location) =>
        int.TryParse(location.SourceTree?.FilePath, out var file)
            ? new Place(file, location.GetLineSpan().StartLinePosition.Line + 1)
            : null;

    public static Place Of(SyntaxNodeOrToken code) => Of(code.GetLocation()!)!;
}
