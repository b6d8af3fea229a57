import ts from 'typescript';
import { expect, it } from 'vitest';

/** These only serve to compute `ErrorValues`. */
const SCAFFOLDING = ['Messages', 'ValuesOf'];

it('exports every type that its signatures use', () => {
  const entry = 'src/index.ts';
  const program = ts.createProgram([entry], {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const resolved = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!)
    .map(resolved);

  const used = new Set<ts.Symbol>();
  const visit = (node: ts.Node): void => {
    if (ts.isBlock(node) || ts.isPrivateIdentifier((node as ts.NamedDeclaration).name ?? node))
      return;
    const name = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isExpressionWithTypeArguments(node)
        ? node.expression
        : null;
    const symbol = name && checker.getSymbolAtLocation(name);
    if (symbol && !(symbol.flags & ts.SymbolFlags.TypeParameter)) used.add(resolved(symbol));
    ts.forEachChild(node, visit);
  };
  for (const symbol of exported) symbol.declarations?.forEach(visit);

  const ours = [...used].filter((symbol) =>
    symbol.declarations?.some((one) => !one.getSourceFile().fileName.includes('node_modules')),
  );
  expect(ours.length).toBeGreaterThan(30);
  expect(
    ours
      .filter((symbol) => !exported.includes(symbol))
      .map(({ name }) => name)
      .sort(),
  ).toEqual(SCAFFOLDING);
});
