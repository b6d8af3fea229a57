namespace Raadlab.Running;

/// <summary>A run that follows a script, and keeps all that happens.</summary>
internal sealed class Run : Execution
{
    private const int MostCharacters = 1_000_000;
    private const int MostEvents = 50_000;
    /// <summary>Of a run that never ends, the start says enough.</summary>
    private const int EventsOfEndlessRun = 2000;

    private static readonly Limits Limits = new(Steps: 5_000_000, Depth: 2000, Bytes: 200 << 20);

    private readonly List<Happening> _events = [];
    /// <summary>For each site, how often it has run, and in which scene it first did.</summary>
    private readonly (int Count, int FirstScene)[] _visits;
    private int _characters;

    public Run(Subject subject, Script script, Func<long, double>? chance = null)
        : base(subject.Sites, Limits)
    {
        Subject = subject;
        Stage = new Stage(this, script, chance);
        _visits = new (int, int)[subject.Sites.Count];
    }

    public static new Run Current => (Run)Execution.Current;

    public Subject Subject { get; }
    public Stage Stage { get; }
    public Ending? Ending { get; private set; }

    /// <summary>Tells this run of the present statement from all others.</summary>
    public (int Site, int Count) Visit => (Site, Site < 0 ? 0 : _visits[Site].Count);

    /// <summary>The watched methods that are under way, by name.</summary>
    public HashSet<string> OpenCalls { get; } = [];

    public Trace Perform(Action code)
    {
        Execute(code);
        var isEndless = Ending!.Kind is "endless" or "flood" or "overflow";
        return new Trace(isEndless ? [.. _events.Take(EventsOfEndlessRun)] : _events, Ending);
    }

    public override void Step(int site)
    {
        if (_visits[site].Count++ == 0) _visits[site].FirstScene = Stage.SceneIndex;
        base.Step(site);
    }

    public void Record(Happening happening)
    {
        if (HasEnded) throw new HaltException();
        happening.Place ??= Place;
        _events.Add(happening);
        if (_events.Count > MostEvents) Halt("endless");
    }

    public override void Print(string text)
    {
        if ((_characters += text.Length) > MostCharacters) Halt("flood");
        var colour = Terminal.Colour;
        // Programs that print a letter at a time are not rare.
        if (_events is [.., Printed { Text: [.., not '\n'] and { Length: < 1000 } } last] && last.Colour == colour)
            _events[^1] = last with { Text = last.Text + text };
        else if (text != "")
            Record(new Printed(text, colour));
    }

    public override string Answer() => Stage.Answer();

    /// <summary>It uses up no answer.</summary>
    public override void Pause() => Record(new Paused());

    public override long Choose(long count) => (long)(Stage.Draw(count) * count);

    public override double Fraction() => Stage.Draw(0);

    /// <summary>The seed decides nothing, but a judge may want to know it.</summary>
    public override Random Seed(int seed)
    {
        Record(new Seeded(seed));
        return RaadlabStandIns.Random.Shared;
    }

    /// <summary>Every part of the time differs at each look, as it would between a user's answers.</summary>
    public override DateTime ReadClock()
    {
        Record(new ReadClock());
        return DateTime.UnixEpoch.AddMilliseconds(1001.0 * ++Subject.ClockReadings);
    }

    protected override void End(string kind, Exception? cause)
    {
        var isOldGround = Site >= 0 && _visits[Site].FirstScene < Stage.SceneIndex;
        Ending = new Ending(kind, Place, isOldGround, cause?.GetType().Name, cause is null ? null : MessageOf(cause));
    }
}
