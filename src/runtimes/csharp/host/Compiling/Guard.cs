namespace Raadlab.Compiling;

/// <summary>Refuses a program that uses more of .NET than computing, the console and chance.</summary>
internal static class Guard
{
    private static readonly HashSet<string> OpenNamespaces = Words("""
        System System.Collections System.Collections.Generic System.Collections.Immutable
        System.Collections.ObjectModel System.Diagnostics.CodeAnalysis System.Globalization System.Linq
        System.Numerics System.Text System.Text.RegularExpressions
        """);

    /// <summary>Types in those namespaces that reach further.</summary>
    private static readonly HashSet<string> ClosedTypes = Words("""
        Activator AppContext AppDomain Buffer Console Delegate EnumerableExecutor EnumerableQuery Environment GC
        ModuleHandle MulticastDelegate ParallelEnumerable Progress Queryable RuntimeFieldHandle
        RuntimeMethodHandle RuntimeTypeHandle TimeProvider Type TypedReference
        """);

    /// <summary>Harmless types and members, wherever they lie.</summary>
    private static readonly HashSet<string> Exceptions = Words("""
        Debug IOException StringReader StringWriter TextReader TextWriter
        Environment.NewLine MemberInfo.Name Type.Name
        Thread.CurrentCulture Thread.CurrentThread Thread.CurrentUICulture
        Task.CompletedTask Task.FromResult Task.GetAwaiter Task.Result Task.Wait TaskAwaiter.GetResult
        """);

    /// <exception cref="RefusalException">At the first thing that is not allowed.</exception>
    public static void Check(SemanticModel model)
    {
        var code = model.SyntaxTree.GetRoot().DescendantNodesAndTokens(node => !DescribesAssembly(node));
        foreach (var part in code)
        {
            var forbidden = part.AsNode() is { } node ? Forbidden(node, model) : Forbidden(part.AsToken());
            if (forbidden is not null) throw new RefusalException("not-allowed", part, forbidden);
        }
    }

    /// <summary>An older project has these in its AssemblyInfo.cs. They are never run.</summary>
    private static bool DescribesAssembly(SyntaxNode node) =>
        node is AttributeListSyntax { Target.Identifier.Text: "assembly" };

    private static string? Forbidden(SyntaxToken token) =>
        token.Kind() is SyntaxKind.UnsafeKeyword or SyntaxKind.ExternKeyword or SyntaxKind.StackAllocKeyword
            or SyntaxKind.MakeRefKeyword or SyntaxKind.ArgListKeyword
            ? token.Text
            : null;

    private static string? Forbidden(SyntaxNode node, SemanticModel model) => node switch
    {
        // A finaliser runs on another thread, at a time that nobody knows.
        DestructorDeclarationSyntax finaliser => $"~{finaliser.Identifier.Text}()",
        // What derives from Random would draw out of our sight.
        BaseTypeSyntax { Type: var type } when model.GetTypeInfo(type).Type is { TypeKind: TypeKind.Class } parent =>
            IsOwn(parent) || (IsOpen(parent) && parent.Name != nameof(Random)) ? null : $": {parent.Name}",
        SimpleNameSyntax or BaseObjectCreationExpressionSyntax => Forbidden(model.GetSymbolInfo(node).Symbol),
        _ => null,
    };

    private static string? Forbidden(ISymbol? symbol)
    {
        if (symbol is IDynamicTypeSymbol) return "dynamic";
        // Naming a type does nothing; using its members does.
        if (symbol is null or ITypeSymbol || symbol.ContainingType is not { } type || IsOwn(symbol)) return null;
        // A member of a C# 14 extension block lies in a type without a name.
        type = type.ContainingType ?? type;
        var name = symbol is IMethodSymbol { MethodKind: MethodKind.Constructor }
            ? $"new {type.Name}"
            : $"{type.Name}.{symbol.Name}";
        return IsOpen(type) || Exceptions.Contains(name) || Redirects.Covers(symbol) ? null : name;
    }

    public static bool IsOwn(ISymbol symbol) => symbol.Locations.Any(location => location.IsInSource);

    private static bool IsOpen(ITypeSymbol type) =>
        IsOwn(type)
        || Exceptions.Contains(type.Name)
        || (OpenNamespaces.Contains(type.ContainingNamespace.ToDisplayString()) && !ClosedTypes.Contains(type.Name));

    private static HashSet<string> Words(string text) => [.. text.Split().Where(word => word != "")];
}
