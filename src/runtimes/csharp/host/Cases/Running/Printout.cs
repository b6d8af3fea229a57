namespace Raadlab.Cases;

/// <summary>
/// What is printed, without the prompts: an unfinished line before a read is one. A question on a line of
/// its own is named by its place, noted in `seen`, and left out if it is among the `dropped`.
/// </summary>
internal sealed class Printout(string[] typed, string[]? dropped = null, Dictionary<string, string>? seen = null) : Screen
{
    /// <summary>The statements that have printed since the last answer, and where each began.</summary>
    private readonly List<(Place? Place, int Start)> _printers = [];

    /// <summary>Without white space at the end of any line, or of the whole.</summary>
    public override string Text => string.Join('\n', Shown.ToString().Split('\n').Select(line => line.TrimEnd())).TrimEnd();

    public override void Show(string text, CaseRun run)
    {
        if (IsFull) return;
        if (dropped is not null && (_printers.Count == 0 || _printers[^1].Place != run.Place)) _printers.Add((run.Place, Shown.Length));
        Shown.Append(text);
    }

    public override string? Answer(CaseRun run)
    {
        if (!IsFull)
        {
            Shown.Length = LineStartAt(Shown.Length);
            if (dropped is not null && Shown.Length > Start) DropQuestion(run.Place, dropped);
        }
        _printers.Clear();
        Start = Shown.Length;
        return typed.ElementAtOrDefault(Answers++);
    }

    private void DropQuestion(Place? asker, string[] names)
    {
        var (printer, first) = _printers.LastOrDefault(one => one.Start < Shown.Length);
        var (line, end) = (LineStartAt(Shown.Length - 1), Shown.Length);
        var kept = end;
        // One statement may print a question of several lines.
        foreach (var (start, extent) in new[] { (line, "line"), (LineStartAt(first), "whole") }.DistinctBy(one => one.Item1))
        {
            var name = $"{extent} {printer} {asker}";
            seen?.TryAdd(name, Shown.ToString(start, end - start));
            if (names.Contains(name)) kept = Math.Min(kept, start);
        }
        Shown.Length = kept;
    }

    private int LineStartAt(int index) => index <= Start ? Start : Start + SinceAnswer.LastIndexOf('\n', index - Start - 1) + 1;
}
