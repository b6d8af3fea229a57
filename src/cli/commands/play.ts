import { Option, type Command } from 'commander';
import { parseWhole } from '../../formats/numbers-in.ts';
import { EXAM_RANGE, isRuledOut, outcomeOf, startMatch, type Match } from '../../guess/match.ts';
import { afterAnswer, afterGuess, computerGuess, type Mode } from '../../guess/modes.ts';
import { CORRECT, type Range } from '../../guess/rules.ts';
import { matchEnding } from '../../guess/words/match-ending.ts';
import { parseAnswer, playText } from '../../guess/words/play.ts';
import { Random } from '../../random/random.ts';
import { withDialogue, WrongAnswer, type Ask } from '../dialogue.ts';
import { addRulesFlags, jsonFlag, seedFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';

const MODE_FLAGS = ['think', 'duo', 'evasive'] as const;

interface Options extends Range, Partial<Record<(typeof MODE_FLAGS)[number], boolean>> {
  readonly maxTurns?: number;
  readonly seed: bigint;
  readonly json?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { about, flags } = playText[language];
  introduce(command, language, about, '--think --high 100');
  addRulesFlags(command, language, EXAM_RANGE);
  for (const mode of MODE_FLAGS) {
    const others = MODE_FLAGS.filter((other) => other !== mode);
    command.addOption(new Option(`--${mode}`, flags[mode]).conflicts(others));
  }
  command
    .addOption(seedFlag(language))
    .addOption(jsonFlag(language))
    .action((options: Options) => play(session, options));
}

async function play(session: Session, options: Options): Promise<void> {
  const text = playText[session.language];
  const mode: Mode = MODE_FLAGS.find((flag) => options[flag]) ?? 'solo';
  let match = startMatch(options, options.maxTurns);
  const { range } = match;

  session.say(text.intro[mode](range));
  if (match.maxTurns !== null) session.say(text.turnLimit(match.maxTurns));
  try {
    await withDialogue(session, text.inputEnded, async (ask) => {
      let secret: number | null = null;
      if (mode === 'solo') secret = new Random(options.seed).randint(range.low, range.high);
      if (mode === 'duo') secret = await askSecret(session, ask, range);
      while (outcomeOf(match) === 'unfinished') {
        match = await (mode === 'think'
          ? answerTurn(session, ask, match)
          : guessTurn(session, ask, match, secret));
      }
      session.say('', ...matchEnding(match, mode, secret, session.language));
    });
  } finally {
    if (mode === 'solo') session.say(text.seed(options.seed));
    if (options.json) {
      session.printJson({
        outcome: outcomeOf(match),
        turns: match.turns.length,
        guesses: match.turns.map((turn) => turn.guess),
        seed: mode === 'solo' ? String(options.seed) : null,
      });
    }
  }
}

function askSecret({ language }: Session, ask: Ask, range: Range): Promise<number> {
  const text = playText[language];
  const read = (line: string): number => {
    try {
      return parseWhole(text.secret, line, { min: range.low, max: range.high });
    } catch {
      // The usual message quotes the line, and that would give a near miss away.
      throw new WrongAnswer(text.badSecret(range));
    }
  };
  return ask({ prompt: text.askSecret, read, hidden: true });
}

async function guessTurn(
  session: Session,
  ask: Ask,
  match: Match,
  secret: number | null,
): Promise<Match> {
  const text = playText[session.language];
  const guess = await ask({
    prompt: text.askGuess(match.turns.length + 1),
    read: (line) => parseWhole(text.guess, line, { min: match.range.low, max: match.range.high }),
  });
  const next = afterGuess(match, guess, secret);
  session.say(session.colours.bold(text.answers[next.turns.at(-1)?.answer ?? CORRECT]));
  if (isRuledOut(match, guess)) session.say(text.ruledOut(guess, match.possible));
  return next;
}

async function answerTurn({ language }: Session, ask: Ask, match: Match): Promise<Match> {
  const text = playText[language];
  return ask({
    prompt: `${text.myGuess(match.turns.length + 1, computerGuess(match))} ${text.answerChoices} `,
    read(line) {
      const answer = parseAnswer(line);
      if (answer === undefined) throw new WrongAnswer(text.badAnswer);
      return afterAnswer(match, answer);
    },
  });
}
