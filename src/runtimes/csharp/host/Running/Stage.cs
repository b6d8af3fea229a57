namespace Raadlab.Running;

/// <summary>Follows a script: hands out its answers and draws, and opens a scene at each cue.</summary>
internal sealed class Stage(Run run, Script script, Func<long, double>? chance)
{
    private Random? _unscripted;
    private int _draws;
    private int _answers;
    private (int, int)? _cue;

    public int SceneIndex { get; private set; }

    private Scene Scene => script.Scenes[SceneIndex];

    public bool HasStandIn(string method) => script.StandIns.Contains(method);

    public string Answer()
    {
        if (_answers == Scene.Answers.Length) run.Halt("unanswered");
        var answer = Scene.Answers[_answers++];
        run.Record(new Asked(answer));
        return answer;
    }

    /// <summary>A share from 0 to 1, for a draw with `count` results; 0 stands for a fraction.</summary>
    public double Draw(long count)
    {
        if (script.Cue is { Method: null } && _draws >= Scene.Draws.Length) OpenScene();
        var share = chance?.Invoke(count)
            ?? (_draws < Scene.Draws.Length ? Scene.Draws[_draws++] : (_unscripted ??= new Random(1)).NextDouble());
        run.Record(new Drew(share, count));
        return share;
    }

    public void HearCall(string method)
    {
        if (script.Cue?.Method != method) return;
        // Any other call than the first from the cue's statement meets the same draws again.
        if (script.Cue.Place is null || (script.Cue.Place == run.Place && run.Visit != _cue)) OpenScene();
        else _draws = 0;
    }

    private void OpenScene()
    {
        if (SceneIndex + 1 == script.Scenes.Length) run.Halt("script-ended");
        (SceneIndex, _draws, _answers, _cue) = (SceneIndex + 1, 0, 0, run.Visit);
        run.Record(new Cued());
    }
}
