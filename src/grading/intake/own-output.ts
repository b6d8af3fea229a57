import { gradingText } from '../words.ts';
import type { ClassFile } from './class-file.ts';

const GRADES = new Set(Object.values(gradingText).map(({ fileNames }) => fileNames.grades));
const BESIDE_GRADES = /^(feedback\/[^/]+\.html|feedback\.zip(\/.+)?|results\.json|gradebook\.csv)$/;

/** The files without the results of an earlier check: a table of marks, and what goes with it. */
export function withoutOwnOutput(files: readonly ClassFile[]): ClassFile[] {
  const tables = files.filter(({ steps }) => GRADES.has(steps.at(-1) ?? ''));
  const output = new Set(
    tables.flatMap((table) => {
      const folder = table.steps.slice(0, -1);
      const beside = files.filter(
        ({ steps }) =>
          folder.every((step, at) => step === steps[at]) &&
          BESIDE_GRADES.test(steps.slice(folder.length).join('/')),
      );
      return beside.length > 0 ? [table, ...beside] : [];
    }),
  );
  return files.filter((file) => !output.has(file));
}
