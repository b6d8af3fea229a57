import { describe, expect, it } from 'vitest';
import { ownOf } from '../../../../src/assignments/own/assignment.ts';
import { asLabel, fromStatement, PROGRAMS, shippedFolder } from '../corpus.ts';
import type { sharedPython } from '../support.ts';

/** Their draws cannot be walked, so marking one takes as long as marking ten others. */
const SAMPLED = [
  'en-banner-sleep-emoji.py',
  'nl-recursief.py',
  'nl-uitleg-kleuren.py',
  'en-streak-percent.py',
  'nl-wisselende-complimenten.py',
  'nl-opdracht4.py',
  'nl-ik-tegen-jou.py',
  'en-maths-hero.py',
  'nl-rekenkampioen.py',
  'nl-sommen.py',
];

/** Holds the made-up submissions for the whole programs against their labels. */
export function describeCorpora(
  { markerOf }: ReturnType<typeof sharedPython>,
  which: 'walked' | 'sampled',
): void {
  const worksFor = (assignment: (typeof PROGRAMS)[number]) =>
    fromStatement(assignment).filter(
      ({ name }) => SAMPLED.includes(name) === (which === 'sampled'),
    );
  const assignments = PROGRAMS.filter((assignment) => worksFor(assignment).length > 0);

  describe.each(assignments)('%s', async (assignment) => {
    const own = ownOf(await shippedFolder(assignment));
    const works = worksFor(assignment);

    it.each(works)('$name fails $fails', async ({ source, fails }) => {
      // Where right work waits, the teacher agrees with the meanings that would fit.
      const glosses = source.includes('# waits:') ? (await markerOf(own)(source)).unknown : [];
      expect(glosses.length > 0).toBe(source.includes('# waits:'));
      const { failed, told, notes } = await markerOf(own, '', glosses)(source);
      expect(asLabel(failed, fails), told.join('\n')).toEqual(fails.toSorted());
      const hasIdle = notes.some((note) => note.startsWith('idle-question'));
      expect(hasIdle).toBe(source.includes('# idle:'));
    });
  });
}
