using System.IO;
using System.Runtime.Loader;

namespace Raadlab.Cases;

/// <summary>Where a name or a keyword first stands.</summary>
internal sealed record Mention(string Name, Place Place);

/// <summary>A case as it fits one program: what it uses of it, or why it does not compile against it.</summary>
internal sealed record Fit(IReadOnlyList<Header> Headers, Refusal? Refusal = null);

/// <summary>With `holds` on a value, `Run` gives that value and the question as a pair.</summary>
internal sealed record CaseCode(Func<object?> Run, Func<string, double[], bool>? Holds, Func<string, double[], object?>? Reply);

/// <summary>A program that is loaded once, to run cases on. Those are compiled apart, so that each fails alone.</summary>
internal sealed class Work : IDisposable
{
    /// <summary>The file of a place that lies in a case.</summary>
    public const int InCase = -1;

    private const string CaseAssembly = "RaadlabCases";
    private const string ClassPrefix = "RaadlabCase";

    private readonly Compiler _compiler;
    private readonly Steps _steps = new();
    private readonly CSharpCompilation _program;
    private readonly Assembly _assembly;
    private readonly List<AssemblyLoadContext> _contexts = [];
    private readonly Dictionary<CaseText, Fit> _fits = [];
    private readonly Dictionary<CaseText, CaseCode> _codes = [];
    private readonly HashSet<(Place?, string Type)> _throws = [];

    /// <exception cref="RefusalException">The program does not compile, or may not run.</exception>
    public Work(Compiler compiler, string[] files)
    {
        _compiler = compiler;
        var models = compiler.Bind(files, needsEntry: false);
        foreach (var model in models) Guard.Check(model);
        var written = models[0].Compilation;
        var locals = new Locals(written);
        Definitions = [.. Headers.DefinedIn(written, locals)];
        Mentions = [.. models.SelectMany(MentionsIn).DistinctBy(one => one.Name)];
        var pauses = models.SelectMany(PausesIn).ToList();
        var last = Entry.StatementsOf(written).LastOrDefault(one => one is not LocalFunctionStatementSyntax);
        ClosingPause = pauses.Any(pause => pause.Parent == last) ? Place.Of(last!) : null;
        Pauses = [.. pauses.Where(pause => pause.Parent != last).Select(pause => Place.Of(pause)).Distinct()];

        var friend = Compiler.Parse($"[assembly: global::System.Runtime.CompilerServices.InternalsVisibleTo(\"{CaseAssembly}\")]", InCase);
        _program = compiler.WithHost.WithOptions((CSharpCompilationOptions)written.Options)
            .AddSyntaxTrees(Rewritten(models, Assignments.Report, Access.Open, Statics.Apply, locals.Apply).Append(friend));
        _assembly = Load(_program);
    }

    public IReadOnlyList<Definition> Definitions { get; }
    public IReadOnlyList<Mention> Mentions { get; }
    /// <summary>A read as the last statement, which only keeps the window open.</summary>
    public Place? ClosingPause { get; }
    /// <summary>Where else it throws away what is typed.</summary>
    public IReadOnlyList<Place> Pauses { get; }
    public bool HasEntry => _assembly.EntryPoint is not null;
    public IReadOnlyList<Place> Sites => _steps.Sites;
    public IReadOnlyList<int> Loops => _steps.Loops;

    /// <summary>Whether the statement there throws such an exception on purpose.</summary>
    public bool ThrowsAt(Place? place, string type) => _throws.Contains((place, type));

    /// <summary>Compiling many cases takes hardly longer than one.</summary>
    public List<Fit> Prepare(IReadOnlyList<CaseText> cases)
    {
        var fresh = cases.Distinct().Where(one => !_fits.ContainsKey(one)).ToList();
        foreach (var whole in fresh.Where(one => one is { Code: "", Holds: null, Reply: null }))
            (_fits[whole], _codes[whole]) = (new Fit([]), new CaseCode(Start, null, null));
        Compile([.. fresh.Where(one => !_fits.ContainsKey(one))]);
        return [.. cases.Select(one => _fits[one])];
    }

    /// <exception cref="RefusalException">It does not fit.</exception>
    public CaseCode CodeOf(CaseText one) => Prepare([one])[0].Refusal is { } refusal ? throw new RefusalException(refusal) : _codes[one];

    public void Dispose() => _contexts.ForEach(context => context.Unload());

    private static IEnumerable<Mention> MentionsIn(SemanticModel model) =>
        from token in model.SyntaxTree.GetRoot().DescendantTokens()
        where token.IsKind(SyntaxKind.IdentifierToken) || SyntaxFacts.IsKeywordKind(token.Kind())
        select new Mention(token.ValueText, Place.Of(token));

    private static IEnumerable<InvocationExpressionSyntax> PausesIn(SemanticModel model) =>
        model.SyntaxTree.GetRoot().DescendantNodes().OfType<InvocationExpressionSyntax>().Where(call => Redirects.IsPause(model, call));

    private static Fit FitOf(SemanticModel model)
    {
        try
        {
            var errors = Compiler.Errors(model.SyntaxTree.GetDiagnostics()).Concat(Compiler.Errors(model.GetDiagnostics()));
            if (errors.FirstOrDefault() is { } first) return new Fit([], Refusal.Of(first));
            Guard.Check(model);
            return new Fit([.. Headers.UsedIn(model)]);
        }
        catch (RefusalException refused)
        {
            return new Fit([], refused.Refusal);
        }
    }

    private void Compile(CaseText[] cases)
    {
        if (cases.Length == 0) return;
        var beside = _compiler.WithHost.WithAssemblyName(CaseAssembly)
            .WithOptions(_program.Options.WithOutputKind(OutputKind.DynamicallyLinkedLibrary))
            .AddReferences(_program.ToMetadataReference())
            .AddSyntaxTrees(CaseText.Helpers);
        var trees = cases.Select((one, at) => Compiler.Parse(one.AsClass($"{ClassPrefix}{at}", _program), InCase)).ToList();
        var all = beside.AddSyntaxTrees(trees);
        var models = trees.Select(tree => all.GetSemanticModel(tree)).ToList();
        var fits = models.Select(FitOf).ToList();
        var types = Load(all.RemoveSyntaxTrees(trees).AddSyntaxTrees(Rewritten(models.Where((_, at) => fits[at].Refusal is null)))).GetTypes();
        for (var at = 0; at < cases.Length; at++)
        {
            _fits[cases[at]] = fits[at];
            if (Array.Find(types, type => type.Name == $"{ClassPrefix}{at}") is { } type) _codes[cases[at]] = CodeIn(type, cases[at]);
        }
    }

    private CaseCode CodeIn(Type type, CaseText one)
    {
        T? Find<T>(string name) where T : Delegate => type.GetMethod(name, Subject.AnyMember)?.CreateDelegate<T>();
        return new CaseCode(
            one.Code == "" ? Start : Find<Func<object?>>("RaadlabRun")!,
            Find<Func<string, double[], bool>>("RaadlabHolds"),
            Find<Func<string, double[], object?>>("RaadlabReply"));
    }

    private object? Start()
    {
        var main = _assembly.EntryPoint!;
        return Values.Invoke(main, null, main.GetParameters().Length == 0 ? [] : [Array.Empty<string>()]);
    }

    private List<SyntaxTree> Rewritten(IEnumerable<SemanticModel> models, params Rewrite[] more) =>
        Compiler.Rewritten(models, [NoteThrow, Redirects.Apply, Bodies.AsBlock, _steps.Count, .. more]);

    private SyntaxNode NoteThrow(SemanticModel model, SyntaxNode original, SyntaxNode node)
    {
        var type = original switch
        {
            ExpressionSyntax { Parent: ThrowStatementSyntax or ThrowExpressionSyntax } => model.GetTypeInfo(original).Type,
            IdentifierNameSyntax name when name.Identifier.Text.StartsWith("ThrowIf", StringComparison.Ordinal) =>
                model.GetSymbolInfo(name).Symbol?.ContainingType,
            _ => null,
        };
        if (type is not null && original.Ancestors().FirstOrDefault(one => one is StatementSyntax or ArrowExpressionClauseSyntax) is { } statement)
            _throws.Add((Place.Of(statement), type.Name));
        return node;
    }

    private Assembly Load(Compilation compilation)
    {
        var image = Compiler.ImageOf(compilation);
        _contexts.Add(new Context(_assembly));
        return _contexts[^1].LoadFromStream(new MemoryStream(image));
    }

    private sealed class Context(Assembly? work) : AssemblyLoadContext(isCollectible: true)
    {
        protected override Assembly? Load(AssemblyName assemblyName) => assemblyName.Name == Compiler.Submission ? work : null;
    }
}
