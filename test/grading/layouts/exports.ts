// Made-up classes, written out as each platform would.

import type { Tree } from '../intake/classes.ts';

export interface Pupil {
  name: string;
  files: Tree;
  earlier?: Tree[];
}

interface Writer {
  /** One attempt of one student. `attempt` counts from 0. */
  write(who: { name: string; id: number; attempt: number }, files: Tree): Tree;
  /** The platform's own files. */
  notes?(written: { name: string; id: number; tree: Tree }[]): Tree;
  shown?(name: string): string;
  attempts?: true;
}

const renamed = (tree: Tree, rename: (path: string) => string): Tree =>
  Object.fromEntries(Object.entries(tree).map(([path, content]) => [rename(path), content]));

export const under = (start: string, tree: Tree) => renamed(tree, (path) => start + path);

/** One file named `stem`: the student's only one, or else a ZIP of them. */
const asOne = (stem: string, files: Tree): Tree =>
  Object.keys(files).length > 1
    ? { [`${stem}.zip`]: files }
    : renamed(files, (path) => path.replace(/^[^.]+/, stem));

const squeezed = (name: string) => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
const two = (number: number) => String(number).padStart(2, '0');

export const WRITERS: Record<string, Writer> = {
  files: { write: ({ name }, files) => asOne(name, files) },
  folders: { write: ({ name }, files) => under(`${name}/`, files) },
  dodona: {
    attempts: true,
    write: ({ name, id, attempt }, files) =>
      asOne(`hoger-lager/${name}/${id * 100 + 95 + attempt}`, files),
    notes: (written) => ({
      'info.csv': [
        'filename,id,full_name',
        ...written.flatMap(({ name, id, tree }) =>
          Object.keys(tree).map((path) => `"${path}","${id}","${name}"`),
        ),
      ].join('\n'),
    }),
  },
  moodle: { write: ({ name, id }, files) => under(`${name}_${id}_assignsubmission_file/`, files) },
  canvas: {
    attempts: true,
    shown: squeezed,
    write: ({ name, id, attempt }, files) =>
      renamed(files, (path) => {
        const upload = attempt > 0 ? path.replace('.', `-${attempt}.`) : path;
        return `${squeezed(name)}${id % 2 ? '_LATE' : ''}_${id}_${900 + attempt}_${upload}`;
      }),
  },
  brightspace: {
    attempts: true,
    write: ({ name, id, attempt }, files) => {
      const hour = 7 + attempt;
      const time = `${hour % 12 || 12}05 ${hour < 12 ? 'AM' : 'PM'}`;
      return under(`${id}-77 - ${name} - Oct 9, 2026 ${time}${id % 2 ? '/' : ' - '}`, files);
    },
    notes: () => ({ 'index.html': 'x' }),
  },
  blackboard: {
    attempts: true,
    write: ({ name, id, attempt }, files) => {
      const start = `Taak_3_s_${id}_attempt_2026-10-${two(attempt + 1)}-09-05-00`;
      return { ...under(`${start}_`, files), [`${start}.txt`]: `Name: ${name} (s_${id})\r\n` };
    },
  },
  teams: {
    attempts: true,
    write: ({ name, attempt }, files) =>
      under(`Submitted files/${name}/Taak 3/Version ${attempt + 1}/`, files),
  },
  gradescope: {
    write: ({ id }, files) => under(`submission_${id}/`, files),
    notes: (written) => ({
      'submission_metadata.yml': written
        .map(({ name, id }) => `submission_${id}:\n  :submitters:\n  - :name: ${name}\n`)
        .join(''),
    }),
  },
};

export function exported(layout: string, pupils: readonly Pupil[], firstId = 1): Tree {
  const writer = WRITERS[layout]!;
  const written = pupils.flatMap(({ name, files, earlier = [] }, index) =>
    [...earlier, files].map((own, attempt) => {
      const id = firstId + index;
      return { name, id, tree: writer.write({ name, id, attempt }, own) };
    }),
  );
  return Object.assign({}, ...written.map(({ tree }) => tree), writer.notes?.(written));
}
