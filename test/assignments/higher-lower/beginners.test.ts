// Made-up work of beginners, read from disk as a class. The expected values are model-labelled.

import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { check, type ClassReport } from '../../../src/library/check.ts';

const FOLDER = 'test/assignments/higher-lower/students/beginners';
const EXPECTED: Record<
  string,
  { failedParts?: string[]; judged?: false; line?: number; says?: string }
> = JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8'));

let report: ClassReport;
beforeAll(async () => {
  report = await check(Object.keys(EXPECTED).map((name) => `${FOLDER}/${name}`));
});

it.each(Object.entries(EXPECTED))(
  '%s',
  (name, { failedParts = [], judged = true, line, says = '^$' }) => {
    const own = report.submissions.filter(({ student }) => student === name.split('.')[0]);
    expect(own).toMatchObject([{ judged, failedParts }]);
    const { faults, notes } = own[0]!;
    expect(faults.map((fault) => fault.line)).toEqual(line ? [line] : []);
    const words = judged
      ? faults.map(({ message, hint }) => `${message} ${hint}`)
      : [notes[0]!.message];
    expect(words.join()).toMatch(new RegExp(says));
  },
);
