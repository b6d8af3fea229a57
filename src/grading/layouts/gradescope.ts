import { parseDocument } from 'yaml';
import { z } from 'zod';
import { readMarks, type Layout } from './layout.ts';

const MARK = /^(?<folder>submission_(?<id>\d+))$/;
const METADATA = /^submission_metadata\.yml$/;
const ENTRY = z.object({ ':submitters': z.array(z.object({ ':name': z.string() })).min(1) });

/** `submission_<id>/file`, and `submission_metadata.yml` with the names. */
export const gradescope: Layout = {
  name: 'gradescope',
  notes: METADATA,
  hasPassingIds: true,
  read(files, context) {
    const notes = files.filter(({ steps }) => METADATA.test(steps.at(-1) ?? ''));
    const names = new Map(notes.flatMap(({ text = '' }) => namesIn(text)));
    const reading = readMarks(files, context, MARK, ({ folder = '', id = null }) => ({
      student: names.get(folder) ?? folder,
      id,
    }));
    return { ...reading, passedOver: new Set(notes) };
  },
};

/** For each folder, who handed it in. A damaged entry names nobody, and the rest still do. */
function namesIn(text: string): [string, string][] {
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
  let entries: unknown;
  try {
    entries = document.toJS();
  } catch {
    return [];
  }
  return Object.entries(entries ?? {}).flatMap(([folder, entry]) => {
    const submitters = ENTRY.safeParse(entry).data?.[':submitters'];
    const names = submitters?.map((one) => one[':name'].normalize()).join(' & ');
    return names ? [[folder, names]] : [];
  });
}
