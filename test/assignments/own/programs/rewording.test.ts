import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ownOf } from '../../../../src/assignments/own/assignment.ts';
import { sharedPython } from '../support.ts';
import { GUESSING, guessing } from './support.ts';

const mark = sharedPython().markerOf(ownOf(GUESSING));

/** None of it is a fact. No extra shows the count, which would make up for a wrong one. */
const extra = fc.constantFrom(
  '',
  'Round 1 of 1. ',
  'Pick from 1-{top}. ',
  'Score: 0, 100%. ',
  '*** 3 x 4! ',
  'Higher or lower?\\n',
  '\\033[1m',
);
const saying = (...phrases: string[]) =>
  fc
    .tuple(extra, fc.constantFrom(...phrases), extra)
    .map(([before, said, after]) => `print(f"${before}${said} ${after}")`);

const wordings = fc.record({
  before: fc.constantFrom('', 'print("Welcome! I say higher, lower or right, 2 or 3 times.")'),
  ask: fc
    .tuple(extra, fc.boolean())
    .map(([text, isPrinted]) =>
      isPrinted ? `int(print(f"${text}Go:") or input())` : `int(input(f"${text}Go: "))`,
    ),
  higher: saying('Higher!', 'HOGER.', '{guess} is too low.', 'Te laag, {guess}!'),
  lower: saying('Lower!', 'lager.', '{guess} is too high.', 'Dat is te hoog!'),
  right: saying('Right! {count} tries.', 'In {count}.0 goes. Correct!', 'Geraden! ({count}x)'),
  after: fc.constantFrom('', 'print("Bye, 73!")', 'exit()'),
});

const edits = fc.constantFrom(
  { secret: 'random.randint(0, top)' },
  { secret: 'random.randrange(1, top)' },
  { secret: 'max(random.randint(1, top), random.randint(1, top))' },
  { secret: '2' },
  { start: '0' },
  { step: '2' },
  { step: '0' },
  { below: 'guess > secret' },
  { below: 'guess < secret - 1' },
  { below: 'True' },
);

it('passes a correct program in any wording', async () => {
  await fc.assert(
    fc.asyncProperty(wordings, async (wording) => {
      expect((await mark(guessing(wording))).failed).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

it('fails a wrong edit in any wording', async () => {
  await fc.assert(
    fc.asyncProperty(wordings, edits, async (wording, edit) => {
      const { faults, reason } = await mark(guessing({ ...wording, ...edit }));
      expect(reason).toBeUndefined();
      expect(faults).not.toEqual([]);
    }),
    { numRuns: 25 },
  );
});
