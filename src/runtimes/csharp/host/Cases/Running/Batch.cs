using System.Globalization;
using System.Numerics;

namespace Raadlab.Cases;

/// <summary>
/// `Limit` is the steps of one run, and `Budget` those of all. `Runs` is the most runs, or paths.
/// `Questions` are those to leave out of the output, and `Idle` those that always get the same answer.
/// With `Screens`, a sample ends at the first run that starts with those, and tells what that one drew.
/// </summary>
internal sealed record BatchOrder(
    CaseText Text, string Compare, string[] Typed, Dictionary<string, string> Idle, Picks Picks, string[]? Questions,
    bool HonoursSeeds, bool PausesAsk, double Limit, double Budget, int Runs, string Seed, string[]? Screens);

/// <summary>`IsOwn` says that a `throw` in the program made it.</summary>
internal sealed record Crash(string Error, string Message, Place? Place, bool IsOwn);

/// <summary>Why a run has no outcome: `endless`, `overflow`, `cut-off` or `out-of-memory`.</summary>
internal sealed record Trouble(string Kind, Place? Place, bool IsDrawing);

/// <summary>Many runs of one case, with what went wrong in them. Each different outcome is sent once.</summary>
internal sealed class Batch(Work work, BatchOrder order)
{
    /// <summary>C# is that much quicker than the Python by which the judge's limits are set.</summary>
    private const int StatementsPerStep = 10;
    private const int BytesPerStep = 500;
    private const int StepsPerRun = 15;
    /// <summary>What comparing an outcome costs, beside a step of the work.</summary>
    private const int CharactersPerStep = 4;
    /// <summary>Of all the outcomes of a walk, which must fit in one answer.</summary>
    private const int MostCharacters = 20_000_000;
    private const int RunsPerBeat = 256;
    /// <summary>On a path with less chance than this, running out of steps or stack proves nothing.</summary>
    private const double Negligible = 1e-9;
    /// <summary>A tree is too large if this many of its paths have a negligible chance together.</summary>
    private const int FirstPaths = 200;

    private readonly CaseCode _code = work.CodeOf(order.Text);
    private readonly Numbers _numbers = new(order.Picks);
    private readonly Numbers _allNumbers = new(order.Picks with { Slots = null });
    private readonly Dictionary<string, int> _outcomes = [];
    private readonly Dictionary<(string, Place?), Crash> _crashes = [];
    private readonly Dictionary<string, string> _questions = [];
    private List<(string Name, object? Value)>? _drawn;
    private Trouble? _trouble;
    private int _runs;
    private long _characters;
    private long _steps;
    private long _longest;

    public Work Work => work;
    public BatchOrder Order => order;
    public Limits Limits { get; } = new((long)order.Limit * StatementsPerStep, CaseRun.MostDepth, (long)order.Limit * BytesPerStep);
    public Generator Generator { get; } = new(order.Seed);
    public DrawTree? Tree { get; private set; }
    /// <summary>Holds where the first seed was given, if one was.</summary>
    public List<Place?> Seeds { get; } = [];

    public object Sample()
    {
        List<int> picks = [];
        while (picks.Count < order.Runs && _steps < order.Budget && _drawn is null && RunOnce() is { } outcome) picks.Add(outcome);
        return Report(picks, null);
    }

    /// <summary>The chance of each outcome, or none if the tree is too large, endless or too slow.</summary>
    public object Walk()
    {
        var tree = Tree = new DrawTree();
        Dictionary<int, (BigInteger Above, BigInteger Below)> chances = [];
        var covered = 0.0;
        while (RunOnce() is { } outcome && _steps < order.Budget && _characters < MostCharacters)
        {
            var (above, below) = chances.GetValueOrDefault(outcome, (0, 1));
            var paths = tree.Counts.Aggregate(BigInteger.One, (product, count) => product * count);
            var common = below / BigInteger.GreatestCommonDivisor(below, paths) * paths;
            chances[outcome] = ((above * common / below) + (common / paths), common);
            covered += tree.Chance;
            if (!tree.Advance())
            {
                // A run that depends on more than its draws gives chances that do not add up.
                return Report([], Math.Abs(covered - 1) > Negligible ? null : [.. chances.Values.Select(one => Written(one.Above, one.Below))]);
            }
            if (_runs >= FirstPaths && covered < Negligible) break;
        }
        if (_trouble is { Kind: "cut-off" } or { IsDrawing: true } || tree.Chance < Negligible) _trouble = null;
        return Report([], null);
    }

    private static string Written(BigInteger above, BigInteger below) => string.Create(CultureInfo.InvariantCulture, $"{above}/{below}");

    private object Report(List<int> picks, string[]? chances) => new
    {
        kind = "ran",
        outcomes = picks.Count > 0 || chances is not null ? _outcomes.Keys.Select(text => new JsonText(text)) : [],
        picks,
        chances,
        trouble = _trouble,
        crashes = _crashes.Values,
        questions = _questions,
        drawn = (_drawn ?? []).Select(one => new { one.Name, Value = new JsonText(Outcomes.Of(one.Value)) }),
        Seeds,
        runs = _runs,
        steps = _steps,
        longest = _longest,
    };

    /// <summary>Gives the index of the outcome, and null after trouble.</summary>
    private int? RunOnce()
    {
        if (++_runs % RunsPerBeat == 0) Line.Beat();
        CaseRun.Number++;
        Screen screen = order.Compare is "facts" or "text"
            ? new Dialogue(order, _numbers, _code.Reply)
            : new Printout(order.Typed, order.Questions, _questions);
        string? outcome = null;
        Func<bool>? holds = null;
        var run = new CaseRun(this, screen).Perform(() =>
        {
            var value = _code.Run();
            if (!order.Text.IsValue) return;
            if (order.Text.Holds is not null) (value, holds) = ((object?, Func<bool>))value!;
            outcome = Outcomes.Of(value);
        });

        if (order.Screens is { } sought && screen is Dialogue dialogue && dialogue.StartsWith(sought)) _drawn = run.Drawn;
        var shown = order.Text.IsValue ? null : screen.IsFull ? Outcomes.TooLarge : Outcomes.Of(screen.Text);
        outcome = (run.Ending, screen) switch
        {
            ("done", _) when shown is null => Checked(outcome!, holds),
            ("done" or "exit", _) or ("unanswered", Dialogue) when shown is not null => Checked(shown, HoldsOn(screen)),
            ("crash", _) => Raising(run, [.. Outcomes.TypesOf(run.Cause!)], shown),
            ("exit", _) => Raising(run, ["Environment.Exit"], shown),
            ("unanswered", _) => Raising(run, ["EndOfInput"], shown),
            _ => Troubled(run),
        };
        var steps = StepsPerRun + (run.Steps / StatementsPerStep) + ((outcome?.Length ?? 0) / CharactersPerStep);
        (_steps, _longest) = (_steps + steps, Math.Max(_longest, steps));
        if (outcome is null) return null;
        if (_outcomes.TryAdd(outcome, _outcomes.Count)) _characters += outcome.Length;
        return _outcomes[outcome];
    }

    private string? Troubled(CaseRun run)
    {
        _trouble = new Trouble(run.Ending, run.EndPlace, run.IsDrawing);
        return null;
    }

    private string Raising(CaseRun run, string[] types, string? shown)
    {
        if (!_crashes.ContainsKey((types[0], run.EndPlace)))
            _crashes[(types[0], run.EndPlace)] = new Crash(types[0], run.Message, run.EndPlace, work.ThrowsAt(run.EndPlace, types[0]));
        return Outcomes.Raising(types, shown);
    }

    private Func<bool>? HoldsOn(Screen screen)
    {
        if (_code.Holds is not { } holds) return null;
        var last = (screen as Dialogue)?.LastScreen;
        return () => holds(last is null ? screen.Text : Dialogue.Unmarked(last).Trim(), _allNumbers.On(last ?? screen.Text));
    }

    /// <summary>With `holds`, a pair: whether it holds, or else what it raised, and the outcome.</summary>
    private string? Checked(string outcome, Func<bool>? holds)
    {
        if (holds is null) return outcome;
        object verdict = false;
        // The run is over, but its static fields stay as they are.
        var asking = new CaseRun(this, new Printout([])).Perform(() => verdict = holds());
        _steps += asking.Steps / StatementsPerStep;
        if (asking.Ending is not ("done" or "crash" or "exit" or "unanswered")) return Troubled(asking);
        if (asking.Cause is { } cause) verdict = $"{cause.GetType().Name}: {asking.Message}";
        return $"[{Outcomes.Of(verdict)},{outcome}]";
    }
}
