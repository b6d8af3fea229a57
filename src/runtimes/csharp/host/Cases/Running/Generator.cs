namespace Raadlab.Cases;

/// <summary>SplitMix64, seeded by a text. .NET's own seeded generator is too weak for the promises of sampling.</summary>
internal sealed class Generator(string seed)
{
    private const ulong Gamma = 0x9E3779B97F4A7C15;

    private ulong _state = seed.Aggregate(Gamma, (state, letter) => Mixed(state + Gamma + letter));

    public long Choose(long count) => (long)Math.BigMul(Next(), (ulong)count, out _);

    public double Fraction() => (Next() >> 11) / (double)(1L << 53);

    private static ulong Mixed(ulong bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    private ulong Next() => Mixed(_state += Gamma);
}
