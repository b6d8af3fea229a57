// What a teacher may do to a class, evening after evening, and what must be true after each step:
// whatever they typed or decided is still there, and the gradebook has each student's right share.
// The model shares no code with Raadlab.

import fc from 'fast-check';
import { expect } from 'vitest';
import type { ClassReport } from '../../src/grading/reports/json.ts';

/** A made-up class. */
export const IDS = { 'Ada Berg': 11, 'Bo Claes': 12, 'Cas Dam': 13, 'Zoë Öz': 14 };
export type Name = keyof typeof IDS;
const NAMES = Object.keys(IDS) as Name[];

/** Wrong work loses the one part whose points the teacher changes. */
export type Work = 'right' | 'wrong' | 'pdf';
export type Export = Partial<Record<Name, Work>>;
const GRADEBOOK_MAX = 20;

export const WORKSHEET = [
  'Identifier,Full name,Grade,Maximum grade,Last modified (grade)',
  ...NAMES.map((name) => `Participant ${IDS[name]},${name},,${GRADEBOOK_MAX}.00,-`),
  '',
].join('\n');

export const filesOf = (works: Export, texts: Record<Work, string>) =>
  Object.fromEntries(
    Object.entries(works).map(([name, work]) => [
      `${name}_${IDS[name as Name]}_assignsubmission_file/${work === 'pdf' ? 'verslag.pdf' : 'a.py'}`,
      texts[work],
    ]),
  );

/** One way to use Raadlab. A step that it does not offer is left out. */
export interface Driver {
  /** What the part that wrong work loses is worth at first, and what the others are together. */
  readonly points: readonly [number, number];
  takeIn(works: Export, knowsAnyone: boolean): Promise<void>;
  mark(name: Name, score: number | null): Promise<void>;
  comment(name: Name, text: string): Promise<void>;
  weigh(points: number): Promise<void>;
  /** Makes wrong work right. */
  mend?(name: Name): Promise<void>;
  /** Gives wrong work one point for the part that it lost. */
  raisePart?(name: Name): Promise<void>;
  /** Things that must leave all as it was. */
  readonly detours: Record<string, (name: Name, latest: Export) => Promise<void>>;
  look(): Promise<{ report: ClassReport; gradebook: string }>;
}

const anExport = fc
  .dictionary(fc.constantFrom(...NAMES), fc.constantFrom<Work>('right', 'wrong', 'wrong', 'pdf'))
  .filter((works) => Object.values(works).some((work) => work !== 'pdf')) as fc.Arbitrary<Export>;

const aStep = fc.record({
  kind: fc.constantFrom(
    ...(['export', 'export', 'export', 'mark', 'mark', 'unmark', 'comment'] as const),
    ...(['weigh', 'mend', 'raise', 'detour', 'detour', 'detour'] as const),
  ),
  works: anExport,
  pick: fc.noBias(fc.nat(999)),
  text: fc.constantFrom('Goed zo, ga door', '=1+1', 'Mind "this" <b>'),
});
type Step = typeof aStep extends fc.Arbitrary<infer One> ? One : never;

interface Decision {
  own?: { score: number; outOf: number } | undefined;
  /** The share of the part that wrong work loses. */
  part?: number;
  comment?: string;
  isMended?: boolean;
}

class Model {
  readonly works: Export = {};
  /** By student and work, so that a decision is there again when its work is. */
  readonly decisions = new Map<string, Decision>();
  latest: Export = {};
  changes: ClassReport['changes'] | undefined;
  worth: number;

  constructor(private readonly driver: Driver) {
    [this.worth] = driver.points;
  }

  get names() {
    return NAMES.filter((name) => this.works[name]);
  }

  get total() {
    return this.worth + this.driver.points[1];
  }

  on(name: Name) {
    const key = `${name} ${this.works[name]}`;
    return this.decisions.get(key) ?? this.decisions.set(key, {}).get(key)!;
  }

  scoreOf(name: Name) {
    const { own, part, isMended } = this.on(name);
    if (own) return (own.score / own.outOf) * this.total;
    if (part) return this.total - this.worth + part * this.worth;
    if (this.works[name] === 'pdf') return null;
    return this.works[name] === 'right' || isMended ? this.total : this.total - this.worth;
  }

  async takeIn(works: Export) {
    const handed = NAMES.filter((name) => works[name]);
    const known = handed.filter((name) => this.works[name]);
    await this.driver.takeIn(works, known.length > 0);
    this.changes = {
      added: handed.filter((name) => this.names.length > 0 && !known.includes(name)),
      changed: known.filter((name) => works[name] !== this.works[name]),
      absent: this.names.filter((name) => !works[name]),
    };
    Object.assign(this.works, (this.latest = works));
  }

  async take({ kind, works, pick, text }: Step) {
    const { driver, names, total } = this;
    const unmended = names.filter((one) => this.works[one] === 'wrong' && !this.on(one).isMended);
    const among = kind === 'mend' || kind === 'raise' ? unmended : names;
    const name = among[pick % among.length];
    if (!name) return;
    const decision = this.on(name);
    if (kind === 'export') await this.takeIn(works);
    if (kind === 'mark' || kind === 'unmark') {
      const score = kind === 'mark' ? (pick % (2 * total + 1)) / 2 : null;
      await driver.mark(name, score);
      decision.own = score === null ? undefined : { score, outOf: total };
    }
    if (kind === 'comment') await driver.comment(name, (decision.comment = text));
    if (kind === 'weigh') await driver.weigh((this.worth = 1 + (pick % 6)));
    if (kind === 'mend' && driver.mend) {
      await driver.mend(name);
      decision.isMended = true;
    }
    if (kind === 'raise' && driver.raisePart && !decision.own && !decision.part) {
      await driver.raisePart(name);
      decision.part = 1 / this.worth;
    }
    if (kind === 'detour') {
      const detours = Object.values(driver.detours);
      await detours[Math.floor(pick / NAMES.length) % detours.length]!(name, this.latest);
      this.changes = undefined;
    }
  }

  async check() {
    const { report, gradebook } = await this.driver.look();
    const near = (value: number | null, margin: number) =>
      value === null ? null : expect.toSatisfy((n: number) => Math.abs(n - value) <= margin);
    expect(report.submissions).toMatchObject(
      this.names.map((name) => ({
        student: name,
        score: near(this.scoreOf(name), 0.00501),
        maxScore: this.total,
        comment: this.on(name).comment ?? null,
        revised: this.on(name).isMended ? 'mended' : null,
        absent: !this.latest[name],
      })),
    );
    if (this.changes) expect(report.changes).toEqual(this.changes);

    const marks = gradebook.match(/(?<=^Participant \d+,[^,]*,)[^,]*/gm)!;
    expect(marks.map((mark) => (mark ? Number(mark) : null))).toEqual(
      NAMES.map((name) => {
        const score = this.works[name] ? this.scoreOf(name) : null;
        return near(score && (score / this.total) * GRADEBOOK_MAX, 0.04);
      }),
    );
  }
}

/** `RAADLAB_EVENINGS=10` makes ten times as many runs. */
export function holdsThroughEvenings(
  open: () => Driver | Promise<Driver>,
  { runs, steps }: { runs: number; steps: number },
) {
  return fc.assert(
    fc.asyncProperty(
      anExport,
      fc.array(aStep, { minLength: steps, maxLength: steps }),
      async (first, later) => {
        const model = new Model(await open());
        await model.takeIn(first);
        await model.check();
        for (const step of later) {
          await model.take(step);
          await model.check();
        }
      },
    ),
    { numRuns: runs * Number(process.env.RAADLAB_EVENINGS ?? 1), endOnFailure: true },
  );
}
