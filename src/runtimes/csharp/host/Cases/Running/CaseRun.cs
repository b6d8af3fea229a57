namespace Raadlab.Cases;

/// <summary>One run of a case. Its draws follow the batch's tree, or else come from its generator.</summary>
internal sealed class CaseRun(Batch batch, Screen screen) : Execution(batch.Work.Sites, batch.Limits)
{
    /// <summary>A program on Windows has 1 MB of stack, which is full before this.</summary>
    public const int MostDepth = 25_000;

    private const int StepsPerDraw = 2;
    private const int StepsPerPrint = 10;
    /// <summary>Only a loop that draws until it likes the result gets to a path this unlikely.</summary>
    private const double LeastChance = 1e-90;
    /// <summary>After so many looks the clock moves by itself, so that a loop which waits for a moment gets there.</summary>
    private const int LooksAtStillClock = 1000;

    /// <summary>For each depth, the site that called.</summary>
    private static readonly int[] Callers = new int[MostDepth + 2];

    private DateTime _now = new(2027, 1, 15, 8, 0, 0, DateTimeKind.Utc);
    private int _looks;
    private long _askedAt = -1;
    private long _drewAt = -1;
    /// <summary>The step at which the program last took something that differs each time it is started.</summary>
    private long _freshAt = -1;
    /// <summary>For each site that has run in the last half of the steps, how deep it did, from 1.</summary>
    private int[]? _lateDepths;

    /// <summary>Static fields start afresh when this changes.</summary>
    public static long Number { get; set; }

    public bool SkipsEntry => batch.Order.Text.Code != "";
    public string Ending { get; private set; } = "";
    public Exception? Cause { get; private set; }
    public string Message => Cause is null ? "" : MessageOf(Cause);
    public Place? EndPlace { get; private set; }
    /// <summary>What chance has put in variables during the screens that are sought, if any are.</summary>
    public List<(string Name, object? Value)>? Drawn { get; } = batch.Order.Screens is null ? null : [];
    public bool IsDrawing => _drewAt > Steps / 2;

    /// <summary>The line that runs now, and the line that called it: a helper may ask or print all.</summary>
    public string Spot =>
        Place is { } place ? $"{place.File}:{place.Line}:{(Depth > 0 && Callers[Depth] >= 0 ? batch.Work.Sites[Callers[Depth]].Line : 0)}" : "";

    public bool HasOnlyDrawn(long since) => _drewAt > since && _askedAt <= since && screen.Answers < batch.Order.Screens?.Length;

    public CaseRun Perform(Action code)
    {
        Execute(code);
        return this;
    }

    public override void Step(int site)
    {
        if (Steps > batch.Limits.Steps / 2) (_lateDepths ??= new int[batch.Work.Sites.Count])[site] = Depth + 1;
        base.Step(site);
    }

    public override int Enter(int site)
    {
        var caller = base.Enter(site);
        return Callers[Depth] = caller;
    }

    public override void Print(string text)
    {
        Spend(StepsPerPrint + (text.Length / 2));
        screen.Show(text, this);
    }

    public override string Answer()
    {
        Spend(StepsPerPrint);
        _askedAt = Steps;
        var typed = screen.Answer(this);
        if (typed is null) Halt("unanswered");
        return typed;
    }

    public override void Pause()
    {
        if (batch.Order.PausesAsk && Place != batch.Work.ClosingPause) Answer();
        else screen.Pause();
    }

    public override void ClearScreen() => Print(screen.IsAtLineStart ? "" : "\n");

    public override long Choose(long count)
    {
        if (count < 2) return 0;
        NoteDraw();
        if (batch.Tree is not { } tree) return batch.Generator.Choose(count);
        var choice = tree.Choose(count);
        if (tree.FewestPaths > batch.Order.Runs || tree.Chance < LeastChance) Halt("cut-off");
        return choice;
    }

    public override double Fraction()
    {
        NoteDraw();
        if (batch.Tree is not null) Halt("cut-off");
        return batch.Generator.Fraction();
    }

    /// <summary>A seed from the clock or from chance is no seed.</summary>
    public override Random Seed(int seed)
    {
        if (_freshAt == Steps || _drewAt == Steps) return RaadlabStandIns.Random.Shared;
        if (batch.Seeds.Count == 0) batch.Seeds.Add(Place);
        return batch.Order.HonoursSeeds ? new Random(seed) : RaadlabStandIns.Random.Shared;
    }

    /// <summary>`OrderBy(card => Guid.NewGuid())` is a fair shuffle.</summary>
    public override Guid NewGuid()
    {
        long Half() => Choose(long.MaxValue);
        return new Guid([.. BitConverter.GetBytes(Half()), .. BitConverter.GetBytes(Half())]);
    }

    public override DateTime ReadClock()
    {
        _freshAt = Steps;
        return ++_looks > LooksAtStillClock ? _now = _now.AddMilliseconds(1) : _now;
    }

    public override void Sleep(TimeSpan time) => _now += time.Duration();

    protected override void End(string kind, Exception? cause) =>
        (Ending, Cause, EndPlace) = (kind, cause, (kind == "endless" ? EndlessLoop() : null) ?? Place);

    /// <summary>The outermost of those that still went round. The site of a loop comes after those inside it.</summary>
    private Place? EndlessLoop() =>
        _lateDepths is { } depths
            ? batch.Work.Loops.Where(site => depths[site] > 0).OrderBy(site => (depths[site], -site))
                .Select(site => batch.Work.Sites[site]).FirstOrDefault()
            : null;

    private void NoteDraw()
    {
        Spend(StepsPerDraw);
        _drewAt = Steps;
    }
}
