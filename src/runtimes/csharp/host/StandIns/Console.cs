using System.Globalization;
using System.IO;
using System.Text;

namespace RaadlabStandIns;

/// <summary>The console of a run. Any member that is not here is refused by the guard.</summary>
public static class Console
{
    private static Terminal Terminal => Execution.Current.Terminal;

    public static TextWriter Out => new Writer();
    public static TextWriter Error => new Writer();
    public static TextReader In => new Reader();

    public static ConsoleColor ForegroundColor
    {
        get => Terminal.Colours.Fore;
        set => Terminal.Paint(value, BackgroundColor);
    }

    public static ConsoleColor BackgroundColor
    {
        get => Terminal.Colours.Back;
        set => Terminal.Paint(ForegroundColor, value);
    }

    /// <summary>No and yes in turn, so that a loop ends whether it waits for a key or drains them.</summary>
    public static bool KeyAvailable => !(Terminal.IsAwaitingKey = !Terminal.IsAwaitingKey);

    public static int CursorTop { get => Terminal.Row; set => SetCursorPosition(0, value); }
    public static int CursorLeft { get => 0; set => Write(' '); }

    // The window is always the same, whatever a program sets.
    public static string Title { get => ""; set { } }
    public static bool CursorVisible { get => true; set { } }
    public static Encoding InputEncoding { get => Encoding.UTF8; set { } }
    public static Encoding OutputEncoding { get => Encoding.UTF8; set { } }
    public static int WindowWidth { get => 120; set { } }
    public static int WindowHeight { get => 30; set { } }
    public static int BufferWidth { get => WindowWidth; set { } }
    public static int BufferHeight { get => 9001; set { } }
    public static bool IsInputRedirected => false;
    public static bool IsOutputRedirected => false;

    public static void Write(string? value)
    {
        var text = value?.Replace("\r", "") ?? "";
        Terminal.Row += text.AsSpan().Count('\n');
        Execution.Current.Print(text);
    }

    public static void Write<T>(T value) => Write(value?.ToString());
    public static void Write(char[] value) => Write(new string(value));
    public static void Write(string format, params object?[] args) => Write(string.Format(CultureInfo.CurrentCulture, format, args));

    public static void WriteLine() => Write("\n");
    public static void WriteLine(string? value) => Write($"{value}\n");
    public static void WriteLine<T>(T value) => WriteLine(value?.ToString());
    public static void WriteLine(char[] value) => WriteLine(new string(value));
    public static void WriteLine(string format, params object?[] args) => Write($"{format}\n", args);

    public static string ReadLine()
    {
        var line = Terminal.Unread == "" ? Execution.Current.Answer() : Terminal.Unread[..^1];
        Terminal.Unread = "";
        return line;
    }

    public static int Read()
    {
        var line = Terminal.Unread == "" ? $"{Execution.Current.Answer()}\n" : Terminal.Unread;
        Terminal.Unread = line[1..];
        return line[0];
    }

    public static ConsoleKeyInfo ReadKey(bool intercept = false)
    {
        Terminal.IsAwaitingKey = false;
        var typed = Execution.Current.Answer().FirstOrDefault('\r');
        // The keys for letters, digits and Enter have the codes of their characters.
        return new ConsoleKeyInfo(typed, (ConsoleKey)char.ToUpperInvariant(typed), char.IsUpper(typed), false, false);
    }

    /// <summary>In the place of a read whose result is thrown away.</summary>
    public static int Pause(bool intercept = false)
    {
        if (Terminal.Unread == "") Execution.Current.Pause();
        (Terminal.Unread, Terminal.IsAwaitingKey) = ("", false);
        return 0;
    }

    public static void SetCursorPosition(int left, int top)
    {
        Write(top == Terminal.Row ? " " : "\n");
        Terminal.Row = top;
    }

    /// <summary>What was shown is kept.</summary>
    public static void Clear()
    {
        Execution.Current.ClearScreen();
        Terminal.Row = 0;
    }

    public static (int Left, int Top) GetCursorPosition() => (CursorLeft, CursorTop);
    public static void ResetColor() => Terminal.Paint(ConsoleColor.Gray, ConsoleColor.Black);
    public static void Beep(int frequency = 0, int duration = 0) { }
    public static void SetWindowSize(int width, int height) { }
    public static void SetBufferSize(int width, int height) { }

    private sealed class Writer : TextWriter
    {
        public override Encoding Encoding => Encoding.UTF8;

        public override void Write(char value) => Console.Write(value);
    }

    private sealed class Reader : TextReader
    {
        public override int Read() => Console.Read();
    }
}
