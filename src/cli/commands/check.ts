import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { ASSIGNMENTS } from '../../assignments/index.ts';
import { gradeClass } from '../../grading/grade-class.ts';
import { LAYOUT_NAMES } from '../../grading/layouts/index.ts';
import { markOf } from '../../grading/mark.ts';
import { summaryOf } from '../../grading/reports/feedback.ts';
import { classReport } from '../../grading/reports/json.ts';
import { layoutLines } from '../../grading/reports/overview.ts';
import type { Results } from '../../grading/results.ts';
import { gradingText } from '../../grading/words.ts';
import { handInsAt } from '../../node/hand-ins.ts';
import { requireRoom, writeResults } from '../../node/results-folder.ts';
import { NODE_RUNTIMES } from '../../node/runtimes.ts';
import { EXIT } from '../exit.ts';
import { forceFlag, jsonFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { withProgress } from '../progress.ts';
import type { Session } from '../session.ts';
import { resultLines } from '../views/verdicts.ts';
import { checkText } from '../words/check.ts';

interface Options {
  readonly exercise?: string;
  readonly layout?: string;
  readonly out?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { about, flags } = checkText[language];
  introduce(command, language, about, 'class.zip --out results')
    .argument('<path...>', flags.paths)
    .option('--exercise <name>', flags.exercise)
    .option('--layout <name>', flags.layout(LAYOUT_NAMES.join(', ')))
    .option('--out <dir>', flags.out)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action((paths: string[], options: Options) => check(session, paths, options));
}

async function check(session: Session, paths: readonly string[], options: Options): Promise<void> {
  const { language, signal } = session;
  const { exercise, layout, out, force = false, json } = options;
  const text = checkText[language];
  const handIns = await handInsAt(paths, out);
  let progress = '';
  const results = await withProgress(session, (report) =>
    gradeClass(handIns, {
      assignment: ASSIGNMENTS[0],
      runtimes: NODE_RUNTIMES,
      cores: availableParallelism(),
      layout,
      exercise,
      signal,
      onRoster(roster) {
        if (out !== undefined) requireRoom(out, roster, language, force);
      },
      onProgress(done, total) {
        progress = gradingText[language].progress(done, total);
        report(done / total, progress);
      },
    }),
  );

  if (json) {
    session.printJson(classReport(results, language));
    if (results.otherLayouts.length > 0) session.say(...layoutLines(results, language));
  } else {
    session.say(...resultLines(session, results));
    if (results.submissions.length > 1 && out === undefined) session.say(text.askForOut);
  }
  if (out !== undefined) {
    writeResults(out, results, language);
    session.say(text.written(out));
  }

  complainOfUnjudged(session, results);
  if (signal.aborted) session.complain(text.stopped(progress));
  session.exitCode = signal.aborted ? EXIT.interrupted : exitCodeOf(results);
}

function complainOfUnjudged(session: Session, { submissions, parts }: Results): void {
  for (const one of submissions) {
    if (one.verdict.kind === 'not-judged' && one.verdict.problem.code !== 'stopped')
      session.complain(`${one.student}: ${summaryOf(one, parts, session.language)}`);
  }
}

function exitCodeOf({ submissions, parts }: Results): number {
  const marks = submissions.map(({ verdict }) => markOf(verdict, parts));
  if (marks.some(({ score }) => score === null)) return EXIT.badInput;
  return marks.every(({ status }) => status === 'pass') ? EXIT.done : EXIT.faults;
}
