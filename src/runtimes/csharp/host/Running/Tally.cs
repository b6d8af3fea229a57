namespace Raadlab.Running;

/// <summary>What a call prints and returns, with its chance and the first call that gave it.</summary>
internal sealed record Outcome(Observation Example)
{
    public double Chance { get; set; }
}

/// <summary>Finds the chances of a method's outcomes. A crash is an outcome too, but any other call that does not return is the last and only one.</summary>
internal sealed class Tally(Callee callee)
{
    /// <summary>A fraction is tried at the middle of this many equal stretches: thirds and hundredths come out exactly.</summary>
    private const int Stretches = 300;
    private const int MostPaths = 100_000;
    private const int MostOutcomes = 5000;
    /// <summary>A loop that draws until it is content has paths without end. One this unlikely is cut off.</summary>
    private const double LeastChance = 1e-13;
    private const int MostCuts = 1000;

    private readonly Dictionary<(string Printed, double? Value, string Ending), Outcome> _outcomes = [];

    /// <summary>Tries every path of draws. Null if there are too many.</summary>
    public List<Outcome>? Walk()
    {
        var tree = new DrawTree();
        for (int paths = 0, cuts = 0; paths < MostPaths && cuts < MostCuts; paths++)
        {
            var call = callee.Draw(results =>
            {
                var count = results == 0 ? Stretches : results;
                var choice = tree.Choose(count);
                if (tree.Chance < LeastChance) Run.Current.Halt("cut");
                return (choice + 0.5) / count;
            });
            if (tree.Counts.Any(count => count > MostPaths)) return null;
            if (call.Ending.Kind == "cut") cuts++;
            else if (!Add(call, tree.Chance)) return Result();
            if (!tree.Advance()) return Result();
        }
        return null;
    }

    /// <summary>Always from the same seed. Null if there are too many different outcomes.</summary>
    public List<Outcome>? Sample(int samples)
    {
        var random = new Random(1);
        for (var sample = 0; sample < samples; sample++)
        {
            if (!Add(callee.Draw(_ => random.NextDouble()), 1.0 / samples)) break;
        }
        return Result();
    }

    private List<Outcome>? Result() => _outcomes.Count > MostOutcomes ? null : [.. _outcomes.Values];

    /// <summary>Gives whether to go on.</summary>
    private bool Add(Observation call, double chance)
    {
        var key = (string.Concat(call.Events.OfType<Printed>().Select(one => one.Text)), call.Value as double?, call.Ending.Kind);
        var goesOn = call.Ending.Kind is "done" or "crash";
        if (!goesOn) _outcomes.Clear();
        if (!_outcomes.TryGetValue(key, out var outcome)) _outcomes[key] = outcome = new Outcome(callee.WithEffects(call));
        outcome.Chance += chance;
        return goesOn && _outcomes.Count <= MostOutcomes;
    }
}
