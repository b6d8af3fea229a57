namespace Raadlab;

internal sealed record LoadOrder(string[] Files, Dictionary<string, string> Watched);

/// <summary>Each of the calls meets the program as the lead-in left it.</summary>
internal sealed record CallOrder(Script LeadIn, int Method, JsonElement[][] Calls);

/// <summary>With no samples, every path is walked. `After` has the draws of calls that come first.</summary>
internal sealed record TallyOrder(Script LeadIn, int Method, double[][] After, int Samples);

/// <summary>What Raadlab can ask. It holds one program at a time, and knows no exercise.</summary>
internal sealed class Service(Compiler compiler) : IDisposable
{
    private Model? _model;
    private Subject? _subject;

    private Subject Subject => _subject ?? throw new InvalidOperationException("Nothing is loaded.");

    /// <summary>Takes the model solution, whose methods may stand in for a student's.</summary>
    public void Start(string modelSource) => _model = new Model(compiler.CompileModel(modelSource));

    public object Load(LoadOrder order)
    {
        Dispose();
        try
        {
            var compiled = compiler.Compile(order.Files, order.Watched);
            _subject = new Subject(compiled, _model!);
            return new { kind = "ready", compiled.Methods, compiled.Facts };
        }
        catch (RefusalException refusal)
        {
            var (kind, place, text, code) = refusal.Refusal;
            return new { kind, place, text, code, repair = kind == "compile-error" ? Repair.Of(order.Files) : [] };
        }
    }

    public void Dispose()
    {
        _subject?.Dispose();
        _subject = null;
    }

    public Trace Run(Script script) => Subject.Run(script);

    public object? Call(CallOrder order) =>
        Subject.At(order.LeadIn, order.Method, call =>
            order.Calls.Select(args => call.Observe(args)).ToList());

    public object? Tally(TallyOrder order) =>
        Subject.At(order.LeadIn, order.Method, call =>
        {
            var earlier = order.After.Select(call.Advance).ToList();
            var tally = new Tally(call);
            return new { earlier, outcomes = order.Samples > 0 ? tally.Sample(order.Samples) : tally.Walk() };
        });
}
