namespace Raadlab.Running;

/// <summary>Every way in which the draws of a run can fall, a path at a time.</summary>
internal sealed class DrawTree
{
    private readonly List<(long Choice, long Count)> _path = [];
    private int _depth;

    /// <summary>The chance of this run's draws so far.</summary>
    public double Chance { get; private set; } = 1;

    /// <summary>The fewest paths that there can be: each result that a run passes by starts another.</summary>
    public double FewestPaths { get; private set; } = 1;

    /// <summary>How many results each draw on this path has.</summary>
    public IEnumerable<long> Counts => _path.Select(draw => draw.Count);

    public long Choose(long results)
    {
        if (_depth == _path.Count)
        {
            _path.Add((0, results));
            FewestPaths += results - 1;
        }
        var (choice, count) = _path[_depth++];
        Chance /= count;
        return choice;
    }

    /// <summary>Turns to the next path. False after the last.</summary>
    public bool Advance()
    {
        (_depth, Chance) = (0, 1);
        while (_path is [.., var last] && last.Choice == last.Count - 1) _path.RemoveAt(_path.Count - 1);
        if (_path.Count == 0) return false;
        _path[^1] = _path[^1] with { Choice = _path[^1].Choice + 1 };
        return true;
    }
}
