import { Option, type Command } from 'commander';
import { describeProblem } from '../../errors/error.ts';
import { parseWhole } from '../../formats/numbers-in.ts';
import { decodeTraining, encodeTraining } from '../../houses/code.ts';
import { reportTraining } from '../../houses/report.ts';
import {
  DEFAULT_BONUS,
  DEFAULT_DIFFICULTY,
  GOALS,
  startBudget,
  type TrainingSettings,
} from '../../houses/settings.ts';
import {
  decide,
  isFinished,
  nextOffer,
  startTraining,
  type Training,
} from '../../houses/training.ts';
import { closingOf, housesText, parseYesNo } from '../../houses/words/houses.ts';
import { LIMITS, requireChoice, requireWhole } from '../../limits.ts';
import { withDialogue, WrongAnswer, type Ask } from '../dialogue.ts';
import { jsonFlag, seedFlag, wholeFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';
import { paragraph } from '../views/paragraph.ts';
import { reviewLines } from '../views/review.ts';
import { table } from '../views/table.ts';

interface Options extends Partial<Omit<TrainingSettings, 'seed'>> {
  readonly seed: bigint;
  readonly resume?: string;
  readonly handOut?: boolean;
  readonly json?: boolean;
}

/** The report of a run that ended during set-up, before there was a training. */
const NO_TRAINING = {
  code: null,
  finished: false,
  startBudget: null,
  budgetLeft: null,
  offers: [],
  averagePrice: null,
  review: null,
};

export function define(command: Command, session: Session): void {
  const { about, flags } = housesText[session.language];
  const inCode = ['difficulty', 'bonus', 'overdraft', 'goal', 'seed', 'handOut'];
  introduce(command, session.language, about, '--difficulty 5 --no-bonus --seed 50')
    .addOption(wholeFlag('--difficulty', flags.difficulty, LIMITS.difficulty))
    .option('--bonus', flags.bonus)
    .option('--no-bonus', flags.noBonus)
    .option('--overdraft', flags.overdraft)
    .option('--goal <goal>', flags.goal, (typed) => requireChoice('--goal', typed, GOALS), 'houses')
    .option('--hand-out', flags.handOut)
    .addOption(new Option('--resume <code>', flags.resume).conflicts(inCode))
    .addOption(seedFlag(session.language))
    .addOption(jsonFlag(session.language))
    .action((options: Options) => houses(session, options));
}

async function houses(session: Session, options: Options): Promise<void> {
  const seed = requireWhole('--seed', options.seed, LIMITS.trainingSeed);
  let training = options.resume === undefined ? undefined : decodeTraining(options.resume);
  try {
    const inputEnded = describeProblem({ code: 'input-ended', values: {} }, session.language);
    await withDialogue(session, inputEnded, async (ask) => {
      training ??= await setUp(session, ask, { ...options, seed });
      if (options.handOut) return;
      for await (const step of train(session, ask, training)) training = step;
      close(session, training);
    });
  } finally {
    // However the run ends, the code keeps what was decided.
    if (training) showCode(session, training, options.handOut);
    if (options.json) session.printJson(training ? reportTraining(training) : NO_TRAINING);
  }
}

async function setUp(
  session: Session,
  ask: Ask,
  given: Omit<Options, 'seed'> & { seed: number },
): Promise<Training> {
  const text = housesText[session.language];
  const difficulty =
    given.difficulty ??
    (await ask({
      prompt: text.askDifficulty(DEFAULT_DIFFICULTY),
      read: (line) =>
        line.trim() ? parseWhole(text.difficulty, line, LIMITS.difficulty) : DEFAULT_DIFFICULTY,
    }));
  const bonus =
    given.bonus ?? (await ask({ prompt: text.askBonus, read: yesOrNo(session, DEFAULT_BONUS) }));
  session.say(text.startBudget(startBudget({ difficulty, bonus })));
  return startTraining({ ...given, difficulty, bonus });
}

/** Yields the training after each offer. */
async function* train(session: Session, ask: Ask, training: Training): AsyncGenerator<Training> {
  const text = housesText[session.language];
  session.say(
    paragraph(session, `${text.goal(training.settings)} ${text.budgetRule(training.settings)}`),
  );
  for (let offer = nextOffer(training); offer; offer = nextOffer(training)) {
    session.say(
      '',
      text.offer(offer.number, training.budget),
      session.colours.bold(text.house(offer.house)),
    );
    if (!offer.affordable) session.say(text.tooDear);
    const buy = offer.affordable && (await ask({ prompt: text.askBuy, read: yesOrNo(session) }));
    training = decide(training, buy);
    yield training;
  }
}

function close(session: Session, training: Training): void {
  const { why, rows, average } = closingOf(training, session.language);

  session.say(
    '',
    why,
    '',
    table(session.colours, '', rows),
    average,
    '',
    ...reviewLines(session, training),
  );
}

function showCode(session: Session, training: Training, handOut = false): void {
  const text = housesText[session.language];
  const code = encodeTraining(training);
  const unfinished = handOut ? text.handOut(code) : text.resume(code);
  session.say(
    '',
    session.colours.bold(text.code(code, training.settings.seed)),
    isFinished(training) ? text.handIn : unfinished,
  );
}

function yesOrNo({ language }: Session, onEnter?: boolean): (line: string) => boolean {
  return (line) => {
    const answer = line.trim() ? parseYesNo(line) : onEnter;
    if (answer === undefined) throw new WrongAnswer(housesText[language].yesOrNo);
    return answer;
  };
}
