namespace RaadlabStandIns;

/// <summary>A call of a watched method. One from an overload of the same name is passed over.</summary>
public sealed class WatchedCall : IDisposable
{
    private readonly Run _run = Run.Current;
    private readonly string _name;
    private readonly object?[] _args;
    private readonly bool _isOutermost;
    private Returned _returned;

    internal WatchedCall(int id, object? owner, object?[] args)
    {
        _run.Subject.HearCall(id, owner);
        _name = _run.Subject.NameOf(id);
        _args = [.. args.Select(Values.Plain)];
        _returned = new Returned(_name, null);
        _isOutermost = _run.OpenCalls.Add(_name);
        if (!_isOutermost) return;
        _run.Stage.HearCall(_name);
        _run.Record(new Called(_name, _args));
    }

    /// <summary>What the model solution gives in its place, if the script asks for that.</summary>
    public double? GiveWay() => _run.Stage.HasStandIn(_name) ? Returns(_run.Subject.Model.Call(_name, _args)) : null;

    public T Returns<T>(T value)
    {
        _returned = new Returned(_name, Values.Plain(value)) { Place = _run.Place };
        return value;
    }

    public void Dispose()
    {
        if (!_isOutermost) return;
        _run.OpenCalls.Remove(_name);
        if (_run.Ending is null) _run.Record(_returned);
    }
}
