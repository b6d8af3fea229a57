using System.Text;
using System.Text.RegularExpressions;

namespace Raadlab.Cases;

/// <summary>What one run shows, and what is typed.</summary>
internal abstract class Screen
{
    private const int Room = 200_000;

    /// <summary>Such as "Press any key", as the last line.</summary>
    private static readonly Regex PausePrompt =
        new(@"(?<=^|\n)[^\p{L}\n]*(press|hit|druk|duw)\b.*(key|enter|return|toets|knop).*\s*\z", RegexOptions.IgnoreCase);

    public bool IsFull => Shown.Length > Room;
    public bool IsAtLineStart => Shown.Length == 0 || Shown[^1] is '\n' or Dialogue.NextScreen;
    public abstract string Text { get; }
    /// <summary>How many have been asked for, idle questions aside.</summary>
    public int Answers { get; protected set; }

    protected StringBuilder Shown { get; } = new();
    /// <summary>Where in `Shown` the text since the last answer starts.</summary>
    protected int Start { get; set; }
    protected string SinceAnswer => Shown.ToString(Start, Shown.Length - Start);

    public abstract void Show(string text, CaseRun run);

    /// <summary>Null when there is no more to type.</summary>
    public abstract string? Answer(CaseRun run);

    /// <summary>A pause is no part of the task, and neither is the line that asks for it.</summary>
    public virtual void Pause()
    {
        if (!IsFull && PausePrompt.Match(SinceAnswer) is { Success: true } prompt) Shown.Length = Start + prompt.Index;
        Start = Shown.Length;
    }
}
