using System.Text.Json.Serialization;

namespace Raadlab.Running;

/// <summary>What a run did, in order, and how it ended.</summary>
internal sealed record Trace(IReadOnlyList<Happening> Events, Ending Ending);

/// <summary>`IsOldGround` says that the statement at `Place` had also run in an earlier scene.</summary>
internal sealed record Ending(string Kind, Place? Place, bool IsOldGround, string? Error = null, string? Message = null);

[JsonPolymorphic(TypeDiscriminatorPropertyName = "kind")]
[JsonDerivedType(typeof(Printed), "print")]
[JsonDerivedType(typeof(Asked), "ask")]
[JsonDerivedType(typeof(Paused), "pause")]
[JsonDerivedType(typeof(Drew), "draw")]
[JsonDerivedType(typeof(Seeded), "seed")]
[JsonDerivedType(typeof(ReadClock), "clock")]
[JsonDerivedType(typeof(Missed), "miss")]
[JsonDerivedType(typeof(Called), "call")]
[JsonDerivedType(typeof(Returned), "return")]
[JsonDerivedType(typeof(Cued), "scene")]
internal abstract record Happening
{
    public Place? Place { get; set; }
}

internal sealed record Printed(string Text, string Colour) : Happening;

internal sealed record Asked(string Answer) : Happening;

internal sealed record Paused : Happening;

/// <summary>`Count` is the number of possible results: 0 for a fraction.</summary>
internal sealed record Drew(double Share, double Count) : Happening;

internal sealed record Seeded(int Seed) : Happening;

internal sealed record ReadClock : Happening;

/// <summary>An index outside an array.</summary>
internal sealed record Missed(int Index, int Length) : Happening;

internal sealed record Called(string Method, object?[] Args) : Happening;

internal sealed record Returned(string Method, object? Value) : Happening;

internal sealed record Cued : Happening;
