import fc from 'fast-check';
import { Fraction } from 'fraction.js';
import { expect, it } from 'vitest';
import { withPoints } from '../../src/grading/decisions/points.ts';
import { markOf } from '../../src/grading/mark.ts';
import type { Results } from '../../src/grading/results.ts';
import { checksOf, CREDITS } from '../../src/grading/scheme.ts';
import { findingsOf } from '../../src/grading/verdict.ts';
import { graded, work } from './made-up.ts';

const CLASS = await graded({ 'Bo.py': work('wrong one') });
const [BO] = CLASS.submissions;
const [FAULT] = findingsOf(BO!.verdict).faults;

const someParts = fc.array(
  fc.record({
    hundredths: fc.integer({ min: 1, max: 1000 }),
    checks: fc.array(fc.record({ weight: fc.integer({ min: 1, max: 7 }), isRight: fc.boolean() }), {
      minLength: 1,
    }),
  }),
  { minLength: 1 },
);
type Parts = typeof someParts extends fc.Arbitrary<infer One> ? One : never;

const partsOf = (parts: Parts): Results['parts'] =>
  parts.map(({ hundredths, checks }, at) => ({
    name: `${at}`,
    label: '',
    points: hundredths / 100,
    checks: checks.map(({ weight }, name) => ({ name: `${name}`, label: '', weight })),
  }));

it('gives the score that exact fractions give, rounded once', () => {
  fc.assert(
    fc.property(someParts, fc.constantFrom(...CREDITS), (parts, credit) => {
      const faults = parts.flatMap(({ checks }, part) =>
        checks.flatMap(({ isRight }, check) =>
          isRight
            ? []
            : { ...FAULT!, parts: [`${part}`], checks: [{ part: `${part}`, check: `${check}` }] },
        ),
      );
      let exact = new Fraction(0);
      for (const { hundredths, checks } of parts) {
        const all = checks.reduce((sum, { weight }) => sum + weight, 0);
        const right = checks.reduce((sum, one) => sum + (one.isRight ? one.weight : 0), 0);
        if (credit === 'checks' || right === all) exact = exact.add(hundredths * right, 100 * all);
      }
      const verdict = { kind: 'judged', faults, notes: [] } as const;
      const { score } = markOf({ ...BO!, verdict }, { parts: partsOf(parts), credit });
      expect(score).toBe(exact.round(2).valueOf());
    }),
  );
});

it('changes the worth of one check and of no other, also after its part was worth nothing', () => {
  fc.assert(
    fc.property(someParts, fc.integer({ min: 1, max: 300 }), (parts, hundredths) => {
      const start = { ...CLASS, parts: [...partsOf(parts), ...CLASS.parts] };
      const worthsIn = ({ parts }: Results) => checksOf(parts[0]!).map(({ points }) => points);
      const weighed = withPoints(start, [{ part: '0', check: '0', points: hundredths / 100 }]);
      const back = [0, weighed.parts[0]!.points].reduce(
        (results, points) => withPoints(results, [{ part: '0', points }]),
        weighed,
      );
      const expected = worthsIn(start).with(0, hundredths / 100);
      expect(worthsIn(back)).toEqual(expected.map((points) => expect.closeTo(points, 8)));
    }),
  );
});
