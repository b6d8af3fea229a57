import type { Command } from 'commander';
import { withoutTails } from '../../guess/bins.ts';
import { analyse, FRACTION_LIMITS, type Analysis } from '../../guess/exact/analyse.ts';
import { parsePlayerName, PLAYER_NAMES, type PlayerName } from '../../guess/players/built-in.ts';
import { createRules, DEFAULT_RULES, type Rules } from '../../guess/rules.ts';
import { analyseText } from '../../guess/words/analyse.ts';
import { builtInLabel } from '../../guess/words/scores.ts';
import { STYLES } from '../../i18n/translated.ts';
import { addRulesFlags, jsonFlag, repeatedFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';
import { histogram } from '../views/histogram.ts';
import { table } from '../views/table.ts';

interface Options extends Rules {
  readonly player?: readonly PlayerName[];
  readonly json?: boolean;
}

const LONGEST_FRACTION = 36;

export function define(command: Command, session: Session): void {
  const { language } = session;
  const text = analyseText[language];
  introduce(command, language, text.about, '--low 1 --high 9 --max-turns 3');
  addRulesFlags(command, language, DEFAULT_RULES);
  command
    .addOption(
      repeatedFlag('--player <name>', text.player, (typed) => parsePlayerName('--player', typed)),
    )
    .addOption(jsonFlag(language))
    .action((options: Options) => {
      const rules = createRules(options);
      const players = (options.player ?? PLAYER_NAMES).map((name) => analyse(name, rules));
      if (options.json) session.printJson({ ...rules, players });
      else show(session, rules, players);
    });
}

function show(session: Session, rules: Rules, players: readonly Analysis[]): void {
  const { language, colours } = session;
  const text = analyseText[language];
  const { number, share } = STYLES[language];
  const fractionCell = (fraction: string | null): string => {
    if (fraction === null) return text.noFraction;
    return fraction.length > LONGEST_FRACTION ? text.longFraction(fraction.length - 1) : fraction;
  };
  const rows = players.map(({ name, mean, worstCase, winChance }) => [
    builtInLabel(name, language),
    number(mean.value),
    fractionCell(mean.fraction),
    number(worstCase),
    share(winChance),
  ]);

  session.say(
    text.heading(rules.low, rules.high, rules.maxTurns),
    '',
    table(colours, 'l', [Object.values(text.columns), ...rows]),
  );
  if (players.some(({ mean }) => mean.fraction === null)) {
    session.say('', text.fractionLimits(FRACTION_LIMITS.numbers, FRACTION_LIMITS.turns));
  }
  for (const { name, distribution } of players) {
    const shares = distribution.map(({ turns, probability }) => ({ turns, share: probability }));
    session.say(
      '',
      colours.bold(text.histogram(builtInLabel(name, language))),
      ...histogram(session, withoutTails(shares)),
    );
  }
}
