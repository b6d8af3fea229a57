using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;

namespace Raadlab.Compiling;

/// <summary>
/// A local function can only be called together with the variables that it captures. So the program
/// offers it to us as a delegate, as soon as those exist.
/// </summary>
internal sealed class Offer
{
    private readonly SyntaxAnnotation _anchorMark = new();
    private readonly HashSet<SyntaxNode> _captured = [];
    private readonly StatementSyntax _offer;
    /// <summary>The last statement beside the function that declares something it captures.</summary>
    private readonly SyntaxNode? _anchor;
    private readonly SyntaxNode _scope;

    public Offer(int id, LocalFunctionStatementSyntax function, SemanticModel model)
    {
        _offer = ParseStatement($"{Rewriter.Probe}.Offer({id}, {function.Identifier.Text});");
        _scope = function.Parent is GlobalStatementSyntax global ? global.Parent! : function.Parent!;
        AddCaptured(function, model, []);
        _anchor = _scope.ChildNodes().LastOrDefault(statement =>
            !statement.Contains(function) && _captured.Any(statement.Contains));
    }

    public bool CapturesVariables => _captured.Count > 0;

    public SyntaxNode Apply(SyntaxNode original, SyntaxNode node)
    {
        // C# makes no delegate of a function whose variables may have no value yet.
        if (node is VariableDeclaratorSyntax { Initializer: null } variable && _captured.Contains(original))
            return variable.WithInitializer(EqualsValueClause(ParseExpression("default")));
        if (original == _anchor) return node.WithAdditionalAnnotations(_anchorMark);
        if (original != _scope) return node;

        int After<T>(SyntaxList<T> list) where T : SyntaxNode => list.IndexOf(one => one.HasAnnotation(_anchorMark)) + 1;
        return node switch
        {
            BlockSyntax block => block.WithStatements(block.Statements.Insert(After(block.Statements), _offer)),
            CompilationUnitSyntax file => file.WithMembers(file.Members.Insert(After(file.Members), GlobalStatement(_offer))),
            _ => node,
        };
    }

    private void AddCaptured(SyntaxNode function, SemanticModel model, HashSet<SyntaxNode> seen)
    {
        if (!seen.Add(function)) return;
        foreach (var name in function.DescendantNodes().OfType<IdentifierNameSyntax>())
        {
            var symbol = model.GetSymbolInfo(name).Symbol;
            if (symbol?.DeclaringSyntaxReferences.FirstOrDefault()?.GetSyntax() is not { } declared) continue;
            if (function.Contains(declared)) continue;
            if (declared is LocalFunctionStatementSyntax) AddCaptured(declared, model, seen);
            // The name of an argument is no use of the parameter.
            else if (symbol is ILocalSymbol { IsConst: false } or IParameterSymbol && name.Parent is not NameColonSyntax)
                _captured.Add(declared);
        }
    }
}
