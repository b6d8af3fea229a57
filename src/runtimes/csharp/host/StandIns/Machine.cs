// The clock, waiting and leaving: nothing of the real machine may reach a verdict.

using System.Diagnostics.CodeAnalysis;

namespace RaadlabStandIns;

public static class DateTime
{
    public static System.DateTime Now => Execution.Current.ReadClock();
    public static System.DateTime UtcNow => Now;
    public static System.DateTime Today => Now.Date;
}

public static class DateTimeOffset
{
    public static System.DateTimeOffset Now => new(DateTime.Now, TimeSpan.Zero);
    public static System.DateTimeOffset UtcNow => Now;
}

[SuppressMessage("Naming", "CA1720", Justification = "A stand-in is found by its name.")]
public static class Guid
{
    public static System.Guid NewGuid() => Execution.Current.NewGuid();
}

public static class Environment
{
    public static int TickCount => (int)DateTime.Now.TimeOfDay.TotalMilliseconds;
    public static long TickCount64 => TickCount;

    [DoesNotReturn]
    public static void Exit(int exitCode) => Execution.Current.Halt("exit");
}

public static class Thread
{
    public static void Sleep(int millisecondsTimeout) => Sleep(TimeSpan.FromMilliseconds(millisecondsTimeout));
    public static void Sleep(TimeSpan timeout) => Execution.Current.Sleep(timeout);
}

public static class Task
{
    public static System.Threading.Tasks.Task Delay(int millisecondsDelay) => Delay(TimeSpan.FromMilliseconds(millisecondsDelay));

    public static System.Threading.Tasks.Task Delay(TimeSpan delay)
    {
        Thread.Sleep(delay);
        return System.Threading.Tasks.Task.CompletedTask;
    }
}
