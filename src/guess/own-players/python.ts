// Lets the players in a user's Python file play. `python/simulation.py` is the other end.

import * as z from 'zod/mini';
import { problemOf } from '../../errors/error.ts';
import type { Moment } from '../../errors/topics/players.ts';
import { CouldNotRun } from '../../runtimes/could-not-run.ts';
import { loading } from '../../runtimes/python/loading.ts';
import { textOf, TROUBLE, VALUE, type Trouble } from '../../runtimes/python/observed.ts';
import type { Python } from '../../runtimes/python/python.ts';
import type { Place } from '../../runtimes/source.ts';
import { badGuess } from '../game.ts';
import { TurnTally } from '../score.ts';
import { notLoaded, PATIENCE_SECONDS, silentAt, stoppedAt } from './standing.ts';
import type { Dropout, SeededSeries, Standing } from './standing.ts';

/** The folder in `src` that the Python must be opened with. */
export const DRIVER = 'guess/own-players/python';

export interface PythonPlayers {
  /** What errors call the source. */
  readonly file: string;
  readonly source: string;
  /** Without it, every class that has a player's two methods plays. */
  readonly className?: string | undefined;
}

const WATCH = { patienceMs: 1000 * PATIENCE_SECONDS };
const LOAD_OPTIONS = {
  isScripted: false,
  tryOuts: ['speel', 'eerste_poging', 'nieuwe_poging', 'gemiddeld_aantal_beurten'],
  wanted: {},
};
const PLAYER_CLASSES = { name: 'player_classes', input: {}, answer: z.array(z.string()) };

/** `counts` pairs turns with games; a lost game has one turn more than the limit. */
const SIMULATED = z.object({
  counts: z.array(z.tuple([z.int(), z.int()])),
  trouble: z.nullable(TROUBLE),
  badGuess: z.nullable(VALUE),
  game: z.int(),
  turn: z.int(),
});

export async function simulatePython(
  python: Python,
  players: PythonPlayers,
  series: SeededSeries,
  report: (share: number) => void,
): Promise<Standing[]> {
  const names = await load(python, players);
  if (!Array.isArray(names)) return [names];
  const standings: Standing[] = [];
  for (const [index, name] of names.entries()) {
    // Each class starts from the file as it is written, whatever the last one did to it.
    const again = index > 0 ? await load(python, players) : names;
    const reportOwn = (share: number): void => report((index + share) / names.length);
    standings.push(Array.isArray(again) ? await simulate(python, name, series, reportOwn) : again);
  }
  return standings;
}

/** Loads the file in a fresh interpreter, and returns the names of the classes that play. */
async function load(
  python: Python,
  { file, source, className }: PythonPlayers,
): Promise<string[] | Dropout> {
  python.reset();
  try {
    const program = [{ path: file, name: 'players.py', text: source }];
    const {
      unreadable: [syntax],
      mishaps: [mishap],
      lacking: [lacking],
    } = await python.ask(loading(program, LOAD_OPTIONS), WATCH);
    if (syntax) return notLoaded(file, located(syntax.text, syntax.place));

    const names = (await python.ask(PLAYER_CLASSES, WATCH)).filter(
      (name) => (className ?? name) === name,
    );
    if (names.length > 0) return names;
    if (mishap) return notLoaded(file, troubleText(mishap.trouble));
    if (lacking) return notLoaded(file, located(noModule(lacking.library), lacking.place));
    return {
      name: file,
      problem: { code: 'no-player-class', values: { file, wanted: className ?? null } },
    };
  } catch (error) {
    return notLoaded(file, limitText(error));
  }
}

async function simulate(
  python: Python,
  name: string,
  { rules, games, seed }: SeededSeries,
  report: (share: number) => void,
): Promise<Standing> {
  let moment: Moment = { player: name, game: 1, turn: 1 };
  const input = { name, ...rules, games, seed: seed.toString(16) };
  const onProgress = ([game = moment.game, turn = moment.turn]: readonly number[]): void => {
    moment = { player: name, game, turn };
    report((game - 1) / games);
  };
  let seen: z.infer<typeof SIMULATED>;
  try {
    seen = await python.ask(
      { name: 'simulate', input, answer: SIMULATED },
      { ...WATCH, onProgress },
    );
  } catch (error) {
    const isSilent = error instanceof CouldNotRun && error.problem.code === 'timeout';
    return isSilent ? silentAt(moment) : stoppedAt(moment, limitText(error));
  }

  moment = { player: name, game: seen.game, turn: seen.turn };
  if (seen.badGuess !== null)
    return {
      name,
      problem: problemOf(badGuess(seen.badGuess, rules, moment, textOf(seen.badGuess))),
    };
  if (seen.trouble) return stoppedAt(moment, troubleText(seen.trouble));

  const tally = new TurnTally(rules.maxTurns);
  for (const [turns, count] of seen.counts)
    tally.add({ turns: Math.min(turns, rules.maxTurns), won: turns <= rules.maxTurns }, count);
  return { name, ...tally.score(), exactMean: null };
}

// A player's error is quoted in Python's own words, which are English in every language.

function troubleText(trouble: Trouble): string {
  return located(trouble.kind === 'crash' ? trouble.crash.text : trouble.kind, trouble.place);
}

/** Any other error than `CouldNotRun` is thrown on. */
function limitText(error: unknown): string {
  if (!(error instanceof CouldNotRun)) throw error;
  const { code, values } = error.problem;
  if (code === 'missing-library') return noModule(values.library);
  if (code === 'not-allowed') return `PermissionError: ${values.action} is not available here`;
  return code === 'out-of-memory' ? 'MemoryError' : code;
}

function noModule(library: string): string {
  return `ModuleNotFoundError: No module named '${library}'`;
}

function located(error: string, place: Place | null): string {
  return place ? `${error} (line ${place.line})` : error;
}
