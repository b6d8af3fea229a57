// Names and codes as people type them: "Bram CODE", "CODE Bram", or each on a line of its own.

import type { Entry } from './entry.ts';
import { isCapitalised } from './names.ts';
import { labelEnding, named, nameIn } from './phrases.ts';
import { isStump, type CodeKind, type Found } from './scan.ts';

export interface Line {
  readonly number: number;
  readonly text: string;
  readonly codes: readonly Found[];
}

/** Each code of one line, with the name before it; or after it, where the line starts with none. */
export function entriesOnLine({ number, text, codes }: Line): Entry[] {
  const before = codes.map(({ start }, index) => text.slice(codes[index - 1]?.end ?? 0, start));
  const after = codes.map(({ end }, index) => text.slice(end, codes[index + 1]?.start));
  const sides = nameIn(before[0] ?? '') === null ? after : before;
  let name: string | null = null;
  return codes.map(({ code }, index) => {
    // Codes with nothing between them are one person's.
    if (index === 0 || /\p{L}/u.test(sides[index] ?? '')) name = nameIn(sides[index] ?? '');
    // In "Roos: Bram: CODE", the name that stands with the code beats the speaker.
    const label = labelEnding(before[index] ?? '');
    const entry = { code, name, row: number };
    return label && isCapitalised(label) && sides === before ? named(entry, label, name) : entry;
  });
}

export function entriesOnLines(lines: readonly Line[]): Entry[] {
  const read = lines.map(entriesOnLine);
  const nameless = read.flatMap((entries, at) => (entries[0]?.name === null ? at : []));
  const names = namesOnOwnLines(lines, nameless);
  return read.flatMap((entries, at) =>
    entries.map((entry) => ({ ...entry, name: entry.name ?? names.get(at) ?? null })),
  );
}

/** In a list, a line that ends in the start of a code has a code that was cut off. */
export function withStump(line: Line, kind: CodeKind): Line {
  const { text, codes } = line;
  const code = codes.length === 0 ? /[\w-]+$/.exec(text.slice(-10))?.[0] : undefined;
  if (!code || !isStump(code, kind)) return line;
  const end = text.length;
  return { ...line, codes: [{ code, start: end - code.length, end, isSound: false }] };
}

/** Holds only where all these codes have a name on the same side, and not all on the other. */
function namesOnOwnLines(lines: readonly Line[], places: readonly number[]): Map<number, string> {
  const side = (step: number, farthest: number): [number, string][] =>
    places.flatMap((at): [number, string][] => {
      const [line, next] = [lines[at], lines[at + step]];
      if (!line || next?.codes.length !== 0) return [];
      const name = Math.abs(next.number - line.number) <= farthest && nameIn(next.text);
      return name ? [[at, name]] : [];
    });
  // An empty line sets one person apart from the next, so direct neighbours are tried first.
  for (const farthest of [1, Infinity]) {
    const full = [side(-1, farthest), side(1, farthest)].filter(
      ({ length }) => length === places.length,
    );
    if (full.length === 1) return new Map(full[0]);
  }
  return new Map();
}
