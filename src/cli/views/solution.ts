import type { Solution } from '../../guess/solve/solution.ts';
import type { Tree } from '../../guess/solve/tree.ts';
import {
  describeSolution,
  solveText,
  treeTitle,
  type ThinkerKind,
} from '../../guess/words/solve.ts';
import { STYLES } from '../../i18n/translated.ts';
import type { Session } from '../session.ts';
import { table } from './table.ts';

const LEVELS = 4;
const MOST_ROWS = 24;

export function solutionLines(
  session: Session,
  solution: Solution,
  thinker: ThinkerKind,
): string[] {
  const { language, colours } = session;
  const text = solveText[language];
  const section = (title: string, lines: string[]): string[] => ['', colours.bold(title), ...lines];
  const lines = [
    colours.bold(text.heading(solution.range, text.thinkers[thinker])),
    ...describeSolution(solution, thinker, language),
    ...section(
      treeTitle(solution, language),
      solution.strategies.slice(0, 1).flatMap(({ tree }) => treeLines(session, tree, LEVELS)),
    ),
  ];
  if (thinker !== 'adversary') return lines;

  const openings = solution.strategies.map(({ tree, chance }) => ({ number: tree.guess, chance }));
  return [
    ...lines,
    ...section(text.opening, mixLines(session, openings)),
    ...section(text.secrets, mixLines(session, solution.secrets)),
  ];
}

function treeLines(session: Session, tree: Tree, levels: number): string[] {
  const text = solveText[session.language];
  const guess = STYLES[session.language].number(tree.guess);
  const branches = (['lower', 'higher'] as const).flatMap((side) =>
    tree[side] ? { word: text[side], next: tree[side] } : [],
  );
  if (levels === 1) return [branches.length > 0 ? `${guess} …` : guess];
  return [
    guess,
    ...branches.flatMap(({ word, next }, index) => {
      const [joint, stem] = index < branches.length - 1 ? ['├─', '│ '] : ['└─', '  '];
      const [first = '', ...rest] = treeLines(session, next, levels - 1);
      return [`${joint} ${word}: ${first}`, ...rest.map((line) => `${stem} ${line}`)];
    }),
  ];
}

/** Neighbours with the same chance share a row. */
function mixLines({ language, colours }: Session, mix: Solution['secrets']): string[] {
  const text = solveText[language];
  const { number, fixed } = STYLES[language];
  const totals = new Map<number, number>();
  for (const { number: key, chance } of mix) totals.set(key, (totals.get(key) ?? 0) + chance.value);

  const runs: { from: number; to: number; chance: string }[] = [];
  for (const [key, total] of [...totals].sort(([a], [b]) => a - b)) {
    const [last, chance] = [runs.at(-1), `${fixed(100 * total, 3)}%`];
    if (last?.to === key - 1 && last.chance === chance) last.to = key;
    else runs.push({ from: key, to: key, chance });
  }
  const rows = runs.map(({ from, to, chance }) => [
    from === to ? number(from) : `${number(from)}–${number(to)}`,
    chance,
  ]);
  const shown = table(colours, '', [Object.values(text.columns), ...rows.slice(0, MOST_ROWS)]);
  return rows.length > MOST_ROWS ? [shown, text.more(rows.length - MOST_ROWS)] : [shown];
}
