import type { ClassFile } from '../intake/class-file.ts';
import { folderName } from '../intake/names.ts';
import { claimOf, type Layout } from './layout.ts';

const SUBMITTED = /^Submitted files$/i;
const WORKING = /^Working files$/i;
const VERSION = /^Versi(?:on|e) (\d+)$/i;

/** `Submitted files/Name/Assignment/[Version N/]file`. `Working files` holds drafts. */
export const teams: Layout = {
  name: 'teams',
  read(files, { names }) {
    const claims = files.flatMap((file) => {
      const depth = depthOf(SUBMITTED, file) + 1;
      const [student = '', ...inside] = file.steps.slice(depth);
      if (depth === 0 || inside.length === 0) return [];
      const exercise = inside.length > 1 ? (inside.shift() ?? '') : '';
      const version = VERSION.exec(inside[0] ?? '')?.[1];
      const attempt = { of: exercise, order: Number(version ?? 0) };
      const mark = { student: folderName(student), id: null, exercise, attempt };
      return claimOf(file, depth, mark, names, version ? inside.slice(1) : inside);
    });
    // A folder of that name that holds the work directly is no export.
    if (!claims.some(({ attempt }) => attempt?.of)) return null;
    return {
      claims,
      depth: claims[0]?.above.length ?? 0,
      isCertain: true,
      passedOver: new Set(files.filter((file) => depthOf(WORKING, file) >= 0)),
    };
  },
};

function depthOf(folder: RegExp, { steps }: ClassFile): number {
  return steps.findIndex((step) => folder.test(folderName(step)));
}
