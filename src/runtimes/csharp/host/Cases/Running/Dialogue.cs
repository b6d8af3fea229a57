using System.Globalization;
using System.Text.RegularExpressions;

namespace Raadlab.Cases;

/// <summary>Answers a program's questions and keeps its screens. `screens/transcript.ts` is the other end.</summary>
internal sealed class Dialogue(BatchOrder order, Numbers numbers, Func<string, double[], object?>? reply) : Screen
{
    public const char NextScreen = '\x1c', Question = '\x1d', Idle = '\x1e', Printer = '\x1f';

    private const int MostQuestions = 1000;
    /// <summary>An idle question that keeps coming back does not take its answer.</summary>
    private const int MostIdleInARow = 50;

    private static readonly Regex Unshown = new(@"\x1b\[[0-9;?]*[A-Za-z]|\x1bc|[\x00-\x08\x0b-\x1f]", RegexOptions.Compiled);
    private static readonly Regex Marks = new($"{Printer}.*?{Printer}|{Idle}.*?{Idle}");

    private int _idleInARow;
    private int _screenStart;
    private bool _hasPrinter;

    public override string Text => Shown.ToString();

    /// <summary>Without the lines of idle questions.</summary>
    public string LastScreen => string.Join('\n', ThisScreen.Split(Question)[0].Split('\n').Where(line => !line.Contains(Idle)));

    private string ThisScreen => Shown.ToString(_screenStart, Shown.Length - _screenStart);

    public bool StartsWith(string[] screens) =>
        Text.Split(NextScreen).Take(screens.Length).Select(turn => turn.Split(Question)[0]).SequenceEqual(screens);

    public static string Unmarked(string screen) => Marks.Replace(screen, "");

    /// <summary>The first digit of each line is told by the statement that prints it.</summary>
    public override void Show(string text, CaseRun run)
    {
        if (IsFull || run.HasEnded) return;
        for (var rest = Unshown.Replace(text, "").AsSpan(); rest.Length > 0;)
        {
            var line = rest[..(rest.IndexOf('\n') is >= 0 and var end ? end + 1 : rest.Length)];
            if (!_hasPrinter && (_hasPrinter = line.ContainsAnyInRange('0', '9'))) Shown.Append(Printer).Append(run.Spot).Append(Printer);
            Shown.Append(line);
            _hasPrinter &= line[^1] != '\n';
            rest = rest[line.Length..];
        }
    }

    /// <summary>Work may always show more than the facts.</summary>
    public override void Pause()
    {
        if (order.Compare == "text" || order.Text.Holds is not null) base.Pause();
    }

    public override string? Answer(CaseRun run)
    {
        var spot = run.Spot;
        _hasPrinter = false;
        var isIdle = order.Idle.TryGetValue(spot, out var typed);
        if (isIdle && _idleInARow++ < MostIdleInARow)
        {
            Start = Shown.Append(Idle).Append(spot).Append(Idle).Append('\n').Length;
            return typed;
        }
        _idleInARow = 0;
        typed = isIdle ? null : Next(run);
        Shown.Append(Question).Append(spot);
        if (typed is not null) Start = _screenStart = Shown.Append(Question).Append(typed).Append(NextScreen).Length;
        return typed;
    }

    private string? Next(CaseRun run)
    {
        if (Answers++ < order.Typed.Length) return order.Typed[Answers - 1];
        if (reply is null || Answers > MostQuestions) return null;
        try
        {
            var screen = ThisScreen;
            return Unshown.Replace(Convert.ToString(reply(Unmarked(screen), numbers.On(screen)), CultureInfo.InvariantCulture) ?? "", "");
        }
        catch (Exception) when (!run.HasEnded)
        {
            return null;
        }
    }
}
