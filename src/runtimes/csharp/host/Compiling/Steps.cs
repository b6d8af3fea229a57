using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;
using static Raadlab.Compiling.Rewriter;

namespace Raadlab.Compiling;

/// <summary>Puts a probe before each statement and in each function, to count steps and know the line.</summary>
internal sealed class Steps
{
    public List<Place> Sites { get; } = [];
    /// <summary>The sites at which a loop goes round.</summary>
    public List<int> Loops { get; } = [];

    public SyntaxNode Count(SemanticModel _, SyntaxNode original, SyntaxNode node)
    {
        node = (original, node) switch
        {
            (BlockSyntax was, BlockSyntax block) => block.WithStatements(Counted(was.Statements, block.Statements)),
            (SwitchSectionSyntax was, SwitchSectionSyntax section) =>
                section.WithStatements(Counted(was.Statements, section.Statements)),
            (CompilationUnitSyntax was, CompilationUnitSyntax file) =>
                file.WithMembers(List(was.Members.Zip(file.Members, Counted).SelectMany(members => members))),
            (_, CatchClauseSyntax clause) => Unable(clause),
            (EqualsValueClauseSyntax was, EqualsValueClauseSyntax start) => Placed(was, start),
            (StatementSyntax was, StatementSyntax lone) when StandsAlone(was) => Block(Step(was), lone),
            _ => node,
        };
        // The test of a loop is a step too, or an empty loop would have none.
        if (original is StatementSyntax && node is BlockSyntax body && Outline.TestOfLoop(original.Parent) is { } test)
        {
            Loops.Add(Sites.Count);
            return body.AddStatements(Step(test));
        }
        return Bodies.IsFunction(original) || Bodies.ArrowOf(original) is not null ? Framed(original, node) : node;
    }

    /// <summary>As the body of `if (x) y();` does. A declaration after a label may not go into a block.</summary>
    private static bool StandsAlone(StatementSyntax statement) => statement.Parent switch
    {
        LabeledStatementSyntax => statement is GotoStatementSyntax,
        var parent => parent is (StatementSyntax and not BlockSyntax) or ElseClauseSyntax,
    };

    /// <summary>Once a run is halted, no `catch` may keep it going.</summary>
    private static CatchClauseSyntax Unable(CatchClauseSyntax clause)
    {
        var test = ParseExpression($"{Probe}.IsRunning");
        if (clause.Filter is { FilterExpression: var own })
            test = BinaryExpression(SyntaxKind.LogicalAndExpression, test, ParenthesizedExpression(own));
        return clause.WithFilter(CatchFilterClause(test));
    }

    /// <summary>The first value of a field or property is no statement, but what goes wrong in it has that line.</summary>
    private EqualsValueClauseSyntax Placed(EqualsValueClauseSyntax original, EqualsValueClauseSyntax start)
    {
        var type = original.Parent switch
        {
            PropertyDeclarationSyntax property => property.Type,
            { Parent.Parent: FieldDeclarationSyntax field } when !field.Modifiers.Any(SyntaxKind.ConstKeyword) => field.Declaration.Type,
            _ => null,
        };
        if (type is null) return start;
        var value = start.Value is InitializerExpressionSyntax items ? ArrayCreationExpression((ArrayTypeSyntax)((type as NullableTypeSyntax)?.ElementType ?? type), items) : start.Value;
        return start.WithValue(InvocationExpression(ParseExpression($"{Probe}.Back<{type}>"))
            .AddArgumentListArguments(Argument(ParseExpression($"{Probe}.Reach({SiteOf(original)})")), Argument(value)));
    }

    private SyntaxNode Framed(SyntaxNode original, SyntaxNode node)
    {
        var function = node is BasePropertyDeclarationSyntax property ? property.AccessorList!.Accessors[0] : node;
        if (Bodies.BlockOf(function) is not { } block) return node;
        var site = SiteOf(Bodies.ArrowOf(original) ?? original);
        return node.ReplaceNode(block, block.StartingWith($"using var raadlabFrame{site} = {Probe}.Enter({site});"));
    }

    private SyntaxList<StatementSyntax> Counted(SyntaxList<StatementSyntax> originals, SyntaxList<StatementSyntax> statements) =>
        List(originals.Zip(statements, Counted).SelectMany(counted => counted));

    private StatementSyntax[] Counted(StatementSyntax original, StatementSyntax statement) =>
        original.IsKind(SyntaxKind.LocalFunctionStatement) ? [statement] : [Step(original), statement];

    private MemberDeclarationSyntax[] Counted(MemberDeclarationSyntax original, MemberDeclarationSyntax member) =>
        original is GlobalStatementSyntax { Statement: not LocalFunctionStatementSyntax }
            ? [GlobalStatement(Step(original)), member]
            : [member];

    private StatementSyntax Step(SyntaxNodeOrToken code) => ParseStatement($"{Probe}.Step({SiteOf(code)});");

    private int SiteOf(SyntaxNodeOrToken code)
    {
        Sites.Add(Place.Of(code));
        return Sites.Count - 1;
    }
}
