using System.IO;

namespace Raadlab.Compiling;

/// <summary>A program with our probes in it. A probe's number is its index in `Sites`.</summary>
internal sealed record Compiled(
    byte[] Image,
    IReadOnlyList<Place> Sites,
    IReadOnlyList<WatchedMethod> Methods,
    IReadOnlyList<Fact> Facts,
    bool HasLateStatics);

internal sealed class Compiler
{
    /// <summary>The name of a program's assembly.</summary>
    public const string Submission = nameof(Submission);

    /// <summary>Those of a new console project.</summary>
    private const string ImplicitUsings = """
        global using global::System;
        global using global::System.Collections.Generic;
        global using global::System.IO;
        global using global::System.Linq;
        global using global::System.Net.Http;
        global using global::System.Threading;
        global using global::System.Threading.Tasks;
        """;

    /// <summary>A student may have a newer SDK than the teacher.</summary>
    public static readonly CSharpParseOptions Language = new(LanguageVersion.Preview);
    private static readonly string[] UnknownNamespace = ["CS0234", "CS0246"];

    private readonly CSharpCompilation _empty;

    public Compiler(string referenceFolder)
    {
        // Unsafe code compiles, so that it can be refused by name instead of failing.
        var options = new CSharpCompilationOptions(
            OutputKind.ConsoleApplication, allowUnsafe: true, concurrentBuild: false);
        _empty = CSharpCompilation.Create(
            Submission,
            [CSharpSyntaxTree.ParseText(ImplicitUsings, Language)],
            Directory.GetFiles(referenceFolder, "*.dll").Select(path => MetadataReference.CreateFromFile(path)),
            options);
        WithHost = _empty.AddReferences(MetadataReference.CreateFromFile(typeof(Compiler).Assembly.Location));
        // Roslyn shares the symbols of references for as long as one compilation holds them.
        _ = (_empty.Assembly, WithHost.Assembly);
    }

    /// <summary>Only rewritten code gets to see the host, so a student cannot call it.</summary>
    public CSharpCompilation WithHost { get; }

    public static SyntaxTree Parse(string text, int file) => CSharpSyntaxTree.ParseText(text, Language, Place.PathOf(file));

    /// <exception cref="RefusalException">The program does not compile, or may not run.</exception>
    public Compiled Compile(string[] files, Dictionary<string, string> watched)
    {
        var models = Bind(files);
        foreach (var model in models) Guard.Check(model);

        var (watches, steps) = (new Watches(models, watched), new Steps());
        var image = Emit(models, Redirects.Apply, Indexes.Report, Bodies.AsBlock, steps.Count, watches.Apply);
        return new Compiled(
            image, steps.Sites, watches.Methods, [.. models.SelectMany(Outline.Of)], models.Any(Outline.HasLateStatics));
    }

    /// <summary>It prints and draws as a student's program does, but its steps do not count.</summary>
    public Assembly CompileModel(string source) => Assembly.Load(Emit(Bind([source]), Redirects.Apply));

    /// <exception cref="RefusalException">The program does not compile.</exception>
    public SemanticModel[] Bind(string[] files, bool needsEntry = true)
    {
        var trees = files.Select(Parse).ToList();
        var compilation = _empty.AddSyntaxTrees(trees);
        if (!needsEntry && compilation.GetEntryPoint(default) is null)
            compilation = compilation.WithOptions(compilation.Options.WithOutputKind(OutputKind.DynamicallyLinkedLibrary));
        // After a slip in the syntax, the other errors are mostly its echoes.
        var errors = Errors(compilation.GetParseDiagnostics());
        if (errors.Count == 0) errors = Errors(compilation.GetDiagnostics());

        if (errors.Select(MissingLibrary).FirstOrDefault(name => name is not null) is { } library)
            throw new RefusalException("missing-library", library, library.ToString());
        if (errors is [var first, ..]) throw new RefusalException(Refusal.Of(first));
        return [.. trees.Select(tree => compilation.GetSemanticModel(tree))];
    }

    public static List<SyntaxTree> Rewritten(IEnumerable<SemanticModel> models, Rewrite[] rewrites) =>
        [.. models.Select(model => model.SyntaxTree.WithRootAndOptions(
            new Rewriter(model, rewrites).Visit(model.SyntaxTree.GetRoot())!, Language))];

    /// <exception cref="RefusalException">Our rewriting has broken it.</exception>
    public static byte[] ImageOf(Compilation rewritten)
    {
        using var image = new MemoryStream();
        var emitted = rewritten.Emit(image);
        if (emitted.Success) return image.ToArray();
        throw new RefusalException(new Refusal("cannot-observe", null, Errors(emitted.Diagnostics)[0].ToString()));
    }

    public static List<Diagnostic> Errors(IEnumerable<Diagnostic> diagnostics) =>
        [.. diagnostics
            .Where(one => one.Severity == DiagnosticSeverity.Error)
            .OrderBy(one => Place.Of(one.Location)?.File ?? int.MaxValue)
            .ThenBy(one => one.Location.SourceSpan.Start)];

    private byte[] Emit(SemanticModel[] models, params Rewrite[] rewrites) =>
        ImageOf(WithHost.AddSyntaxTrees(Rewritten(models, rewrites)));

    /// <summary>A `using` of something unknown may work on the student's machine.</summary>
    private static TypeSyntax? MissingLibrary(Diagnostic error) =>
        UnknownNamespace.Contains(error.Id)
            ? error.Location.SourceTree?.GetRoot().FindNode(error.Location.SourceSpan)
                .FirstAncestorOrSelf<UsingDirectiveSyntax>()?.NamespaceOrType
            : null;
}
