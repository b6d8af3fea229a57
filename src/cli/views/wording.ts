import { Document, Scalar } from 'yaml';
import { groupBy } from '../../grading/intake/collections.ts';
import { wordingText } from '../../grading/reports/wording-text.ts';
import type { Usage } from '../../grading/reports/wording.ts';
import { printable, type Session } from '../session.ts';
import { paragraph } from './paragraph.ts';

/** What to add to `assignment.yaml`. Its lines are never wrapped, so that they can be copied. */
export function additionLines(session: Session, unknown: readonly Usage[]): string[] {
  const [first] = unknown;
  if (!first) return [];
  const text = wordingText[session.language];
  const words = Array.from(
    groupBy(unknown, ({ meanings }) => meanings[0]),
    ([meaning, all]) => [meaning, all.map(quoted)] as const,
  );
  return [
    '',
    paragraph(session, text.addToWords),
    ...yamlLines({ words: new Map(words) }),
    paragraph(session, text.addToIgnore),
    ...yamlLines({ ignore: [quoted(first)] }).slice(0, -1),
  ];
}

/** In quotes, it can also be pasted between the [ and ] of a list. */
function quoted({ sentence }: Usage): Scalar {
  return Object.assign(new Scalar(sentence), { type: Scalar.QUOTE_DOUBLE });
}

function yamlLines(value: object): string[] {
  const lines = new Document(value).toString({ lineWidth: 0 }).trimEnd().split('\n');
  return ['', ...lines.map(printable), ''];
}
