// A class that the page cannot judge goes to the terminal as results.json, and its verdicts come back.

import type { JSX } from 'preact';
import { ASSIGNMENT_NAMES } from '../../../assignments/index.ts';
import { digestOf } from '../../../formats/digest.ts';
import { dueInTerminal } from '../../../grading/grade-class.ts';
import { withVerdicts } from '../../../grading/late-work/edition.ts';
import { isDue, WAITING, type Results } from '../../../grading/results.ts';
import {
  documentOf,
  RESULTS_FILE,
  resultsIn,
  saveResults,
} from '../../../grading/saved-results.ts';
import { download } from '../../parts/files.tsx';
import { words } from '../../state/language.ts';
import { InTerminal } from '../in-terminal.tsx';
import type { ClassProps, Desk } from './desk.ts';
import { withVerdictsOf } from './judging.ts';
import { undoably } from './undo.ts';
import { classText } from './words.ts';

export function WaitingForTerminal({ desk, results }: ClassProps): JSX.Element | null {
  const text = words(classText);
  const { why, folder, then } = text.terminal;
  const waiting = dueInTerminal(results).length;
  if (waiting === 0) return null;
  const isOwn = !ASSIGNMENT_NAMES.includes(results.assignment);
  const flags = `${isOwn ? `--assignment ${folder} ` : ''}--out results --force`;
  return (
    <InTerminal
      why={why(waiting, results.runtime.name)}
      commands={[`check ${RESULTS_FILE} ${flags}`]}
      then={then(isOwn)}
    >
      <button class="primary" onClick={() => saveClass(desk, results)}>
        {text.save}
      </button>
    </InTerminal>
  );
}

export function saveClass(desk: Desk, results: Results): void {
  const { name, content } = saveResults(results);
  download(name, content);
  if (dueInTerminal(results).length === 0) return;
  desk.marking.edit((marking) => ({ ...marking, sent: [...marking.sent, unjudged(results)] }));
}

/**
 * Takes in the verdicts of results that were saved from this class and have only been judged since.
 * What the teacher decided in the meantime stays. False for any other results.
 */
export function tookVerdicts(desk: Desk, judged: Results): boolean {
  const { results, sent } = desk.marking.value;
  if (!results || sent.length === 0 || !sent.includes(unjudged(judged))) return false;
  const dueIn = ({ submissions }: Results): number => submissions.filter(isDue).length;
  if (dueIn(withVerdictsOf(judged, results)) === dueIn(results)) return false;
  undoably(desk, 'verdicts', () => desk.change((current) => withVerdictsOf(judged, current)));
  return true;
}

/** A digest of all that judging leaves alone. Reading it back puts the keys in one order. */
function unjudged(results: Results): string {
  const submissions = results.submissions.map((row) => withVerdicts(row, () => WAITING));
  const runtime = { ...results.runtime, version: '' };
  return digestOf(resultsIn(RESULTS_FILE, documentOf({ ...results, submissions, runtime })));
}
