import type { Results } from '../../../grading/results.ts';
import type { Dropped } from '../../parts/dropped.ts';

const FOLDER = '../../../../examples/';
const FILES = import.meta.glob<string>('../../../../examples/{class/**,worksheet.csv}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const files = Object.entries(FILES).map(
  ([path, text]) => [path.slice(FOLDER.length), new Blob([text])] as const,
);

/** The made-up class, and its worksheet, as if they were dropped. */
export const SAMPLE: readonly Dropped[] = [
  {
    name: 'class',
    content: files.flatMap(([path, blob]) =>
      path.startsWith('class/') ? [[path.slice('class/'.length), blob] as const] : [],
    ),
  },
  ...files.flatMap(([name, content]) => (name.includes('/') ? [] : { name, content })),
];

export function isSample({ submissions }: Results): boolean {
  const paths = submissions.flatMap((one) => one.files.map((path) => `class/${path}`));
  return files.every(([path]) => !path.startsWith('class/') || paths.includes(path));
}
