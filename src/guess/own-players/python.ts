import { LOADED, SIMULATED, textOf } from '../../assignments/higher-lower/observation.ts';
import { problemOf } from '../../errors/error.ts';
import type { Beat, Python } from '../../runtimes/python/python.ts';
import { badGuess } from '../game.ts';
import { Tally } from '../score.ts';
import {
  notLoaded,
  PATIENCE_SECONDS,
  silentAt,
  stoppedAt,
  type Dropout,
  type SeededSeries,
  type Standing,
} from './standing.ts';

export interface PythonPlayers {
  /** What errors call the source. */
  readonly file: string;
  readonly source: string;
  /** Without it, every class that has a player's two methods plays. */
  readonly className?: string | undefined;
}

const PATIENCE_MS = 1000 * PATIENCE_SECONDS;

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
    if (index > 0) await load(python, players);
    standings.push(
      await simulate(python, name, series, (share) => report((index + share) / names.length)),
    );
  }
  return standings;
}

/** Loads the file in a fresh interpreter, and returns the names of the classes that play. */
async function load(
  python: Python,
  { file, source, className }: PythonPlayers,
): Promise<string[] | Dropout> {
  python.reset();
  const reply = await python.request(
    { kind: 'load', purpose: 'playing', source, wanted: {} },
    PATIENCE_MS,
  );
  const loaded = LOADED.safeParse('answer' in reply && reply.answer).data;
  if (!loaded) return notLoaded(file, 'failure' in reply ? reply.failure : 'died');
  if ('syntax' in loaded) return notLoaded(file, located(loaded.syntax));

  const names = loaded.players.filter((name) => className === undefined || name === className);
  if (names.length > 0) return names;
  const [trouble] = loaded.troubles;
  if (trouble) return notLoaded(file, located({ error: trouble.kind, ...trouble }));
  return {
    name: file,
    problem: { code: 'no-player-class', values: { file, wanted: className ?? null } },
  };
}

async function simulate(
  python: Python,
  name: string,
  { rules, games, seed }: SeededSeries,
  report: (share: number) => void,
): Promise<Standing> {
  let last: Beat = { game: 1, turn: 1 };
  const request = { kind: 'simulate', name, ...rules, games, seed: seed.toString(16) };
  const reply = await python.request(request, PATIENCE_MS, ({ game, turn }) => {
    last = { game, turn };
    report((game - 1) / games);
  });
  if ('failure' in reply && reply.failure === 'timeout') return silentAt({ player: name, ...last });
  const seen = SIMULATED.safeParse('answer' in reply && reply.answer).data;
  if (!seen) return stoppedAt({ player: name, ...last }, 'SystemExit');

  const moment = { player: name, game: seen.game, turn: seen.turn };
  if (seen.badGuess !== null)
    return {
      name,
      problem: problemOf(badGuess(seen.badGuess, rules, moment, textOf(seen.badGuess))),
    };
  if (seen.trouble)
    return stoppedAt(moment, located({ error: seen.trouble.kind, ...seen.trouble }));

  const tally = new Tally(rules.maxTurns);
  for (const [turns, count] of seen.counts)
    tally.add({ turns: Math.min(turns, rules.maxTurns), won: turns <= rules.maxTurns }, count);
  return { name, ...tally.score(), exactMean: null };
}

/** In Python's own words, which are English in every language. */
function located({ error, line }: { error?: string | undefined; line: number | null }): string {
  return `${error ?? ''}${line === null ? '' : ` (line ${line})`}`;
}
