using System.Diagnostics.CodeAnalysis;
using System.Globalization;

namespace Raadlab.Running;

/// <summary>Ends a run from within. No `catch` of the student's takes it.</summary>
internal sealed class HaltException : Exception;

/// <summary>
/// Past one of these a run has no end. A loop that makes a text ever longer slows down too much to
/// reach the last step, hence the `Bytes` that it may allocate.
/// </summary>
internal sealed record Limits(long Steps, int Depth, long Bytes);

/// <summary>
/// One run of a student's code, as the probes and the stand-ins meet it. It counts the steps and
/// knows the line. What is typed, drawn and kept is up to each kind of run.
/// </summary>
internal abstract class Execution(IReadOnlyList<Place> sites, Limits limits)
{
    private const int StepsPerCheck = 64;
    private const int ChecksPerBeat = 1024;

    private static long _allChecks;

    private readonly long _bytesBefore = GC.GetAllocatedBytesForCurrentThread();
    private long _nextCheck = StepsPerCheck;
    private (Exception? Cause, int Site) _thrown = (null, -1);

    static Execution() => AppDomain.CurrentDomain.FirstChanceException += (_, thrown) => Current?.NoteThrow(thrown.Exception);

    [AllowNull]
    public static Execution Current { get; private set; }

    public Terminal Terminal { get; } = new();
    public bool HasEnded { get; private set; }
    public long Steps { get; private set; }
    public Place? Place => Site < 0 ? null : sites[Site];

    protected int Site { get; private set; } = -1;
    protected int Depth { get; private set; }

    public abstract void Print(string text);
    public abstract string Answer();
    /// <summary>A read whose result is thrown away.</summary>
    public abstract void Pause();
    /// <summary>A whole number from 0 up to `count`.</summary>
    public abstract long Choose(long count);
    /// <summary>A number from 0 up to 1.</summary>
    public abstract double Fraction();
    /// <summary>What a program gets for `new Random(seed)`.</summary>
    public abstract Random Seed(int seed);
    public abstract DateTime ReadClock();

    public virtual void ClearScreen() => Print("\n");
    public virtual void Sleep(TimeSpan time) { }
    public virtual Guid NewGuid() => new(RaadlabStandIns.Environment.TickCount, 0, 0, new byte[8]);

    public virtual void Step(int site)
    {
        if (HasEnded) throw new HaltException();
        Site = site;
        Spend(1);
    }

    /// <summary>Gives the site of the caller, for `Leave`.</summary>
    public virtual int Enter(int site)
    {
        var caller = Site;
        Step(site);
        if (++Depth > limits.Depth) Halt("overflow");
        return caller;
    }

    /// <summary>Moves to a site without taking a step, and gives the one before.</summary>
    public int Reach(int site)
    {
        (site, Site) = (Site, site);
        return site;
    }

    public void Leave(int caller) => (Site, Depth) = (caller, Depth - 1);

    [DoesNotReturn]
    public void Halt(string kind)
    {
        EndOnce(kind, null);
        throw new HaltException();
    }

    /// <summary>The message of a student's own exception may be code of theirs, which could fail in turn.</summary>
    protected static string MessageOf(Exception cause) => cause.GetType().Assembly.IsCollectible ? "" : cause.Message;

    /// <summary>Is told once how the run ended, while `Place` is where it did.</summary>
    protected abstract void End(string kind, Exception? cause);

    protected void Execute(Action code)
    {
        var outer = Current;
        Current = this;
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        try
        {
            code();
            EndOnce("done", null);
        }
        catch (Exception error)
        {
            Site = _thrown.Site;
            var cause = error.GetBaseException();
            EndOnce(cause is OutOfMemoryException ? "out-of-memory" : "crash", cause);
        }
        Current = outer;
    }

    protected void Spend(int steps)
    {
        if ((Steps += steps) < _nextCheck) return;
        _nextCheck = Steps + StepsPerCheck;
        if (++_allChecks % ChecksPerBeat == 0) Line.Beat();
        if (Steps > limits.Steps || GC.GetAllocatedBytesForCurrentThread() - _bytesBefore > limits.Bytes) Halt("endless");
    }

    /// <summary>By the time that we catch an exception, the stack has unwound and its line is lost.</summary>
    private void NoteThrow(Exception error)
    {
        if (error.GetBaseException() != _thrown.Cause) _thrown = (error.GetBaseException(), Site);
    }

    private void EndOnce(string kind, Exception? cause)
    {
        if (HasEnded) return;
        HasEnded = true;
        End(kind, cause);
    }
}
