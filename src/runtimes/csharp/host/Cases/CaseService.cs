namespace Raadlab.Cases;

internal sealed record OpenOrder(string[] Files);

/// <summary>What the judge of own assignments can ask. Its side is in `assignments/own/languages/csharp/`.</summary>
internal sealed class CaseService(Compiler compiler) : IDisposable
{
    private Work? _work;

    private Work Work => _work ?? throw new InvalidOperationException("Nothing is open.");

    public void WarmUp()
    {
        Open(new OpenOrder(["Console.WriteLine($\"{Draw()}\"); static int Draw() => new Random().Next();"]));
        Fit([new CaseText("Draw()", true, null, null)]);
    }

    public object Open(OpenOrder order) => OrRefusal(() =>
    {
        Dispose();
        _work = new Work(compiler, order.Files);
        return new { kind = "ready", Work.Definitions, Work.Mentions, Work.HasEntry, Work.Pauses, Work.ClosingPause };
    });

    public object Fit(CaseText[] cases) => OrRefusal(() => Work.Prepare(cases));

    public object Walk(BatchOrder order) => OrRefusal(() => new Batch(Work, order).Walk());

    public object Sample(BatchOrder order) => OrRefusal(() => new Batch(Work, order).Sample());

    public void Dispose()
    {
        _work?.Dispose();
        _work = null;
    }

    private static object OrRefusal(Func<object> answer)
    {
        try
        {
            return answer();
        }
        catch (RefusalException refused)
        {
            return refused.Refusal;
        }
    }
}
