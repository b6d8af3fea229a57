import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import type { Submission } from '../../check/class/roster.ts';
import { describeProblem } from '../../errors/error.ts';
import { judgeClass, pythonsFor, type Graded } from '../../grading/judge-class.ts';
import { classDocuments, feedbackNames } from '../../grading/reports/feedback-pages.ts';
import { checkText, wordFault, wordNote, wordStatus } from '../../grading/words.ts';
import type { Language } from '../../i18n/language.ts';
import { readClass } from '../../node/classes.ts';
import { refuseExisting, writeFiles } from '../../node/files.ts';
import { openPython } from '../../node/python.ts';
import { EXIT } from '../exit.ts';
import { forceFlag, jsonFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { withProgress } from '../progress.ts';
import { printable, type Session } from '../session.ts';
import { paragraph } from '../views/paragraph.ts';
import { classLines, submissionLines } from '../views/verdicts.ts';

interface Options {
  readonly exercise?: string;
  readonly out?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

const SKIPPED_SHOWN = 10;

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { about, flags } = checkText[language];
  introduce(command, language, about, 'class.zip --out results')
    .argument('<path...>', flags.paths)
    .option('--exercise <name>', flags.exercise)
    .option('--out <dir>', flags.out)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action((paths: string[], options: Options) => check(session, paths, options));
}

async function check(
  session: Session,
  paths: readonly string[],
  { exercise, out, force, json }: Options,
): Promise<void> {
  const { language } = session;
  const text = checkText[language];
  const { submissions, skipped } = await readClass(paths, exercise);
  // Better now than after minutes of work.
  if (out !== undefined && !force) {
    refuseExisting(out, [
      text.fileNames.grades,
      ...feedbackNames(
        submissions.map(({ student }) => student),
        language,
      ),
    ]);
  }

  const { python, graded } = await judgeAll(session, submissions);
  if (json) {
    session.printJson({
      python,
      submissions: graded.map((one) => documentOf(one, language)),
      skipped,
    });
  } else {
    const [only, second] = graded;
    session.say(
      ...(only && !second ? submissionLines(session, only) : classLines(session, graded)),
      '',
    );
    if (skipped.length > 0) {
      const shown = [
        ...skipped.slice(0, SKIPPED_SHOWN),
        ...(skipped.length > SKIPPED_SHOWN ? ['… (--json)'] : []),
      ];
      session.say(
        paragraph(session, printable(`${text.skipped(skipped.length)}: ${shown.join(', ')}`)),
      );
    }
    session.say(
      text.checked(graded.length, python),
      ...(second && out === undefined ? [text.askForOut] : []),
    );
  }
  if (out !== undefined) {
    writeFiles(out, classDocuments(graded, python, language), force);
    session.say(text.written(out));
  }

  if (graded.some(({ status }) => status !== 'pass')) session.exitCode = EXIT.faults;
  for (const one of graded.filter(({ problem }) => problem)) {
    session.complain(`${one.student}: ${wordStatus(one, language)}`);
    session.exitCode = EXIT.badInput;
  }
}

async function judgeAll(
  session: Session,
  submissions: readonly Submission[],
): Promise<{ python: string; graded: Graded[] }> {
  const count = pythonsFor(submissions, availableParallelism());
  const first = openPython();
  const pythons = [first, ...Array.from({ length: count - 1 }, () => openPython())];
  const close = (): void => pythons.forEach((python) => python.close());
  session.signal.addEventListener('abort', close);
  try {
    session.signal.throwIfAborted();
    const graded = await withProgress(session, (report) =>
      judgeClass(pythons, submissions, report),
    );
    return { python: await first.version(), graded };
  } finally {
    close();
  }
}

function documentOf(graded: Graded, language: Language): object {
  const { student, id, file, status, score, failedParts, problem } = graded;
  const faults = graded.faults.map((fault) => {
    const { code, parts, line, replay = [] } = fault;
    const { message, hint } = wordFault(fault, language);
    return { code, part: parts[0], parts, line, message, hint, replay };
  });
  const notes = graded.notes.map((note) => ({
    code: note.code,
    part: note.part,
    line: note.line,
    message: wordNote(note, language),
  }));
  const problems = problem
    ? [{ code: problem.code, part: null, line: null, message: describeProblem(problem, language) }]
    : [];
  return { student, id, file, status, score, failedParts, faults, notes: [...problems, ...notes] };
}
