namespace RaadlabStandIns;

/// <summary>Takes every draw from the run. `Shuffle` and `GetItems` end in these methods too.</summary>
public sealed class Random : System.Random
{
    private const int ByteValues = 256;

    public static new System.Random Shared { get; } = new Random();

    /// <summary>One serves for all, since it keeps nothing.</summary>
    public static System.Random Create() => Shared;

    public static System.Random Create(int seed) => Execution.Current.Seed(seed);

    public override int Next() => Next(int.MaxValue);
    public override int Next(int maxValue) => Next(0, maxValue);
    public override int Next(int minValue, int maxValue) => (int)NextInt64(minValue, maxValue);
    public override long NextInt64() => NextInt64(long.MaxValue);
    public override long NextInt64(long maxValue) => NextInt64(0, maxValue);

    public override long NextInt64(long minValue, long maxValue)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan(minValue, maxValue);
        return minValue + Execution.Current.Choose(Math.Max(1, maxValue - minValue));
    }

    public override double NextDouble() => Execution.Current.Fraction();
    public override float NextSingle() => Math.Min((float)NextDouble(), MathF.BitDecrement(1));
    public override void NextBytes(byte[] buffer) => NextBytes(buffer.AsSpan());

    public override void NextBytes(Span<byte> buffer)
    {
        foreach (ref var value in buffer) value = (byte)Next(ByteValues);
    }

    protected override double Sample() => NextDouble();
}

public static class RandomNumberGenerator
{
    public static int GetInt32(int toExclusive) => Random.Shared.Next(toExclusive);
    public static int GetInt32(int fromInclusive, int toExclusive) => Random.Shared.Next(fromInclusive, toExclusive);
}
