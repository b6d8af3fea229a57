import { Option, type Command } from 'commander';
import type { Highs } from 'highs';
import { easyPicks } from '../../exam/easy-picks.ts';
import { EXAM_RANGE } from '../../guess/match.ts';
import type { Range } from '../../guess/rules.ts';
import { solvingAdversary } from '../../guess/solve/adversary.ts';
import { solvingPicks } from '../../guess/solve/known-picks.ts';
import { readingPicks, type PickReading } from '../../guess/solve/read-picks.ts';
import { DEFAULT_RANGE, solvableRange, type Solution } from '../../guess/solve/solution.ts';
import { guessesOf } from '../../guess/solve/tree.ts';
import { describeReading } from '../../guess/words/picks.ts';
import { solveText } from '../../guess/words/solve.ts';
import { LIMITS } from '../../limits.ts';
import { readTableFile } from '../../node/tables.ts';
import type { Work } from '../../work.ts';
import { UsageError } from '../exit.ts';
import { jsonFlag, wholeFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { drive } from '../progress.ts';
import { printable, type Session } from '../session.ts';
import { solutionLines } from '../views/solution.ts';
import { cliText } from '../words/frame.ts';

interface Options {
  readonly low: number;
  readonly high?: number;
  readonly picks?: string;
  readonly column?: string;
  readonly countColumn?: string;
  readonly easy?: string;
  readonly adversary?: boolean;
  readonly json?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { about, flags } = solveText[language];
  introduce(command, language, about, '--easy 50%')
    .addOption(wholeFlag('--low', cliText[language].flags.low, LIMITS.bound, DEFAULT_RANGE.low))
    .addOption(wholeFlag('--high', flags.high, LIMITS.bound))
    .addOption(new Option('--picks <file>', flags.picks).conflicts(['easy', 'adversary']))
    .option('--column <name>', flags.column)
    .option('--count-column <name>', flags.countColumn)
    .addOption(new Option('--easy <share>', flags.easy).conflicts('adversary'))
    .option('--adversary', flags.adversary)
    .addOption(jsonFlag(language))
    .action((options: Options) => solve(session, options));
}

async function solve(session: Session, options: Options): Promise<void> {
  const thinker =
    (['picks', 'easy', 'adversary'] as const).find((flag) => flag in options) ?? 'uniform';
  const { low, high = (thinker === 'easy' ? EXAM_RANGE : DEFAULT_RANGE).high } = options;
  const range = solvableRange(
    { low, high },
    thinker === 'adversary' ? LIMITS.adversaryNumbers : LIMITS.solvedNumbers,
  );
  const reading = await readingFor(session, range, options);
  const work = reading ? solvingPicks(range, reading.picks) : await workFor(range, options);
  const solution = await drive(session, work);

  if (options.json) {
    const { mean, halvingMean, secrets } = solution;
    const strategies = solution.strategies.map(({ chance, tree }) => ({
      chance,
      guesses: guessesOf(tree),
    }));
    session.printJson({
      ...range,
      mean,
      halvingMean,
      strategies,
      secrets,
      reading: reading ? { ...reading, picks: undefined } : null,
    });
  } else {
    session.say(...solutionLines(session, solution, thinker));
  }
}

async function readingFor(
  session: Session,
  range: Range,
  { picks, column, countColumn }: Options,
): Promise<PickReading | undefined> {
  if (picks === undefined) {
    if ((column ?? countColumn) === undefined) return undefined;
    const flag = column === undefined ? '--count-column' : '--column';
    throw new UsageError(solveText[session.language].needsPicks(flag));
  }
  const table = await readTableFile(picks, session.signal);
  const reading = await drive(session, readingPicks(table, range, { column, countColumn }));
  session.say(...describeReading(reading, session.language).map(printable), '');
  return reading;
}

async function workFor(range: Range, { easy, adversary }: Options): Promise<Work<Solution>> {
  if (easy !== undefined) return solvingPicks(range, easyPicks(range, easy, '--easy'));
  if (!adversary) return solvingPicks(range);
  // The package's types describe its CommonJS build, whose default export lies one level deeper.
  const loadHighs = (await import('highs')).default as unknown as () => Promise<Highs>;
  return solvingAdversary(range, await loadHighs());
}
