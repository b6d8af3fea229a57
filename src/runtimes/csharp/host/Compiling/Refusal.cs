using System.Globalization;

namespace Raadlab.Compiling;

/// <summary>Why a program is not run. `Code` is the compiler's, such as CS1002.</summary>
internal sealed record Refusal(string Kind, Place? Place, string Text, string? Code = null)
{
    public static Refusal Of(Diagnostic error) =>
        new("compile-error", Place.Of(error.Location), error.GetMessage(CultureInfo.InvariantCulture), error.Id);
}

internal sealed class RefusalException(Refusal refusal) : Exception(refusal.Text)
{
    public RefusalException(string kind, SyntaxNodeOrToken code, string text)
        : this(new Refusal(kind, Place.Of(code), text))
    {
    }

    public Refusal Refusal => refusal;
}
