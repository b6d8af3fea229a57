/**
 * One finding for each thing to change, in the order of their first, with all that it costs.
 *
 * Findings are one where `cureOf` gives the same text; one with null stands alone. `joined` makes
 * one finding of two, and by default keeps the first.
 */
export function merged<Cost, Finding>(
  findings: Iterable<readonly [Cost, Finding]>,
  cureOf: (finding: Finding) => string | null,
  joined: (first: Finding, next: Finding) => Finding = (first) => first,
): [Finding, Cost[]][] {
  const faults = new Map<string | symbol, [Finding, Cost[]]>();
  for (const [cost, finding] of findings) {
    const cure = cureOf(finding) ?? Symbol();
    const known = faults.get(cure);
    faults.set(cure, known ? [joined(known[0], finding), [...known[1], cost]] : [finding, [cost]]);
  }
  return [...faults.values()];
}
