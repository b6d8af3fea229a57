import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { zipOf } from '../formats/zip-out.ts';
import { fillGradebook, GRADEBOOK_FILE, type Gradebook } from '../grading/gradebooks/fill.ts';
import { platformOf } from '../grading/gradebooks/index.ts';
import { gradebookLines } from '../grading/reports/overview.ts';
import { FEEDBACK_ZIP, platformFeedback, unplaced } from '../grading/reports/platform-feedback.ts';
import type { Results } from '../grading/results.ts';
import { gradingText } from '../grading/words.ts';
import { writeResults } from '../node/results-folder.ts';
import { toSetAside } from '../node/set-aside.ts';
import { printable, type Session } from './session.ts';
import { paragraph } from './views/paragraph.ts';
import { checkText } from './words/check.ts';

interface Destination {
  readonly out: string;
  readonly gradebook: Gradebook | undefined;
  /** The paths of the teacher's files whose content is in the results. */
  readonly takenUp: readonly string[];
}

/** Fills the folder of `check --out`, and says who is left out of what goes back to the platform. */
export function writeOut(
  session: Session,
  results: Results,
  { out, gradebook, takenUp }: Destination,
): void {
  const { language } = session;
  const filled = gradebook && fillGradebook(results, gradebook, language);
  const feedback = platformFeedback(results, language);
  const zip = feedback && { name: FEEDBACK_ZIP, content: zipOf(feedback) };
  const aside = toSetAside(out, takenUp, language);
  writeResults(
    out,
    results,
    language,
    [aside?.files, filled?.file, zip].flatMap((file) => file ?? []),
  );

  const leftOut = unplaced(results);
  const { noFeedback } = gradingText[language].gradebook;
  const advice = platformOf(results.layout)?.advice[language];
  const earlier = join(out, GRADEBOOK_FILE);
  const lines = [
    ...(aside ? [checkText[language].setAside(aside.folder)] : []),
    ...(filled ? gradebookLines(filled.report, language) : []),
    ...(!filled && existsSync(earlier) ? [checkText[language].notFilled(earlier)] : []),
    ...(leftOut.length > 0 ? [`${noFeedback}: ${leftOut.join('; ')}`] : []),
    ...(advice === undefined ? [] : [advice]),
  ];
  session.say(
    ...lines.map((line) => paragraph(session, printable(line))),
    checkText[language].written(out),
  );
}
