namespace Raadlab.Running;

/// <summary>The model solution, whose static methods stand in for faulty ones of a student.</summary>
internal sealed class Model(Assembly assembly)
{
    /// <summary>The student's arguments may come in any order. Null if they are not of the kinds that the model takes.</summary>
    public double? Call(string name, object?[] args)
    {
        var method = assembly.EntryPoint!.DeclaringType!.GetMethod(name, Subject.AnyMember)!;
        object?[] fitted =
            [.. method.GetParameters().Select(one => args.Select(arg => As(one.ParameterType, arg)).FirstOrDefault(fit => fit is not null))];
        if (fitted.Contains(null)) return null;
        try
        {
            return Values.Plain(Values.Invoke(method, null, fitted)) as double? ?? double.NaN;
        }
        // Arrays of unequal length do not fit either.
        catch (IndexOutOfRangeException)
        {
            return null;
        }
    }

    private static object? As(Type type, object? value)
    {
        try
        {
            return JsonSerializer.SerializeToElement(value).Deserialize(type);
        }
        catch (JsonException)
        {
            return null;
        }
    }
}
