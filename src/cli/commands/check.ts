import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { ASSIGNMENT_NAMES } from '../../assignments/index.ts';
import { RaadlabError } from '../../errors/error.ts';
import type { Assignment } from '../../grading/assignment.ts';
import { withAdjustments } from '../../grading/decisions/adjustments.ts';
import { parseWorths, requireMarksWithin, withPoints } from '../../grading/decisions/points.ts';
import { judgeWaiting, takeIn } from '../../grading/grade-class.ts';
import { fillGradebook, type Gradebook } from '../../grading/gradebooks/fill.ts';
import { LAYOUT_NAMES } from '../../grading/layouts/index.ts';
import { markOf } from '../../grading/mark.ts';
import { summaryOf } from '../../grading/reports/feedback.ts';
import { classReport } from '../../grading/reports/json.ts';
import { isWaiting, type Results } from '../../grading/results.ts';
import { openResults, resultsAmong } from '../../grading/saved-results.ts';
import { gradingText } from '../../grading/words.ts';
import { LIMITS } from '../../limits.ts';
import { assignmentAt } from '../../node/assignments.ts';
import { readBytes } from '../../node/files.ts';
import { handInsAt } from '../../node/hand-ins.ts';
import { requireRoom } from '../../node/results-folder.ts';
import { NODE_RUNTIMES } from '../../node/runtimes.ts';
import { readTableFile } from '../../node/tables.ts';
import { writeOut } from '../check-out.ts';
import { EXIT, UsageError } from '../exit.ts';
import { forceFlag, jsonFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { withProgress } from '../progress.ts';
import type { Session } from '../session.ts';
import { resultLines, warningLines } from '../views/verdicts.ts';
import { checkText } from '../words/check.ts';

interface Options {
  readonly assignment?: string;
  readonly exercise?: string;
  readonly layout?: string;
  readonly points?: string;
  readonly adjust?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly out?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { about, flags } = checkText[language];
  introduce(command, language, about, 'class.zip --gradebook worksheet.csv --out results')
    .argument('<path...>', flags.paths)
    .option('--assignment <name>', flags.assignment(ASSIGNMENT_NAMES.join(', ')))
    .option('--exercise <name>', flags.exercise)
    .option('--layout <name>', flags.layout(LAYOUT_NAMES.join(', ')))
    .option('--points <part=n,...>', flags.points, (typed, earlier?: string) =>
      earlier ? `${earlier};${typed}` : typed,
    )
    .option('--adjust <file>', flags.adjust)
    .option('--gradebook <file>', flags.gradebook)
    .option('--column <name>', flags.column)
    .option('--out <dir>', flags.out)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action((paths: string[], options: Options) => check(session, paths, options));
}

async function check(session: Session, paths: readonly string[], options: Options): Promise<void> {
  const { language, signal } = session;
  const { out, force = false } = options;
  const gradebook = gradebookOf(session, options);
  const { taken, toJudgeBy } = await takeUp(session, paths, options);
  const decided = await withDecisions(taken, options);
  // Whatever can be refused is refused now, and not after minutes of judging.
  if (gradebook) fillGradebook(decided, gradebook, language);
  if (out !== undefined)
    requireRoom(out, decided, language, { force, hasGradebook: gradebook !== undefined });

  const results = toJudgeBy ? await judge(session, decided, toJudgeBy) : decided;
  if (options.json) session.printJson(classReport(results, language));
  session.say(...(options.json ? warningLines(session, results) : resultLines(session, results)));
  if (out !== undefined) writeOut(session, results, out, gradebook);
  else if (results.submissions.length > 1 && !options.json)
    session.say(checkText[language].askForOut);

  complainOfUnmarked(session, results);
  session.exitCode = signal.aborted ? EXIT.interrupted : exitCodeOf(results);
}

function gradebookOf(
  { language }: Session,
  { gradebook, column, out }: Options,
): Gradebook | undefined {
  const { needs } = checkText[language];
  if (column !== undefined && gradebook === undefined)
    throw new UsageError(needs('--column', '--gradebook'));
  if (gradebook === undefined) return undefined;
  if (out === undefined) throw new UsageError(needs('--gradebook', '--out'));
  return { name: gradebook, bytes: readBytes(gradebook, LIMITS.tableBytes), column };
}

/** Saved results as they are, or a class that waits to be judged, with the decisions of saved results. */
async function takeUp(
  { language, signal }: Session,
  paths: readonly string[],
  options: Options,
): Promise<{ taken: Results; toJudgeBy?: Assignment }> {
  const { layout, exercise, out } = options;
  const { saved, work } = resultsAmong(paths, (path) => path);
  const earlier =
    saved === undefined ? undefined : openResults(saved, readBytes(saved, LIMITS.classBytes));
  if (earlier && work.length === 0) {
    const flag = (['assignment', 'layout', 'exercise'] as const).find((name) => options[name]);
    if (flag) throw new UsageError(checkText[language].notForResults(`--${flag}`));
    return { taken: earlier };
  }
  if (earlier && options.assignment === undefined && !ASSIGNMENT_NAMES.includes(earlier.assignment))
    throw new RaadlabError('assignment-needed', { title: earlier.assignment });
  const handIns = await handInsAt(work, out);
  const assignment = await assignmentAt(options.assignment, handIns);
  const taken = await takeIn(handIns, { assignment, layout, exercise, earlier, signal });
  return { taken, toJudgeBy: assignment };
}

async function withDecisions(results: Results, { points, adjust }: Options): Promise<Results> {
  const weighed =
    points === undefined ? results : withPoints(results, parseWorths('--points', points, results));
  const adjusted =
    adjust === undefined ? weighed : withAdjustments(weighed, adjust, await readTableFile(adjust));
  requireMarksWithin(adjusted);
  return adjusted;
}

function judge(session: Session, waiting: Results, assignment: Assignment): Promise<Results> {
  const { progress } = gradingText[session.language];
  return withProgress(session, (report) =>
    judgeWaiting(waiting, {
      assignment,
      runtimes: NODE_RUNTIMES,
      cores: availableParallelism(),
      signal: session.signal,
      onProgress: (done, total) => report(done / total, progress(done, total)),
    }),
  );
}

function complainOfUnmarked(session: Session, { submissions, parts }: Results): void {
  const { language } = session;
  const unmarked = submissions.filter((one) => markOf(one, parts).score === null);
  for (const one of unmarked.filter((some) => !isWaiting(some)))
    session.complain(`${one.student}: ${summaryOf(one, parts, language)}`);
  const done = submissions.filter((one) => !isWaiting(one)).length;
  if (done < submissions.length)
    session.complain(
      checkText[language].stopped(gradingText[language].progress(done, submissions.length)),
    );
}

function exitCodeOf({ submissions, parts }: Results): number {
  const marks = submissions.map((one) => markOf(one, parts));
  if (marks.some(({ score }) => score === null)) return EXIT.badInput;
  return marks.every(({ status }) => status === 'pass') ? EXIT.done : EXIT.faults;
}
