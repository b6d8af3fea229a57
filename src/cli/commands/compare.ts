import type { Command } from 'commander';
import { parsePlayerName, type PlayerName } from '../../guess/players/built-in.ts';
import { createRules, DEFAULT_RULES, type Rules } from '../../guess/rules.ts';
import { comparing, DEFAULT_GAMES } from '../../guess/simulate.ts';
import { LIMITS } from '../../limits.ts';
import { compareText } from '../../text/compare.ts';
import { addRulesFlags, csvFlag, jsonFlag, repeatedFlag, seedFlag, wholeFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { drive } from '../progress.ts';
import type { Session } from '../session.ts';
import { scoreHistogram, scoreRows, scoreTable } from '../views/scores.ts';

interface Options extends Rules {
  readonly games: number;
  readonly player?: readonly PlayerName[];
  readonly seed: bigint;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { about, flags } = compareText[language];
  introduce(command, language, about, '--high 1000 --player random --player halving --seed 50');
  addRulesFlags(command, language, DEFAULT_RULES);
  command
    .addOption(wholeFlag('--games', flags.games, LIMITS.games, DEFAULT_GAMES))
    .addOption(
      repeatedFlag('--player <name>', flags.player, (typed) => parsePlayerName('--player', typed)),
    )
    .addOption(seedFlag(language))
    .addOption(jsonFlag(language))
    .addOption(csvFlag(language))
    .action((options: Options) => compare(session, options));
}

async function compare(session: Session, options: Options): Promise<void> {
  const { language } = session;
  const { seed, games } = options;
  const rules = createRules(options);
  const scores = await drive(session, comparing({ ...options, players: options.player }));

  if (options.json) {
    session.printJson({ seed: String(seed), ...rules, games, players: scores });
  } else if (options.csv) {
    const { writeCsv } = await import('../../formats/csv-out.ts');
    session.print(writeCsv(scoreRows(scores, seed, language), language));
  } else {
    session.say(
      compareText[language].heading({ rules, games }, seed),
      '',
      scoreTable(session, scores),
      ...scores.flatMap((score) => scoreHistogram(session, score)),
    );
  }
}
