namespace Raadlab.Running;

/// <summary>What a console remembers during a run.</summary>
internal sealed class Terminal
{
    private string? _colour;

    public (ConsoleColor Fore, ConsoleColor Back) Colours { get; private set; } = (ConsoleColor.Gray, ConsoleColor.Black);
    public int Row { get; set; }
    /// <summary>What is left of a line that is read a character at a time.</summary>
    public string Unread { get; set; } = "";
    /// <summary>Whether the program has just looked for a key, and found none.</summary>
    public bool IsAwaitingKey { get; set; }

    public string Colour => _colour ??= $"{Colours.Fore}/{Colours.Back}";

    public void Paint(ConsoleColor fore, ConsoleColor back) => (Colours, _colour) = ((fore, back), null);
}
