namespace Raadlab.Cases;

/// <summary>A teacher's case. Without `Code` it is the whole program. `IsValue` says that its value is the outcome.</summary>
internal sealed record CaseText(string Code, bool IsValue, string? Holds, string? Reply)
{
    private const string Libraries =
        "using System.Globalization; using System.Numerics; using System.Text; using System.Text.RegularExpressions;";

    /// <summary>What all cases call. Whether a call gives a value depends on the work, so the compiler chooses.</summary>
    public static readonly SyntaxTree Helpers = Compiler.Parse("""
        static class RaadlabHelp
        {
            public static object Value<T>(System.Func<T> code) => code();
            public static object Value(System.Action code) { code(); return null; }
            public static object Held<T>(T value, System.Func<T, bool> holds) => ((object)value, (System.Func<bool>)(() => holds(value)));
        }
        """, Work.InCase);

    /// <summary>As a class with this name, whose lines are those of the code.</summary>
    public string AsClass(string name, Compilation work)
    {
        var names = SyntaxFactory.ParseTokens($"{Code}\n{Holds}\n{Reply}")
            .SelectMany(token => token.IsKind(SyntaxKind.InterpolatedStringToken) ? SyntaxFactory.ParseExpression(token.Text).DescendantTokens() : [token])
            .Select(token => token.ValueText).ToHashSet();
        var scopes = Access.UsingsFor(names, work);
        var (statements, value) = Split();
        var result = IsValue && Holds is not null
            ? $"RaadlabHelp.Held({value ?? "(object)null"}\n, result => {Holds}\n)"
            : value is null ? "null" : $"RaadlabHelp.Value(() => {value}\n)";
        return $$"""
            {{Libraries}} {{string.Concat(scopes.Select(usings => $"namespace {name}Scope {{ {usings} "))}} static class {{name}} { static object RaadlabRun() { {{statements}} return {{result}}; }
            {{(IsValue || Holds is null ? "" : $"static bool RaadlabHolds(string result, double[] numbers) => {Holds}\n;")}}
            {{(Reply is null ? "" : $"static object RaadlabReply(string screen, double[] numbers) => {Reply}\n;")}}
            } {{new string('}', scopes.Count)}}
            """;
    }

    /// <summary>The statements, and the expression after them. A semicolon at the end makes no difference.</summary>
    private (string Statements, string? Value) Split()
    {
        var block = (BlockSyntax)SyntaxFactory.ParseStatement($"{{{Code}\n;}}", options: Compiler.Language);
        var last = block.Statements.LastOrDefault(one => one is not EmptyStatementSyntax);
        if (last is not null && last.SpanStart <= Code.Length)
        {
            var (start, end) = (last.SpanStart - 1, Math.Min(last.GetLastToken().SpanStart - 1, Code.Length));
            var value = Code[start..Math.Max(start, end)];
            if (last is ExpressionStatementSyntax || !SyntaxFactory.ParseExpression(value, options: Compiler.Language).ContainsDiagnostics)
                return (Code[..start], value);
        }
        return ($"{Code}\n;", null);
    }
}
