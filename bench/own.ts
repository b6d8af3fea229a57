// The ready assignments in Python, and what sampling can see. See docs/chance.md.

import { deepEqual, equal } from 'node:assert/strict';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fraction } from 'fraction.js';
import { ownOf } from '../src/assignments/own/assignment.ts';
import type { Law } from '../src/assignments/own/comparing/exact.ts';
import { judge } from '../src/assignments/own/judging/judge.ts';
import { EXIT } from '../src/cli/exit.ts';
import { PATIENCE_MS } from '../src/grading/judge-all.ts';
import { NODE_RUNTIMES } from '../src/node/runtimes.ts';
import { Random } from '../src/random/random.ts';
import {
  asLabel,
  folderPath,
  fromStatement,
  PROGRAMS,
  SHIPPED,
  shippedFolder,
} from '../test/assignments/own/corpus.ts';
import type { Labelled, Ready, Shipped } from '../test/assignments/own/corpus.ts';
import { simulatedVerdict, uniformFrom } from '../test/assignments/own/simulated.ts';
import { cost, raadlab, report, run, type Run } from './measure.ts';
import { againstBare } from './sampling.ts';

const CLASS_SIZE = 30;
const SEEDS = 200;
const TRIALS = 200;
/** In points: 1 is a coin with a chance of 51%. */
const BIASES = [0, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5];

export async function wholePrograms(scratch: string): Promise<void> {
  await againstBare(PROGRAMS.map(folderPath));
  for (const assignment of PROGRAMS) {
    const marked = await mark(scratch, assignment, classFor(assignment));
    report(`\`${assignment}\`, a class of ${CLASS_SIZE}`, cost(marked));
  }
}

export async function ownAssignments(scratch: string): Promise<void> {
  await wholePrograms(scratch);
  // The slowest of the four, and the one without chance.
  for (const assignment of ['simulation', 'report-card'] as const) {
    await singles(scratch, assignment);
    await wholeClass(scratch, assignment);
  }
  await smallestBias();
  for (const assignment of SHIPPED) await otherSeeds(assignment);
}

/** Runs `check` from a cold start, and holds each verdict against its label. */
async function mark(scratch: string, assignment: Ready, works: readonly Labelled[]): Promise<Run> {
  const folder = mkdtempSync(join(scratch, 'class-'));
  // The last line keeps copies apart, which would be judged only once.
  for (const [at, { source }] of works.entries())
    writeFileSync(join(folder, `s${100 + at}.py`), `${source}\nVERSION = ${at}\n`);
  const marked = await run(
    raadlab('check --json', folder, '--assignment', folderPath(assignment)),
    works.some(({ fails }) => fails.length > 0) ? EXIT.faults : EXIT.done,
  );
  const { submissions } = JSON.parse(marked.output) as { submissions: { failedParts: string[] }[] };
  deepEqual(
    submissions.map(({ failedParts }, at) => asLabel(failedParts, works[at]?.fails ?? [])),
    works.map(({ fails }) => fails.toSorted()),
  );
  return { ...marked, output: marked.output.replaceAll(folder, '') };
}

async function singles(scratch: string, assignment: Shipped): Promise<void> {
  const runs: Run[] = [];
  for (const work of fromStatement(assignment)) runs.push(await mark(scratch, assignment, [work]));
  const sorted = runs.toSorted((a, b) => a.seconds - b.seconds);
  const ends = { median: sorted[runs.length >> 1], slowest: sorted.at(-1) };
  for (const [which, one] of Object.entries(ends)) {
    if (one)
      report(`\`${assignment}\`, the ${which} of ${runs.length} submissions alone`, cost(one));
  }
}

/** Of work that needs no word from the teacher. */
function classFor(assignment: Ready): Labelled[] {
  const styles = fromStatement(assignment).filter(
    ({ source }) => !/^# (waits:|fails: unknown-wording)/m.test(source),
  );
  return Array.from({ length: CLASS_SIZE }, () => styles)
    .flat()
    .slice(0, CLASS_SIZE);
}

async function wholeClass(scratch: string, assignment: Shipped): Promise<void> {
  const works = classFor(assignment);
  const first = await mark(scratch, assignment, works);
  equal((await mark(scratch, assignment, works)).output, first.output);
  report(`\`${assignment}\`, a class of ${CLASS_SIZE}`, `${cost(first)}; the same report twice`);
}

async function otherSeeds(assignment: Shipped): Promise<void> {
  const folder = await shippedFolder(assignment);
  const engine = folder.language.start(NODE_RUNTIMES);
  let passed = 0;
  try {
    const runner = engine.runner(PATIENCE_MS.alone);
    const own = ownOf(folder);
    const key = await own.key(runner);
    for (let seed = 1; seed <= SEEDS; seed++) {
      const sitting = { ...own, key, runner, seed: String(seed), onPart: undefined };
      if ((await judge([folder.solution], sitting)).faults.length === 0) passed++;
    }
  } finally {
    engine.close();
  }
  report(`\`${assignment}\`, the model against itself`, `passes under ${passed} of ${SEEDS} seeds`);
  equal(passed, SEEDS);
}

/** The judge's own procedure, on coins that are tossed here: Python would take hours. */
async function smallestBias(): Promise<void> {
  const uniform = uniformFrom(new Random(1));
  const coin = (bias: number) => () => (uniform() < 0.5 + bias / 100 ? 'heads' : 'tails');
  const fair: Law = ['heads', 'tails'].map((side) => [side, new Fraction(1, 2)]);
  for (const [kind, model] of Object.entries({ 'an exact': fair, 'a sampled': coin(0) })) {
    const rates = [];
    for (const bias of BIASES) {
      let caught = 0;
      for (let trial = 0; trial < TRIALS; trial++) {
        if (!(await simulatedVerdict(model)(coin(bias))).isRight) caught++;
      }
      rates.push(`${50 + bias}%: ${caught}`);
    }
    report(`Biased coins caught in ${TRIALS} trials, against ${kind} model`, rates.join('; '));
  }
}
