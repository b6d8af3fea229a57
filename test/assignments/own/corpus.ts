// Made-up submissions for the shipped assignments. Their labels are model-labelled.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder, textsIn, type Folder } from '../../../src/assignments/own/folder/folder.ts';
import type { Bundle } from '../../../src/grading/intake/hand-in.ts';
import { handInAt } from '../../../src/node/hand-ins.ts';

export const SHIPPED = ['dice', 'cards', 'simulation', 'report-card'] as const;
export type Shipped = (typeof SHIPPED)[number];
export const PROGRAMS = [
  'guess-the-number',
  'rock-paper-scissors',
  'times-tables',
  'weather',
] as const;
export const IN_CSHARP = ['csharp-dice', 'csharp-deck', 'csharp-guess-the-number'] as const;
export type Ready = Shipped | (typeof PROGRAMS | typeof IN_CSHARP)[number];

export interface Labelled {
  readonly name: string;
  readonly source: string;
  readonly fails: readonly string[];
}

export const folderPath = (assignment: Ready): string =>
  join(import.meta.dirname, '../../../examples/assignments', assignment);

export async function shippedFolder(assignment: Ready): Promise<Folder> {
  return readFolder(await textsIn((await handInAt(folderPath(assignment))) as Bundle));
}

/** Written from the statements alone, without sight of the judge. The first line is the label. */
export function fromStatement(assignment: Ready): Labelled[] {
  const folder = join(import.meta.dirname, 'students', assignment);
  return readdirSync(folder).map((name) => {
    const source = readFileSync(join(folder, name), 'utf8');
    const fails = /^\S+ fails: (.*)/.exec(source)![1]!.split(', ');
    return { name, source, fails: fails.filter((part) => part !== 'none') };
  });
}

/** A label may say no more than that `some` part fails. */
export function asLabel(failed: readonly string[], label: readonly string[]): string[] {
  const isFault = failed.length > 0 && !failed.includes('unknown-wording');
  return label.includes('some') && isFault ? ['some'] : failed.toSorted();
}

/** What is put behind the model to replace some of it, and the parts that this breaks. */
const CHANGES: Record<Shipped, Record<string, [code: string, ...fails: string[]]>> = {
  dice: {
    choice: ['def roll(): return random.choice([6, 5, 4, 3, 2, 1])'],
    'off by one': [
      'def roll(): return random.randrange(1, 6)',
      'roll',
      'total',
      'best_three',
      'throws_until_six',
    ],
    'one draw twice': ['def total(n):\n  if n < 0: raise ValueError\n  return n * roll()', 'total'],
    'flat sum': [
      'def total(n):\n  if n < 0: raise ValueError\n  return random.randint(n, 6 * n)',
      'total',
    ],
    'drawn once': [
      'def roll(x=random.randint(1, 6)): return x',
      'roll',
      'total',
      'best_three',
      'throws_until_six',
    ],
    'three dice': ['def best_three(): return total(3)', 'best_three'],
    'six not counted': [
      'def throws_until_six():\n  n = 0\n  while roll() < 6: n += 1\n  return n',
      'throws_until_six',
    ],
    'gives up at 15': [
      'def throws_until_six():\n  for n in range(1, 16):\n    if roll() == 6: break\n  return n',
      'throws_until_six',
    ],
  },
  cards: {
    library: ['def shuffled(cards): return random.sample(cards, len(cards))'],
    'in place': ['def shuffled(cards):\n  random.shuffle(cards)\n  return cards', 'shuffled'],
    'few keys': [
      'def shuffled(cards): return sorted(cards, key=lambda _: random.randint(1, 10))',
      'shuffled',
    ],
    'from the top': [
      'def deal(deck, n):\n  if n > len(deck): raise ValueError\n  return [deck.pop() for _ in range(n)]',
      'deal',
    ],
    'with repeats': [
      'def lottery(n, top): return sorted(random.choices(range(1, top + 1), k=n))',
      'lottery',
    ],
    'fills a set': [
      'def lottery(n, top):\n  s = set()\n  while len(s) < n: s.add(random.randint(1, top))\n  return sorted(s)',
    ],
  },
  simulation: {
    'stands still': [
      'def walk(n):\n  p = [0]\n  for _ in range(n): p.append(p[-1] + random.randint(-1, 1))\n  return p',
      'walk',
    ],
    'nearly all': [
      'def first_bus(a, b): return round(min(a * random.random(), b * random.random()), 1)\n' +
        'def estimate_pi(n): return 4 * sum(random.random() + random.random() < 1.3 for _ in range(n)) / n',
      'first_bus',
      'estimate_pi',
    ],
  },
  'report-card': {
    'other order of sums': [
      'def mark(p, m):\n  if p < 0 or p > m: raise ValueError\n  return p / m / (1 / 9) + 1',
    ],
    'no check': ['def mark(p, m): return 1 + 9 * p / m', 'mark'],
    'pass is failed': ['def failing(r): return sorted(s for s in r if r[s] <= 5.5)', 'failing'],
    'a tuple': ['def failing(r): return tuple(s for s in sorted(r) if r[s] < 5.5)'],
    'asks once more': [
      'old = enter_marks\ndef enter_marks():\n  old()\n  input("Press Enter")',
      'enter_marks',
    ],
  },
};

export function submissionsFor(assignment: Shipped): Labelled[] {
  const model = readFileSync(join(folderPath(assignment), 'solution.py'), 'utf8');
  const changed = Object.entries(CHANGES[assignment]).map(([name, [code, ...fails]]) => ({
    name,
    source: `${model}\n${code}\n`,
    fails,
  }));
  return [...fromStatement(assignment), ...changed];
}
