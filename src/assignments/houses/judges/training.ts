// The training. Where one fault hides the other checks, we play round it and look again.

import { firstOf, following, losing, type ExamFinding, type Losses } from '../findings.ts';
import { checksIn } from '../parts.ts';
import { started } from '../playing/copies.ts';
import { played, type Table } from '../playing/ledger.ts';
import { trainingPlans } from '../playing/plans.ts';
import { RHYTHMS } from '../playing/rhythms.ts';
import { OTHER_ANSWERS } from '../playing/trainee.ts';
import type { Work } from '../playing/work.ts';
import { testOf, trainingLoop } from '../reading/code.ts';
import { faultInQuestions } from './questions.ts';
import { breachIn } from './training-rules.ts';
import { withUnseen, type TrainingRuling } from './training-unseen.ts';

const [SHOWS, OFFERS, PAYS] = ['training.shows', 'training.offers', 'training.pays'] as const;

/** `earlier` is what went wrong before the training, and may keep it from starting. */
export async function judgeTraining(
  work: Work,
  table: Table,
  earlier: Losses,
): Promise<TrainingRuling> {
  const seen = await watch(table);
  const cause = firstOf(seen.losses) ?? (table.starts.length === 0 ? firstOf(earlier) : undefined);
  if (!cause) return seen;
  if (hasRounds(seen)) return { ...seen, losses: await withUnseen(work, seen, cause) };

  // A training that never starts earns nothing. Beside our own condition, its closing can still be tried.
  const isIdle = cause.symptom.kind === 'no-house';
  const program = isIdle ? await started(work) : undefined;
  const again = program && (await watch({ ...table, trainee: table.trainee.with({ program }) }));
  const running = again && hasRounds(again) ? again : undefined;
  // Only that shows that the condition is to blame.
  const place = running ? testOf(trainingLoop(work)) : cause.place;
  const own = table.starts.length > 0 && { [OFFERS]: { ...cause, place } };
  const lost = following(own ? own[OFFERS] : cause);
  return { ...(running ?? seen), losses: { ...losing(checksIn('training'), lost), ...own } };
}

function hasRounds({ ledgers }: TrainingRuling): boolean {
  return ledgers.some(({ rounds }) => rounds.length > 0);
}

async function watch(table: Table): Promise<TrainingRuling> {
  return inOwnWords(await inStep(await look(table)));
}

/** For each check, the fault in the shortest play that has one. */
async function look(table: Table): Promise<TrainingRuling> {
  const { program, prices } = table.trainee;
  const ledgers = await played(table, trainingPlans(prices, table.starts));
  const [[refusing], loop] = [ledgers, trainingLoop(program)];
  const upset = refusing && faultInQuestions(refusing, ledgers, loop);
  if (!refusing || upset) return { table, ledgers, losses: { [OFFERS]: upset } };

  const lengthOf = ({ replay: [run] = [] }: ExamFinding): number =>
    run?.kind === 'training' ? run.offers.length : 0;
  const stopsInTime = ledgers.some(
    ({ rounds, left }) => left === 0 && rounds.at(-1)?.deal === 'bought',
  );
  const lossesIf = (isShown: boolean): Losses => {
    const setting = { program, loop, refusing, isShown, stopsInTime };
    const breaches = ledgers.flatMap((ledger) => breachIn(ledger, setting) ?? []);
    const shortestLast = breaches.sort((a, b) => lengthOf(a) - lengthOf(b)).reverse();
    return Object.fromEntries(shortestLast.map((one) => [one.check, one]));
  };
  const asShown = lossesIf(true);
  const losses = asShown[SHOWS] ? { ...lossesIf(false), [SHOWS]: asShown[SHOWS] } : asShown;
  // A wrong payment also ends a training at the wrong moment.
  if (losses[PAYS] && losses[PAYS].symptom.kind !== 'exact-price-refused')
    delete losses['training.stops-budget'];
  return { table, ledgers, losses };
}

/** A program that pairs houses and questions wrongly loses one check for that, and is then played its own way. */
async function inStep(seen: TrainingRuling): Promise<TrainingRuling> {
  const { table, losses } = seen;
  const [refusing] = seen.ledgers;
  const { trainee } = table;
  const kind = losses[OFFERS]?.symptom.kind;
  // A question that comes back until it likes the answer is a matter of words.
  const rhythm = kind && !(kind === 'extra-question' && refusing?.endedInTraining) && RHYTHMS[kind];
  if (!rhythm && kind !== 'price-drawn-twice') return seen;
  // With this cue, each further call gives the same house as the first call of its round.
  const cue = { ...trainee.market.cue, place: refusing?.rounds[0]?.place ?? null };
  const other = rhythm
    ? trainee.speaking({ rhythm })
    : trainee.with({ market: { ...trainee.market, cue } });
  const again = await look({ ...table, trainee: other });
  return { ...again, losses: { ...again.losses, [OFFERS]: losses[OFFERS] } };
}

/** Likewise a program that misreads j and n, which is then told what it does understand. */
async function inOwnWords(seen: TrainingRuling): Promise<TrainingRuling> {
  const { losses, table } = seen;
  const check = ([PAYS, OFFERS, 'training.stops-budget'] as const).find((one) => losses[one]);
  if (!check) return seen;
  const mended = [check, PAYS, OFFERS, ...(losses[SHOWS] ? [] : [SHOWS])];
  const kept = { [OFFERS]: losses[OFFERS], [check]: losses[check] };
  for (const buying of OTHER_ANSWERS) {
    const again = await look({ ...table, trainee: table.trainee.speaking({ buying }) });
    if (!mended.some((one) => again.losses[one]))
      return { ...again, losses: { ...again.losses, ...kept } };
  }
  return seen;
}
