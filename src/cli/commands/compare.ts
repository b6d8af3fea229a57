import type { Command } from 'commander';
import { describeProblem } from '../../errors/error.ts';
import {
  hasPlayed,
  isScore,
  renamed,
  type Dropout,
  type SeededSeries,
  type Standing,
} from '../../guess/own-players/standing.ts';
import { parsePlayerName, PLAYER_NAMES, type PlayerName } from '../../guess/players/built-in.ts';
import { createRules, DEFAULT_RULES, type Rules } from '../../guess/rules.ts';
import { DEFAULT_GAMES, simulating } from '../../guess/simulate.ts';
import { compareText } from '../../guess/words/compare.ts';
import { scoreSheet } from '../../guess/words/scores.ts';
import { LIMITS } from '../../limits.ts';
import type { FileSimulation, PlayerFile } from '../../node/player-files.ts';
import { Random } from '../../random/random.ts';
import { EXIT } from '../exit.ts';
import { addRulesFlags, csvFlag, jsonFlag, repeatedFlag, seedFlag, wholeFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { inSlices, withProgress } from '../progress.ts';
import type { Session } from '../session.ts';
import { scoreLines } from '../views/scores.ts';

interface Options extends Rules {
  readonly games: number;
  readonly player?: readonly (PlayerName | PlayerFile)[];
  readonly seed: bigint;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const PLAYER_FILE = /^(?<file>.+\.[cm]?[jt]s)$|^(?<python>.+\.py)(?::(?<className>.+))?$/i;

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { about, flags } = compareText[language];
  introduce(command, language, about, '--high 1000 --player halving --player mine.py --seed 50');
  addRulesFlags(command, language, DEFAULT_RULES);
  command
    .addOption(wholeFlag('--games', flags.games, LIMITS.games, DEFAULT_GAMES))
    .addOption(repeatedFlag('--player <name|file>', flags.player, parsePlayer))
    .addOption(seedFlag(language))
    .addOption(jsonFlag(language))
    .addOption(csvFlag(language))
    .action((options: Options) => compare(session, options));
}

function parsePlayer(typed: string): PlayerName | PlayerFile {
  const { python, file = python, className } = PLAYER_FILE.exec(typed)?.groups ?? {};
  return file === undefined
    ? parsePlayerName('--player', typed, ['*.py', '*.js', '*.ts'])
    : { file, className };
}

async function compare(session: Session, options: Options): Promise<void> {
  const { language } = session;
  const { seed, games } = options;
  const series = { rules: createRules(options), games, seed };
  const standings = await playAll(session, options.player ?? PLAYER_NAMES, series);
  const scores = standings.filter(isScore);
  const dropouts = standings.filter((standing): standing is Dropout => !isScore(standing));

  if (options.json) {
    const problems = dropouts.map(({ name, problem }) => ({
      name,
      code: problem.code,
      message: describeProblem(problem, language),
    }));
    session.printJson({ seed: String(seed), ...series.rules, games, players: scores, problems });
  } else if (options.csv) {
    const { writeCsv } = await import('../../formats/csv-out.ts');
    session.print(writeCsv(scoreSheet(scores, seed, language), language));
  } else {
    session.say(compareText[language].heading(series, seed), '');
    if (scores.length > 0) session.say(...scoreLines(session, scores));
  }
  for (const { problem } of dropouts) session.complain(describeProblem(problem, language));
  if (dropouts.length > 0)
    session.exitCode = dropouts.every(hasPlayed) ? EXIT.faults : EXIT.badInput;
}

async function playAll(
  session: Session,
  players: readonly (PlayerName | PlayerFile)[],
  series: SeededSeries,
): Promise<Standing[]> {
  const simulations = await Promise.all(players.map((player) => simulationOf(player)));
  const { signal, terminal } = session;
  return withProgress(session, async (reportAll) => {
    const results: Standing[][] = [];
    for (const [index, simulation] of simulations.entries()) {
      const report = (share: number): void => reportAll((index + share) / simulations.length);
      results.push(await simulation(series, { signal, report, log: terminal.stderr }));
    }
    return toldApart(players, results);
  });
}

/** Students who start from the same example all hand in a class of the same name. */
function toldApart(
  players: readonly (PlayerName | PlayerFile)[],
  results: readonly Standing[][],
): Standing[] {
  const names = results.flat().map(({ name }) => name);
  return players.flatMap((player, index) =>
    (results[index] ?? []).map((standing) => {
      const hasNamesake = names.indexOf(standing.name) !== names.lastIndexOf(standing.name);
      return hasNamesake && typeof player !== 'string'
        ? renamed(standing, `${standing.name} (${player.file})`)
        : standing;
    }),
  );
}

async function simulationOf(player: PlayerName | PlayerFile): Promise<FileSimulation> {
  if (typeof player !== 'string')
    return (await import('../../node/player-files.ts')).openPlayerFile(player);
  return async (series, { signal, report }) => [
    await inSlices(simulating(series, player, new Random(series.seed)), signal, report),
  ];
}
