using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;
using static Raadlab.Compiling.Rewriter;

namespace Raadlab.Compiling;

internal sealed record Parameter(string Type, object? Default);

/// <summary>`Name` is the role in which it is watched, or else empty. `Declared` is what the program calls it.</summary>
internal sealed record WatchedMethod(
    int Id, string Name, string Declared, Place Place, int LastLine, string Returns, Parameter[] Parameters, bool CapturesVariables);

/// <summary>
/// Lists all methods. Those that have a role, by their name in any letter case, report their calls and give way to a stand-in.
/// </summary>
internal sealed class Watches
{
    private readonly Dictionary<SyntaxNode, (int Id, IMethodSymbol Symbol)> _watched = [];
    private readonly List<Offer> _offers = [];

    public Watches(SemanticModel[] models, Dictionary<string, string> roles)
    {
        var functions =
            from model in models
            from node in model.SyntaxTree.GetRoot().DescendantNodes()
            where node is MethodDeclarationSyntax or LocalFunctionStatementSyntax
            let symbol = (IMethodSymbol)model.GetDeclaredSymbol(node)!
            where Bodies.BlockOf(node) is not null || Bodies.ArrowOf(node) is not null
            let role = roles.Keys.FirstOrDefault(role => roles[role].Equals(symbol.Name, StringComparison.OrdinalIgnoreCase))
            select (model, node, symbol, role);
        foreach (var (model, node, symbol, role) in functions)
        {
            var id = Methods.Count;
            var offer = role is not null && node is LocalFunctionStatementSyntax local ? new Offer(id, local, model) : null;
            if (offer is not null && !symbol.IsGenericMethod) _offers.Add(offer);
            if (role is not null) _watched[node] = (id, symbol);
            Methods.Add(new WatchedMethod(
                id,
                role ?? "",
                symbol.Name,
                Place.Of(symbol.Locations[0])!,
                Outline.LastLineOf(node),
                TypeName(symbol.ReturnType),
                [.. symbol.Parameters.Select(Describe)],
                offer?.CapturesVariables ?? false));
        }
    }

    public List<WatchedMethod> Methods { get; } = [];

    public SyntaxNode Apply(SemanticModel _, SyntaxNode original, SyntaxNode node)
    {
        node = _offers.Aggregate(node, (form, offer) => offer.Apply(original, form));
        return _watched.TryGetValue(original, out var method) ? Watched(node, method.Id, method.Symbol) : node;
    }

    private static SyntaxNode Watched(SyntaxNode function, int id, IMethodSymbol method)
    {
        var hasOwner = method is { IsStatic: false, MethodKind: MethodKind.Ordinary, ContainingType.IsRefLikeType: false };
        var args = method.Parameters.Select(one => IsByValue(one) ? $"@{one.Name}" : "null");
        List<string> opening =
        [
            $"using var raadlabCall{id} = {Probe}.Watch({id}, {(hasOwner ? "this" : "null")}, [{string.Join(", ", args)}]);",
        ];
        if (Values.IsNumber(TypeName(method.ReturnType)) && !method.ReturnsByRef && method.Parameters.All(IsByValue))
        {
            var type = TypeName(method.ReturnType);
            opening.Add($"if (raadlabCall{id}.GiveWay() is double raadlabValue{id}) return ({type})raadlabValue{id};");
            function = function.ReplaceNodes(
                Bodies.OwnNodes(function).OfType<ReturnStatementSyntax>().Select(one => one.Expression!),
                (_, value) => InvocationExpression(
                    ParseExpression($"raadlabCall{id}.Returns<{type}>"), ArgumentList().AddArguments(Argument(value))));
        }
        var block = Bodies.BlockOf(function)!;
        function = function.ReplaceNode(block, block.StartingWith([.. opening]));
        var tag = AttributeList().AddAttributes(Attribute(
            ParseName($"{nameof(RaadlabStandIns)}.Watched"), ParseAttributeArgumentList($"({id})")));
        return function is LocalFunctionStatementSyntax local
            ? local.AddAttributeLists(tag)
            : ((MethodDeclarationSyntax)function).AddAttributeLists(tag);
    }

    private static bool IsByValue(IParameterSymbol parameter) =>
        parameter is { RefKind: RefKind.None, Type.IsRefLikeType: false };

    private static Parameter Describe(IParameterSymbol parameter) => new(
        parameter.RefKind is RefKind.Ref or RefKind.Out
            ? $"{(parameter.RefKind is RefKind.Ref ? "ref" : "out")} {TypeName(parameter.Type)}"
            : TypeName(parameter.Type),
        parameter.HasExplicitDefaultValue ? Values.Plain(parameter.ExplicitDefaultValue) ?? parameter.ExplicitDefaultValue?.ToString() : null);

    private static string TypeName(ITypeSymbol type) =>
        type.WithNullableAnnotation(NullableAnnotation.None).ToDisplayString(SymbolDisplayFormat.MinimallyQualifiedFormat);
}
