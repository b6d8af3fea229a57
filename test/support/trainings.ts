import fc from 'fast-check';
import { decide, nextOffer, startTraining, type Training } from '../../src/index.ts';

export const settings = fc.record({
  seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  difficulty: fc.integer({ min: 1, max: 9 }),
  bonus: fc.boolean(),
  overdraft: fc.boolean(),
  goal: fc.constantFrom('houses' as const, 'bedrooms' as const),
});

/** Goes on until the training is finished or `wants` has no answer. */
export function played(training: Training, wants: (training: Training) => boolean | undefined) {
  for (let offer = nextOffer(training); offer; offer = nextOffer(training)) {
    const wish = wants(training);
    if (wish === undefined) break;
    training = decide(training, wish && offer.affordable);
  }
  return training;
}

/** Trainings with at least `minLength` wishes; with 20 they are all finished. */
export const trainings = (minLength: number) =>
  fc
    .tuple(
      settings,
      fc.array(
        fc.nat(2).map((roll) => roll === 0),
        { minLength, maxLength: 20, size: 'max' },
      ),
    )
    .map(([chosen, wishes]) =>
      played(startTraining(chosen), ({ offers }) => wishes[offers.length]),
    );
