namespace RaadlabStandIns;

/// <summary>What the probes in a rewritten program call.</summary>
public static class Probe
{
    public static bool IsRunning => !Execution.Current.HasEnded;

    public static long Steps => Execution.Current.Steps;

    public static long RunNumber => CaseRun.Number;

    /// <summary>For a variable that gets its `Random` from the entry, where a case does not run that.</summary>
    public static System.Random? RandomOfEntry => Execution.Current is CaseRun { SkipsEntry: true } ? Random.Shared : null;

    public static void Step(int site) => Execution.Current.Step(site);

    public static Frame Enter(int site) => new(Execution.Current.Enter(site));

    public static int Reach(int site) => Execution.Current.Reach(site);

    public static T Back<T>(int site, T value)
    {
        Reach(site);
        return value;
    }

    public static int Index(Array? array, int index)
    {
        if (array is not null && (uint)index >= array.Length) Run.Current.Record(new Missed(index, array.Length));
        return index;
    }

    /// <summary>`since` is the step at which working out the value began.</summary>
    public static T Assigned<T>(string name, long since, T value)
    {
        if (Execution.Current is CaseRun run && run.HasOnlyDrawn(since)) run.Drawn?.Add((name, value));
        return value;
    }

    public static WatchedCall Watch(int id, object? owner, object?[] args) => new(id, owner, args);

    public static void Offer(int id, Delegate function) => Run.Current.Subject.Offers[id] = function;
}

/// <summary>A function that is under way.</summary>
public readonly struct Frame(int caller) : IDisposable
{
    public void Dispose() => Execution.Current.Leave(caller);
}

/// <summary>Marks a watched method, since the compiler changes the name of a local function.</summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class WatchedAttribute(int id) : Attribute
{
    public int Id => id;
}
