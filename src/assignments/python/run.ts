import type { Run, RunInput } from '../../grading/assignment.ts';
import { inEachLanguage, translated } from '../../i18n/translated.ts';
import type { DataFiles } from '../../runtimes/data-files.ts';
import { OUTLINING } from '../../runtimes/python/outline.ts';
import type { Python } from '../../runtimes/python/python.ts';
import { running } from '../../runtimes/python/running.ts';
import type { Program } from '../../runtimes/source.ts';
import { explainCrash } from './crash.ts';
import { diagnoseEndless, diagnoseSyntax } from './diagnose.ts';
import { tell } from '../telling.ts';
import type { Diagnosis, PythonSymptom } from './mistakes.ts';
import { PYTHON_WORDS } from './words.ts';

const STOPPED = translated(
  () => ({
    'cut-off':
      'The program was stopped here, because it prints too much. Is there a loop that never ends?',
    endless: 'The program was stopped after millions of steps. Does this loop ever end?',
  }),
  () => ({
    'cut-off':
      'Het programma is hier gestopt, want het print te veel. Zit er een lus in die nooit stopt?',
    endless: 'Het programma is na miljoenen stappen gestopt. Komt deze lus ooit aan zijn eind?',
  }),
);

/** Runs the main file of a program, as its author would. `asked` are the exercise's names. */
export async function run(
  python: Python,
  [main]: Program,
  input: RunInput & { readonly data?: DataFiles },
  patienceMs: number,
  asked: readonly string[] = [],
): Promise<Run> {
  python.reset();
  const { output, isAsking, syntax, trouble } = await python.ask(
    running(main ?? { name: '', text: '' }, input),
    { patienceMs },
  );
  const ending = (error: Run['error']): Run => ({ output, isAsking, error });
  if (syntax) return ending(errorOf({ kind: 'syntax-error', syntax }, diagnoseSyntax(syntax)));
  const isExit = trouble?.kind === 'crash' && trouble.crash.type === 'SystemExit';
  if (!trouble || isAsking || isExit) return ending(null);

  const outline = await python.ask(OUTLINING, { patienceMs });
  if (trouble.kind === 'crash') {
    const explained = explainCrash(outline, trouble.crash, trouble.place, asked);
    return ending(errorOf(explained.symptom, explained));
  }
  const found = diagnoseEndless(outline, trouble.place);
  const error = errorOf({ kind: 'endless-loop' }, found);
  // Unlike a case, a program of the student's own may have good reason to take long.
  const message = found.cause ? error.message : inEachLanguage((one) => STOPPED[one][trouble.kind]);
  return ending({ ...error, message, isOutOfSteps: trouble.kind === 'endless' });
}

function errorOf(symptom: PythonSymptom, { cause, place }: Diagnosis): NonNullable<Run['error']> {
  const told = inEachLanguage((language) => tell(PYTHON_WORDS[language], cause ?? symptom));
  return {
    place,
    message: inEachLanguage((language) => told[language].message),
    hint: inEachLanguage((language) => told[language].hint),
  };
}
