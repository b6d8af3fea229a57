import type { Command } from 'commander';
import { parseSeconds } from '../../formats/numbers-in.ts';
import {
  ANSWER_WORDS,
  CONTEST_RULES,
  referee,
  type Foul,
  type Ruling,
} from '../../guess/referee.ts';
import { createRules, type Rules } from '../../guess/rules.ts';
import { refereeText } from '../../guess/words/referee.ts';
import { LIMITS } from '../../limits.ts';
import { killStrays, startContestant } from '../../node/contestant.ts';
import { EXIT } from '../exit.ts';
import { addRulesFlags, jsonFlag, seedFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { withProgress } from '../progress.ts';
import { printable, type Session } from '../session.ts';

interface Options extends Rules {
  readonly timeLimit: number;
  readonly all?: boolean;
  readonly seed: bigint;
  readonly json?: boolean;
}

const TURNS_SHOWN = 30;

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { about, flags } = refereeText[language];
  introduce(command, language, about, '-- python3 guess.py').argument(
    '<command...>',
    flags.command,
  );
  addRulesFlags(command, language, CONTEST_RULES);
  command
    .option(
      '--time-limit <s>',
      flags.timeLimit,
      (typed) => parseSeconds('--time-limit', typed, LIMITS.refereeSeconds),
      2,
    )
    .option('--all', flags.all)
    .addOption(seedFlag(language))
    .addOption(jsonFlag(language))
    .action(async (program: string[], options: Options) =>
      show(session, await judge(session, program, options), options),
    );
}

async function judge(
  session: Session,
  program: readonly string[],
  options: Options,
): Promise<Ruling> {
  const { timeLimit, seed, all = false } = options;
  const start = (): ReturnType<typeof startContestant> =>
    startContestant(program, timeLimit, session.signal);
  process.on('exit', killStrays);
  try {
    return await withProgress(session, (report) =>
      referee(start, createRules(options), { seed, all }, report),
    );
  } finally {
    process.off('exit', killStrays);
    killStrays();
  }
}

function show(session: Session, ruling: Ruling, options: Options): void {
  const text = refereeText[session.language];
  const message =
    'foul' in ruling
      ? text.fouls[ruling.foul.kind](ruling.foul, options, options.timeLimit)
      : text.accepted(ruling.games, ruling.mean, ruling.worst);
  if (options.json) session.printJson({ ...ruling, message, seed: String(options.seed) });
  session.say(session.colours.bold(text.verdicts[ruling.verdict]), printable(message));
  if ('foul' in ruling) {
    session.say(...foulLines(session, ruling.foul), '');
    session.exitCode = EXIT.faults;
  }
  if (!options.all) session.say(text.seed(options.seed));
}

function foulLines({ language }: Session, { secret, turns, stderr }: Foul): string[] {
  const text = refereeText[language];
  const transcript = turns.map(({ guess, answer }) => `  ${guess} → ${ANSWER_WORDS[answer]}`);
  if (transcript.length > TURNS_SHOWN)
    transcript.splice(TURNS_SHOWN / 2, transcript.length - TURNS_SHOWN, '  …');
  const complaints = stderr
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => `  ${printable(line)}`);
  return [
    ...(turns.length > 0 ? ['', text.game(secret), ...transcript] : []),
    ...(stderr.trim() ? ['', text.stderr, ...complaints] : []),
  ];
}
