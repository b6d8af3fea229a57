using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;

namespace Raadlab.Running;

/// <summary>A loaded program. Each run meets it as if it had just been started.</summary>
internal sealed class Subject : IDisposable
{
    public const BindingFlags AnyMember =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    private readonly Compiled _compiled;
    /// <summary>Putting the static fields back is far quicker than loading anew. Null where it is not the same.</summary>
    private readonly Snapshot? _untouched;
    private AssemblyLoadContext? _context;
    private Assembly _assembly;
    private (int Id, Action<object?> Take)? _trap;

    public Subject(Compiled compiled, Model model)
    {
        (_compiled, Model) = (compiled, model);
        _assembly = LoadAnew();
        var start = new Run(this, Script.Empty);
        Snapshot? snapshot = null;
        var trace = start.Perform(() => snapshot = new Snapshot(_assembly));
        var isQuiet = start.Steps == 0 && trace.Events.All(one => one is Seeded or ReadClock);
        if (isQuiet && !compiled.HasLateStatics && snapshot is { IsComplete: true }) _untouched = snapshot;
    }

    public Model Model { get; }
    public int ClockReadings { get; set; }
    public IReadOnlyList<Place> Sites => _compiled.Sites;
    /// <summary>The local functions that the program has offered in this run.</summary>
    public Dictionary<int, Delegate> Offers { get; } = [];

    public string NameOf(int method) => _compiled.Methods[method].Name;

    public Trace Run(Script script)
    {
        Offers.Clear();
        ClockReadings = 0;
        if (_untouched is null) _assembly = LoadAnew();
        else _untouched.Restore();
        var main = _assembly.EntryPoint!;
        object?[] args = main.GetParameters().Length == 0 ? [] : [Array.Empty<string>()];
        return new Run(this, script).Perform(() => Values.Invoke(main, null, args));
    }

    /// <summary>
    /// Runs the program until it first calls a method, and lends us that method there, with all that
    /// the program has set up for it. If the call never comes, we get it after the run.
    /// Null if the method needs variables that the run did not get to, or a class whose start went wrong.
    /// </summary>
    public object? At(Script leadIn, int id, Func<Callee, object> use)
    {
        object? result = null;
        _trap = (id, owner => result = Lend(id, owner, use));
        Run(leadIn);
        _trap = null;
        return result ?? Lend(id, null, use);
    }

    public void HearCall(int id, object? owner)
    {
        if (_trap is not { } trap || trap.Id != id) return;
        _trap = null;
        trap.Take(owner);
        Running.Run.Current.Halt("done");
    }

    public void Dispose() => _context?.Unload();

    private object? Lend(int id, object? owner, Func<Callee, object> use)
    {
        Callee? callee = null;
        // Making an object, or reading a static field, may run the student's code.
        new Run(this, Script.Empty).Perform(() => callee = Find(id, owner));
        var result = callee is null ? null : use(callee);
        return callee is { NeedsBrokenClass: false } ? result : null;
    }

    private Callee? Find(int id, object? owner)
    {
        if (Offers.TryGetValue(id, out var offered)) return new Callee(this, offered.Method, offered.Target);
        if (_compiled.Methods[id].CapturesVariables) return null;
        var method = _assembly.GetTypes().SelectMany(type => type.GetMethods(AnyMember))
            .First(one => one.GetCustomAttribute<RaadlabStandIns.WatchedAttribute>()?.Id == id);
        if (method.ContainsGenericParameters) return null;
        var type = method.DeclaringType!;
        if (!method.IsStatic && owner is null)
        {
            owner = type.GetConstructor(AnyMember & ~BindingFlags.Static, []) is { } constructor
                ? constructor.Invoke([])
                : RuntimeHelpers.GetUninitializedObject(type);
        }
        return new Callee(this, method, owner);
    }

    private Assembly LoadAnew()
    {
        _context?.Unload();
        _context = new AssemblyLoadContext(null, isCollectible: true);
        return _context.LoadFromStream(new MemoryStream(_compiled.Image));
    }
}
