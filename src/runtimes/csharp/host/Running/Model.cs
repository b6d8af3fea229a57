namespace Raadlab.Running;

/// <summary>The model solution, whose static methods stand in for faulty ones of a student.</summary>
internal sealed class Model(Assembly assembly)
{
    /// <summary>Null if the student's arguments are not of the kinds that the model takes.</summary>
    public double? Call(string name, object?[] args)
    {
        var method = assembly.EntryPoint!.DeclaringType!.GetMethod(name, Subject.AnyMember)!;
        if (args.Length < method.GetParameters().Length) return null;
        try
        {
            var fitted = Values.ArgumentsFor(method, args.Select(one => JsonSerializer.SerializeToElement(one)));
            if (fitted.Contains(null)) return null;
            return Values.Plain(Values.Invoke(method, null, fitted)) as double? ?? double.NaN;
        }
        // Arrays of unequal length do not fit either.
        catch (Exception misfit) when (misfit is JsonException or IndexOutOfRangeException)
        {
            return null;
        }
    }
}
