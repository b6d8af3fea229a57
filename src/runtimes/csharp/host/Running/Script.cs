namespace Raadlab.Running;

/// <summary>
/// What a program meets in a run. It begins in the first scene, and each cue opens the next.
/// The methods that `StandIns` names give way to those of the model solution.
/// </summary>
internal sealed record Script(Scene[] Scenes, Cue? Cue, string[] StandIns)
{
    public static readonly Script Empty = new([new Scene([], [])], null, []);
}

/// <summary>A draw is a share from 0 to 1 of its range. Further draws come from a fixed seed.</summary>
internal sealed record Scene(double[] Draws, string[] Answers);

/// <summary>
/// A call of `Method`, from `Place` if that is given. Without a method, a draw beyond those of the scene.
/// </summary>
internal sealed record Cue(string? Method, Place? Place);
