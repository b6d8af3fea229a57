using System.Globalization;
using System.Text.RegularExpressions;

namespace Raadlab.Cases;

/// <summary>The patterns of `screens/tokens.ts`, and the slots of the numbers that count. Null for all.</summary>
internal sealed record Picks(HashSet<string>? Slots, string SentenceEnd, string Numeral, string Filler);

/// <summary>The numbers on a screen that stand for the model's.</summary>
internal sealed class Numbers(Picks picks)
{
    private const int MostRemembered = 10_000;

    private readonly Dictionary<string, double[]> _known = [];

    public double[] On(string screen) => [.. screen.Split('\n').SelectMany(Remembered)];

    private static IEnumerable<double> ValuesOf(string numeral) =>
        double.TryParse(Regex.Replace(numeral, "[€$£]", "").Replace(',', '.'), NumberStyles.Float, CultureInfo.InvariantCulture, out var value)
            ? [value]
            : Regex.Matches(numeral, "[0-9]+").Select(digits => double.Parse(digits.Value, CultureInfo.InvariantCulture));

    private double[] Remembered(string line)
    {
        if (_known.Count > MostRemembered) _known.Clear();
        return _known.TryGetValue(line, out var numbers) ? numbers : _known[line] = [.. In(line)];
    }

    private IEnumerable<double> In(string line)
    {
        var place = line.Split(Dialogue.Printer).ElementAtOrDefault(1);
        foreach (var sentence in Regex.Split(Dialogue.Unmarked(line), picks.SentenceEnd))
        {
            var masked = Regex.Replace(Regex.Replace(sentence, picks.Numeral, "#"), picks.Filler, "$1");
            var numerals = Regex.Matches(sentence, picks.Numeral).Where((_, at) => picks.Slots?.Contains($"{place} {masked} {at}") ?? true);
            foreach (var value in numerals.SelectMany(numeral => ValuesOf(numeral.Value))) yield return value;
        }
    }
}
