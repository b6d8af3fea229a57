import { readFileSync } from 'node:fs';
import { HOUSES, MODEL } from '../../src/assignments/houses/assignment.ts';
import type { SubmissionReport } from '../../src/grading/reports/json.ts';
import { judgeForFile, programOf } from '../support/judging.ts';

export const MODEL_SOURCE = readFileSync(`src/${MODEL}`, 'utf8');

/** Pairs of a text in the model solution and what comes in its place. */
export type Edits = readonly (readonly [string | RegExp, string])[];

export function edited(edits: Edits, source = MODEL_SOURCE) {
  return edits.reduce((text, [old, other]) => {
    const changed = text.replace(old, other);
    if (changed === text) throw new Error(`No ${String(old)} to replace`);
    return changed;
  }, source);
}

export function housesJudge() {
  const judge = judgeForFile(undefined, HOUSES);
  return (work: string | Record<string, string>) =>
    judge(programOf(typeof work === 'string' ? { 'Program.cs': work } : work));
}

/** The checks that a report takes away, such as `price.terrace`. */
export function lostIn({ parts }: Pick<SubmissionReport, 'parts'>) {
  return parts.flatMap(({ name: part, checks }) =>
    checks.filter(({ earned }) => earned === 0).map(({ name }) => `${part}.${name}`),
  );
}
