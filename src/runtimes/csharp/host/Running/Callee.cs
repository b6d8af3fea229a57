namespace Raadlab.Running;

/// <summary>One call of a method. `ChangesState` says that it wrote to something outside itself.</summary>
internal sealed record Observation(IReadOnlyList<Happening> Events, Ending Ending, object? Value, bool ChangesState);

/// <summary>A student's method, to be called again and again from the same state.</summary>
internal sealed class Callee(Subject subject, MethodInfo method, object? owner)
{
    private readonly ParameterInfo[] _parameters = method.GetParameters();
    private Snapshot _before = new(method.Module.Assembly, owner);

    /// <summary>The error is then the one from that class's start, and not the method's.</summary>
    public bool NeedsBrokenClass { get; private set; }

    public Observation Observe(JsonElement[] args) => WithEffects(Call(args, Script.Empty, null));

    /// <summary>A call that later ones come after.</summary>
    public Observation Advance(double[] draws)
    {
        var observation = WithEffects(Call([], new Script([new Scene(draws, [])], null, []), null));
        new Run(subject, Script.Empty).Perform(() => _before = new Snapshot(method.Module.Assembly, owner));
        return observation;
    }

    /// <summary>Leaves `ChangesState` false: finding out takes longer than the call.</summary>
    public Observation Draw(Func<long, double> chance) => Call([], Script.Empty, chance);

    public Observation WithEffects(Observation lastCall) => lastCall with { ChangesState = _before.HasChanged };

    /// <summary>What is left open gets the default of its type, or a `Random` that works.</summary>
    private static object? ArgumentFor(ParameterInfo parameter, JsonElement given) =>
        given.ValueKind is not (JsonValueKind.Undefined or JsonValueKind.Null)
            ? given.Deserialize(parameter.ParameterType.IsByRef ? parameter.ParameterType.GetElementType()! : parameter.ParameterType)
            : parameter.ParameterType == typeof(Random) ? RaadlabStandIns.Random.Shared : null;

    private object? Invoke(object?[] args)
    {
        try
        {
            return Values.Invoke(method, owner, args);
        }
        catch (TypeInitializationException)
        {
            NeedsBrokenClass = true;
            throw;
        }
    }

    private Observation Call(JsonElement[] args, Script script, Func<long, double>? chance)
    {
        _before.Restore();
        object? value = null;
        var fitted = Array.ConvertAll(_parameters, one => ArgumentFor(one, args.ElementAtOrDefault(one.Position)));
        var (events, ending) = new Run(subject, script, chance).Perform(() => value = Invoke(fitted));
        return new Observation(events, ending, Values.Plain(value), false);
    }
}
