import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { ASSIGNMENT_NAMES } from '../../assignments/index.ts';
import { RaadlabError } from '../../errors/error.ts';
import type { Assignment } from '../../grading/assignment.ts';
import { applyAdjustments, type Adjusted } from '../../grading/decisions/adjustments.ts';
import { withCredit } from '../../grading/decisions/credit.ts';
import { parseWorths, withPoints } from '../../grading/decisions/points.ts';
import {
  addedTo,
  dueInTerminal,
  freshFrom,
  isForAnother,
  isUnsure,
  judgeWaiting,
} from '../../grading/grade-class.ts';
import { fillGradebook, type Gradebook } from '../../grading/gradebooks/fill.ts';
import { withRealNames } from '../../grading/gradebooks/real-names.ts';
import { groupBy } from '../../grading/intake/collections.ts';
import { isFor, lacksChecks, underEdition } from '../../grading/late-work/edition.ts';
import { LAYOUT_NAMES } from '../../grading/layouts/index.ts';
import { markOf } from '../../grading/mark.ts';
import { summaryOf } from '../../grading/reports/feedback.ts';
import { classReport } from '../../grading/reports/json.ts';
import { isWaiting, type Results } from '../../grading/results.ts';
import { openResults, resultsAmong } from '../../grading/saved-results.ts';
import { CREDITS } from '../../grading/scheme.ts';
import { gradingText } from '../../grading/words.ts';
import { LIMITS, requireChoice } from '../../limits.ts';
import { assignmentAt } from '../../node/assignments.ts';
import { readBytes } from '../../node/files.ts';
import { handInsAt } from '../../node/hand-ins.ts';
import { mendFolder } from '../../node/replace-files.ts';
import { requireRoom } from '../../node/results-folder.ts';
import { NODE_RUNTIMES } from '../../node/runtimes.ts';
import { readTableFile } from '../../node/tables.ts';
import { expanded } from '../../node/wildcards.ts';
import { writeOut } from '../check-out.ts';
import { EXIT, UsageError } from '../exit.ts';
import { forceFlag, jsonFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { withProgress } from '../progress.ts';
import type { Session } from '../session.ts';
import { adjustmentLines, resultLines, warningLines } from '../views/verdicts.ts';
import { checkText } from '../words/check.ts';

interface Options {
  readonly assignment?: string;
  readonly exercise?: string;
  readonly layout?: string;
  readonly points?: string;
  readonly credit?: string;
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
    .option('--credit <parts|checks>', flags.credit)
    .option('--adjust <file>', flags.adjust)
    .option('--gradebook <file>', flags.gradebook)
    .option('--column <name>', flags.column)
    .option('--out <dir>', flags.out)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action((paths: string[], options: Options) => check(session, expanded(paths), options));
}

async function check(session: Session, paths: readonly string[], options: Options): Promise<void> {
  const { language, signal } = session;
  const { points, adjust, out, force = false } = options;
  // Judging leaves much garbage, and by itself V8 lets the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  if (out !== undefined) mendFolder(out);
  const gradebook = gradebookOf(session, options);
  const { taken, toJudgeBy, takenUp } = await takeUp(session, paths, options);
  const named = gradebook ? withRealNames(taken, gradebook) : taken;
  const weighed =
    points === undefined ? named : withPoints(named, parseWorths('--points', points, named));
  const table = adjust === undefined ? null : { name: adjust, ...(await readTableFile(adjust)) };
  const adjusted = (start: Results): Adjusted =>
    table
      ? applyAdjustments(start, table.name, table, named.parts)
      : { results: start, outdated: [] };
  // Whatever can be refused is refused now, and not after minutes of judging.
  const { results: trial } = adjusted(weighed);
  if (gradebook) fillGradebook(trial, gradebook, language);
  if (out !== undefined)
    requireRoom(out, trial, language, { force, hasGradebook: gradebook !== undefined });

  // Only beside the verdicts does a table of grades show what the teacher changed in it.
  const judged = toJudgeBy ? await judge(session, weighed, toJudgeBy) : weighed;
  const { results, outdated } = adjusted(judged);
  if (options.json) session.printJson(classReport(results, language));
  session.say(
    ...(options.json ? warningLines(session, results) : resultLines(session, results)),
    ...adjustmentLines(session, judged, { results, outdated }),
  );
  if (out !== undefined)
    writeOut(session, results, {
      out,
      gradebook,
      takenUp: [...takenUp, ...(table ? [table.name] : [])],
    });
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

interface TakenUp {
  readonly taken: Results;
  readonly toJudgeBy?: Assignment;
  /** The path of the saved results, if they go on in `taken`. */
  readonly takenUp: readonly string[];
}

/** Saved results as they are, or a class that waits to be judged, added to saved results. */
async function takeUp(
  { language, signal }: Session,
  paths: readonly string[],
  options: Options,
): Promise<TakenUp> {
  const { layout, exercise, out } = options;
  const credit =
    options.credit === undefined ? undefined : requireChoice('--credit', options.credit, CREDITS);
  const { saved, work } = resultsAmong(paths, (path) => path);
  const takenUp = saved === undefined ? [] : [saved];
  const [earlier] = takenUp.map((path) => openResults(path, readBytes(path, LIMITS.classBytes)));
  if (earlier && work.length === 0) {
    const flag = (['layout', 'exercise'] as const).find((name) => options[name]);
    if (flag) throw new UsageError(checkText[language].notForResults(`--${flag}`));
    const taken = withCredit(earlier, credit ?? earlier.credit);
    const needsChecks = taken.credit !== earlier.credit && lacksChecks(earlier);
    const mustJudge = needsChecks || asksForVerdicts(earlier);
    if (options.assignment === undefined && !mustJudge) return { taken, takenUp };
    const assignment = await assignmentAt(options.assignment ?? assignmentNameIn(earlier), []);
    if (!isFor(earlier, assignment))
      throw new UsageError(checkText[language].notForResults('--assignment'));
    return { taken: underEdition(taken, assignment), toJudgeBy: assignment, takenUp };
  }
  const handIns = await handInsAt(work, out);
  const given = options.assignment ?? (earlier && assignmentNameIn(earlier));
  const assignment = await assignmentAt(given, handIns);
  const intake = {
    assignment,
    isGuessed: given === undefined,
    credit,
    layout,
    exercise,
    earlier,
    signal,
  };
  const fresh = await freshFrom(handIns, intake);
  const isInherited = given !== undefined && options.assignment === undefined;
  if (isInherited && fresh.submissions.length > 1 && isForAnother(fresh, assignment))
    throw new UsageError(checkText[language].forAnother(assignment.name));
  return {
    taken: addedTo(fresh, intake),
    toJudgeBy: assignment,
    takenUp: earlier && isFor(earlier, assignment) ? takenUp : [],
  };
}

/** Whether the page left work to be judged here. Other work of a stopped class goes on waiting. */
function asksForVerdicts(results: Results): boolean {
  const isRevised = results.submissions.some((one) => one.revision && isWaiting(one));
  const isBuiltIn = ASSIGNMENT_NAMES.includes(results.assignment);
  return dueInTerminal(results).length > 0 || (isRevised && isBuiltIn);
}

/** Saved results hold the name of an own assignment, but not its model. */
function assignmentNameIn(results: Results): string | undefined {
  const { assignment } = results;
  if (isUnsure(results)) return undefined;
  if (ASSIGNMENT_NAMES.includes(assignment)) return assignment;
  throw new RaadlabError('assignment-needed', { title: assignment });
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

function complainOfUnmarked(session: Session, results: Results): void {
  const { submissions } = results;
  const { language } = session;
  const unmarked = submissions.filter(
    (one) => markOf(one, results).score === null && !isWaiting(one),
  );
  for (const [reason, all] of groupBy(unmarked, (one) => summaryOf(one, results, language)))
    session.complain(`${all.map(({ student }) => student).join(', ')}: ${reason}`);
  const done = submissions.filter((one) => !isWaiting(one)).length;
  if (done < submissions.length)
    session.complain(
      checkText[language].stopped(gradingText[language].progress(done, submissions.length)),
    );
}

function exitCodeOf(results: Results): number {
  const marks = results.submissions.map((one) => markOf(one, results));
  if (marks.some(({ score }) => score === null)) return EXIT.badInput;
  return marks.every(({ status }) => status === 'pass') ? EXIT.done : EXIT.faults;
}
