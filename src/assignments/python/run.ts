import type { Run, RunInput } from '../../grading/assignment.ts';
import { inEachLanguage, translated } from '../../i18n/translated.ts';
import type { Python } from '../../runtimes/python/python.ts';
import { running } from '../../runtimes/python/running.ts';
import type { Place, Program } from '../../runtimes/source.ts';
import { diagnoseSyntax } from './diagnose.ts';
import { tell } from '../telling.ts';
import type { PythonCause, PythonSymptom } from './mistakes.ts';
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

/** Runs the main file of a program, as its author would. */
export async function run(
  python: Python,
  [main]: Program,
  input: RunInput,
  patienceMs: number,
): Promise<Run> {
  python.reset();
  const { output, isAsking, syntax, trouble } = await python.ask(
    running(main ?? { name: '', text: '' }, input),
    { patienceMs },
  );
  const failing = (mistake: PythonSymptom | PythonCause, place: Place | null): Run => ({
    output,
    isAsking,
    error: {
      place,
      message: inEachLanguage((language) => tell(PYTHON_WORDS[language], mistake).message),
    },
  });

  if (syntax)
    return failing(diagnoseSyntax(syntax).cause ?? { kind: 'syntax-error', syntax }, syntax.place);
  if (!trouble || isAsking) return { output, isAsking, error: null };
  const { kind, place } = trouble;
  if (kind !== 'crash')
    return {
      output,
      isAsking,
      error: { place, message: inEachLanguage((language) => STOPPED[language][kind]) },
    };
  return trouble.crash.type === 'SystemExit'
    ? { output, isAsking, error: null }
    : failing(trouble, place);
}
