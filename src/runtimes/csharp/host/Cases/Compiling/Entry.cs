namespace Raadlab.Cases;

/// <summary>Where a program starts: its `Main`, or its top-level statements. It may have neither.</summary>
internal static class Entry
{
    public static SyntaxNode? Of(Compilation program) =>
        program.GetEntryPoint(default)?.DeclaringSyntaxReferences[0].GetSyntax();

    public static List<StatementSyntax> StatementsOf(Compilation program) => Of(program) switch
    {
        CompilationUnitSyntax file => [.. file.Members.OfType<GlobalStatementSyntax>().Select(one => one.Statement)],
        MethodDeclarationSyntax { Body: { } body } => [.. body.Statements],
        _ => [],
    };
}
