namespace Raadlab.Running;

/// <summary>What a call prints and returns, with its chance and the first call that gave it.</summary>
internal sealed record Outcome(Observation Example)
{
    public double Chance { get; set; }
}

/// <summary>Finds the chances of a method's outcomes. It stops at the first call that does not return.</summary>
internal sealed class Tally(Callee callee)
{
    /// <summary>A fraction is tried at the middle of this many equal stretches: thirds and hundredths come out exactly.</summary>
    private const int Stretches = 300;
    private const int MostPaths = 100_000;
    private const int MostOutcomes = 5000;
    /// <summary>A loop that draws until it is content has paths without end. One this unlikely is cut off.</summary>
    private const double LeastChance = 1e-13;
    private const int MostCuts = 1000;

    private readonly Dictionary<(string Printed, double? Value), Outcome> _outcomes = [];

    /// <summary>Tries every path of draws. Null if there are too many.</summary>
    public List<Outcome>? Walk()
    {
        List<(long Choice, long Count)> path = [];
        for (int paths = 0, cuts = 0; paths < MostPaths && cuts < MostCuts; paths++)
        {
            var (depth, chance) = (0, 1.0);
            var call = callee.Draw(results =>
            {
                if (depth == path.Count) path.Add((0, results == 0 ? Stretches : results));
                var (choice, count) = path[depth++];
                if ((chance /= count) < LeastChance) Run.Current.Halt("cut");
                return (choice + 0.5) / count;
            });
            if (path.Any(draw => draw.Count > MostPaths)) return null;
            if (call.Ending.Kind == "cut") cuts++;
            else if (!Add(call, chance)) return Result();

            while (path is [.., var last] && last.Choice == last.Count - 1) path.RemoveAt(path.Count - 1);
            if (path.Count == 0) return Result();
            path[^1] = path[^1] with { Choice = path[^1].Choice + 1 };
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
        var key = (string.Concat(call.Events.OfType<Printed>().Select(one => one.Text)), call.Value as double?);
        if (call.Ending.Kind != "done") _outcomes.Clear();
        if (!_outcomes.TryGetValue(key, out var outcome)) _outcomes[key] = outcome = new Outcome(callee.WithEffects(call));
        outcome.Chance += chance;
        return call.Ending.Kind == "done" && _outcomes.Count <= MostOutcomes;
    }
}
