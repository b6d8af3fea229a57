using System.Collections;
using System.Text;

namespace Raadlab.Running;

/// <summary>The static fields of a program and all that they hold, to be put back in place.</summary>
internal sealed class Snapshot
{
    private readonly List<(object? Owner, FieldInfo Field, object? Value)> _fields = [];
    private readonly List<(Array Array, Array Copy)> _arrays = [];
    private readonly HashSet<object> _seen = new(ReferenceEqualityComparer.Instance);
    private readonly Stack<object?> _waiting = new();
    private readonly Assembly _program;

    public Snapshot(Assembly program, object? owner = null)
    {
        _program = program;
        // The compiler's own classes only cache delegates and constants.
        foreach (var type in program.GetTypes().Where(type => !type.Name.StartsWith('<')))
        {
            foreach (var field in type.GetFields(Subject.AnyMember).Where(one => one is { IsStatic: true, IsLiteral: false }))
            {
                if (type.ContainsGenericParameters) IsComplete = false;
                else KeepStatic(field);
            }
        }
        _waiting.Push(owner);
        while (_waiting.TryPop(out var value)) Walk(value);
    }

    /// <summary>False if there is state that it cannot put back.</summary>
    public bool IsComplete { get; private set; } = true;

    public bool HasChanged =>
        _fields.Any(one => !Same(one.Value, one.Field.GetValue(one.Owner)))
        || _arrays.Any(one => !Items(one.Array).Zip(Items(one.Copy), Same).All(isSame => isSame));

    public void Restore()
    {
        foreach (var (owner, field, value) in _fields) field.SetValue(owner, value);
        foreach (var (array, copy) in _arrays) Array.Copy(copy, array, copy.Length);
    }

    /// <summary>Never by the student's own `Equals`.</summary>
    private static bool Same(object? a, object? b) =>
        a is ValueType && b is ValueType && a.GetType().IsCollectible
            ? FieldsOf(a.GetType()).All(field => Same(field.GetValue(a), field.GetValue(b)))
            : a is ValueType or string ? a.Equals(b) : ReferenceEquals(a, b);

    private static IEnumerable<object?> Items(Array array) => array.Cast<object?>();

    private static IEnumerable<FieldInfo> FieldsOf(Type? type) =>
        type is null ? [] : type.GetFields(Subject.AnyMember & ~BindingFlags.Static).Concat(FieldsOf(type.BaseType));

    /// <summary>A class whose start goes wrong has no fields to read. Whoever uses it meets the error.</summary>
    private void KeepStatic(FieldInfo field)
    {
        try
        {
            Keep(null, field);
        }
        catch (Exception error) when (error is TypeInitializationException or TargetInvocationException)
        {
            IsComplete = false;
        }
    }

    private void Keep(object? owner, FieldInfo field)
    {
        var value = field.GetValue(owner);
        if (!field.IsInitOnly) _fields.Add((owner, field, value));
        _waiting.Push(value);
    }

    private void Walk(object? value)
    {
        if (value is null or string or Random or IFormatProvider || value.GetType().IsPrimitive || !_seen.Add(value)) return;
        if (value is Array array)
        {
            _arrays.Add((array, (Array)array.Clone()));
            if (array.GetType().GetElementType()!.IsPrimitive) return;
            foreach (var item in array) _waiting.Push(item);
        }
        else if (value is ValueType or IEnumerable or StringBuilder || value.GetType().Assembly == _program)
        {
            foreach (var field in FieldsOf(value.GetType())) Keep(value, field);
        }
        else if (value is Delegate function)
        {
            _waiting.Push(function.Target);
        }
        else
        {
            IsComplete = false;
        }
    }
}
