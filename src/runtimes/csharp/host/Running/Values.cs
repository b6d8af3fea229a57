using System.Collections;
using System.Globalization;

namespace Raadlab.Running;

/// <summary>A program's values as plain data.</summary>
internal static class Values
{
    public static bool IsNumber(string type) =>
        type.TrimEnd('?') is "int" or "long" or "float" or "double" or "decimal";

    /// <summary>A truth value, a finite number or a list of those. Anything else is null.</summary>
    public static object? Plain(object? value) => value switch
    {
        bool => value,
        int or long or float or double or decimal =>
            Convert.ToDouble(value, CultureInfo.InvariantCulture) is var number && double.IsFinite(number) ? number : null,
        // A collection of the student's own would run their code.
        ICollection list when list is Array || list.GetType().Assembly == typeof(List<>).Assembly =>
            list.Cast<object?>().Select(item => item is ICollection ? null : Plain(item)).ToArray(),
        _ => null,
    };

    public static object? Invoke(MethodInfo method, object? owner, object?[] args) =>
        method.Invoke(owner, BindingFlags.DoNotWrapExceptions, null, args, null);
}
