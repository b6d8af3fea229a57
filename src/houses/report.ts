import { encodeTraining } from './code.ts';
import { reviewTraining } from './review.ts';
import { startBudget, type TrainingSettings } from './settings.ts';
import { averagePrice, isFinished, type Offer, type Training } from './training.ts';

/** A training in plain numbers, as `--json` gives it. */
export interface TrainingReport extends Omit<TrainingSettings, 'seed'> {
  readonly code: string;
  readonly seed: string;
  readonly finished: boolean;
  readonly startBudget: number;
  readonly budgetLeft: number;
  readonly offers: readonly Offer[];
  readonly averagePrice: number | null;
  readonly review: Readonly<
    Record<'score' | 'expected' | 'luck' | 'mistakes' | 'hindsight', number>
  > | null;
}

export function reportTraining(training: Training): TrainingReport {
  const { settings, offers } = training;
  const review = isFinished(training) ? reviewTraining(training) : null;
  return {
    code: encodeTraining(training),
    ...settings,
    seed: String(settings.seed),
    finished: review !== null,
    startBudget: startBudget(settings),
    budgetLeft: training.budget,
    offers,
    averagePrice: averagePrice(offers),
    review: review && {
      score: review.score,
      expected: review.expected.value,
      luck: review.luck.value,
      mistakes: review.mistakes.value,
      hindsight: review.hindsight,
    },
  };
}
