using System.Diagnostics.CodeAnalysis;
using System.Globalization;

namespace Raadlab.Running;

/// <summary>Ends a run from within. No `catch` of the student's takes it.</summary>
internal sealed class HaltException : Exception;

/// <summary>One run of a student's code: it counts the steps, and keeps what happens.</summary>
internal sealed class Run
{
    private const int MostSteps = 5_000_000;
    private const int MostDepth = 2000;
    /// <summary>A loop that makes a text ever longer slows down too much to reach the last step.</summary>
    private const long MostBytesMade = 200 << 20;
    private const int MostCharacters = 1_000_000;
    private const int MostEvents = 50_000;
    /// <summary>Of a run that never ends, the start says enough.</summary>
    private const int EventsOfEndlessRun = 2000;
    private const int StepsPerCheck = 64;
    private const int StepsPerBeat = 1 << 16;

    private static long _allSteps;

    private readonly List<Happening> _events = [];
    private readonly long _bytesBefore = GC.GetAllocatedBytesForCurrentThread();
    /// <summary>For each site, how often it has run, and in which scene it first did.</summary>
    private readonly (int Count, int FirstScene)[] _visits;
    private int _characters;
    private int _depth;
    private int _site = -1;
    private (Exception? Cause, int Site) _thrown = (null, -1);

    static Run() => AppDomain.CurrentDomain.FirstChanceException += (_, thrown) => Current?.NoteThrow(thrown.Exception);

    public Run(Subject subject, Script script, Func<long, double>? chance = null)
    {
        Subject = subject;
        Stage = new Stage(this, script, chance);
        _visits = new (int, int)[subject.Sites.Count];
    }

    [AllowNull]
    public static Run Current { get; private set; }

    public Subject Subject { get; }
    public Stage Stage { get; }
    public Terminal Terminal { get; } = new();
    public Ending? Ending { get; private set; }
    public int Steps { get; private set; }
    public Place? Place => _site < 0 ? null : Subject.Sites[_site];

    /// <summary>Tells this run of the present statement from all others.</summary>
    public (int Site, int Count) Visit => (_site, _site < 0 ? 0 : _visits[_site].Count);

    /// <summary>The watched methods that are under way, by name.</summary>
    public HashSet<string> OpenCalls { get; } = [];

    public Trace Perform(Action code)
    {
        var outer = Current;
        Current = this;
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        try
        {
            code();
            End("done");
        }
        catch (Exception error)
        {
            EndBy(error.GetBaseException());
        }
        Current = outer;
        var isEndless = Ending!.Kind is "endless" or "flood" or "overflow";
        return new Trace(isEndless ? [.. _events.Take(EventsOfEndlessRun)] : _events, Ending);
    }

    public void Step(int site)
    {
        if (Ending is not null) throw new HaltException();
        _site = site;
        if (_visits[site].Count++ == 0) _visits[site].FirstScene = Stage.SceneIndex;
        if (++_allSteps % StepsPerBeat == 0) Line.Beat();
        if (++Steps % StepsPerCheck != 0) return;
        if (Steps > MostSteps || GC.GetAllocatedBytesForCurrentThread() - _bytesBefore > MostBytesMade) Halt("endless");
    }

    /// <summary>Gives the site of the caller, for `Leave`.</summary>
    public int Enter(int site)
    {
        var caller = _site;
        Step(site);
        if (++_depth > MostDepth) Halt("overflow");
        return caller;
    }

    public void Leave(int caller) => (_site, _depth) = (caller, _depth - 1);

    public void Record(Happening happening)
    {
        if (Ending is not null) throw new HaltException();
        happening.Place ??= Place;
        _events.Add(happening);
        if (_events.Count > MostEvents) Halt("endless");
    }

    public void Print(string text)
    {
        if ((_characters += text.Length) > MostCharacters) Halt("flood");
        var colour = Terminal.Colour;
        // Programs that print a letter at a time are not rare.
        if (_events is [.., Printed { Text: [.., not '\n'] and { Length: < 1000 } } last] && last.Colour == colour)
            _events[^1] = last with { Text = last.Text + text };
        else if (text != "")
            Record(new Printed(text, colour));
    }

    /// <summary>Every part of the time differs at each look, as it would between a user's answers.</summary>
    public DateTime ReadClock()
    {
        Record(new ReadClock());
        return DateTime.UnixEpoch.AddMilliseconds(1001.0 * ++Subject.ClockReadings);
    }

    [DoesNotReturn]
    public void Halt(string kind)
    {
        End(kind);
        throw new HaltException();
    }

    /// <summary>By the time that we catch an exception, the stack has unwound and its line is lost.</summary>
    private void NoteThrow(Exception error)
    {
        if (error.GetBaseException() != _thrown.Cause) _thrown = (error.GetBaseException(), _site);
    }

    private void EndBy(Exception cause)
    {
        _site = _thrown.Site;
        // The message of a student's own exception may be code of theirs, which could fail in turn.
        var message = cause.GetType().Assembly.IsCollectible ? "" : cause.Message;
        End(cause is OutOfMemoryException ? "out-of-memory" : "crash", cause.GetType().Name, message);
    }

    private void End(string kind, string? error = null, string? message = null) =>
        Ending ??= new Ending(kind, Place, _site >= 0 && _visits[_site].FirstScene < Stage.SceneIndex, error, message);
}
