// Tells a mistake in the model or in a case from an outcome, and says where it is.

import { describeProblem, RaadlabError } from '../../errors/error.ts';
import type { Line } from '../../errors/topics/own.ts';
import { inEachLanguage, type Translated } from '../../i18n/translated.ts';
import { CouldNotRun } from '../../runtimes/could-not-run.ts';
import type { Syntax } from '../../runtimes/python/loading.ts';
import type { Crash } from '../../runtimes/python/observed.ts';
import type { Place } from '../../runtimes/source.ts';
import { diagnoseSyntax } from '../python/diagnose.ts';
import type { PythonCause, PythonSymptom } from '../python/mistakes.ts';
import { tell } from '../telling.ts';
import { PYTHON_WORDS } from '../python/words.ts';
import type { WrittenCase } from './folder/definition.ts';
import type { Folder } from './folder/folder.ts';
import { TOO_LARGE, unfitIn } from './outcome.ts';
import {
  IN_CASE,
  type Opened,
  type ReadCase,
  type Sampled,
  type Uses,
  type Walked,
} from './requests.ts';

const NEVER_MEANT = [
  'NameError',
  'UnboundLocalError',
  'ImportError',
  'ModuleNotFoundError',
  'RecursionError',
];

/** Each method passes on what Python answers, unless that shows a mistake in the folder. */
export class Mistakes {
  constructor(private readonly folder: Folder) {}

  async whileLoading(loading: Promise<Opened>): Promise<Opened> {
    const opened = await loading.catch(this.#refuseLimit(this.#lineOf(null)));
    const [syntax] = opened.unreadable;
    if (syntax)
      throw new RaadlabError('model-fails', {
        ...this.#lineOf(syntax.place),
        reason: syntaxSaid(syntax),
      });
    for (const { trouble } of opened.mishaps) {
      const line = this.#lineOf(trouble.place);
      if (trouble.kind === 'endless')
        throw new RaadlabError('model-endless', { ...line, code: null });
      if (trouble.kind === 'crash' && trouble.crash.type !== 'SystemExit')
        throw new RaadlabError('model-fails', { ...line, reason: said(trouble) });
    }
    return opened;
  }

  async whileReading(one: WrittenCase, reading: Promise<ReadCase>): Promise<Uses> {
    const read = await reading.catch(this.#refuseLimit(this.#lineOf(null, one)));
    if (!('syntax' in read)) return read;
    const { syntax } = read;
    const reason = diagnoseSyntax(syntax).cause
      ? syntaxSaid(syntax)
      : inEachLanguage(() => syntax.text);
    throw new RaadlabError('case-unreadable', {
      ...this.#lineOf(syntax.place, one),
      code: briefly(one),
      reason,
    });
  }

  async whileRunning<Ran extends Sampled | Walked>(
    one: WrittenCase,
    running: Promise<Ran>,
  ): Promise<Ran> {
    const code = briefly(one);
    const ran: Sampled | Walked = await running.catch(this.#refuseLimit(this.#lineOf(null, one)));
    const { trouble } = ran;
    if (trouble?.kind === 'endless')
      throw new RaadlabError('model-endless', { ...this.#lineOf(trouble.place, one), code });
    const slip =
      trouble?.kind === 'crash' ? trouble : ran.crashes.find(({ crash }) => isSlip(crash));
    if (slip) {
      const reason = said({ kind: 'crash', crash: slip.crash });
      throw new RaadlabError('case-fails', { ...this.#lineOf(slip.place, one), code, reason });
    }
    for (const outcome of 'outcomes' in ran
      ? ran.outcomes
      : (ran.law ?? []).map(([value]) => value)) {
      const text = unfitIn(outcome);
      if (text === TOO_LARGE)
        throw new RaadlabError('outcome-too-large', { ...this.#lineOf(null, one), code });
      if (text !== undefined)
        throw new RaadlabError('outcome-unfit', {
          ...this.#lineOf(null, one),
          code,
          text: text.slice(0, 80),
        });
    }
    return ran as Ran;
  }

  whileJudged<Result>(one: WrittenCase, judging: Promise<Result>): Promise<Result> {
    return judging.catch(this.#refuseLimit(this.#lineOf(null, one)));
  }

  #lineOf(place: Place | null, one?: WrittenCase): Line {
    const { solution, definitionPath } = this.folder;
    if (!one || (place && place.file !== IN_CASE))
      return { file: solution.path, line: place?.line ?? 1 };
    return { file: definitionPath, line: one.line + (place?.line ?? 1) - 1 };
  }

  #refuseLimit(line: Line): (error: unknown) => never {
    return (error) => {
      if (!(error instanceof CouldNotRun)) throw error;
      // Its first sentence is the cause. The others are about a student's work.
      const reason = inEachLanguage((language) =>
        describeProblem(error.problem, language).replace(/\. .*/, '.'),
      );
      throw new RaadlabError('model-not-run', { ...line, reason }, { cause: error });
    };
  }
}

/** An exception is an outcome like any other, unless it is one that comes from a slip of the pen. */
function isSlip({ type, detail }: Crash): boolean {
  if (detail?.kind === 'raised') return false;
  if (detail?.kind === 'no-attribute') return !detail.name.startsWith('_');
  return (
    NEVER_MEANT.includes(type) || detail?.kind === 'arguments' || detail?.kind === 'not-callable'
  );
}

/** A case on one line. */
export function briefly({ code }: { readonly code: string }): string {
  const lines = code
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const text = lines.join('; ').replaceAll(':; ', ': ');
  return text.length > 160 ? `${text.slice(0, 100)} … ${text.slice(-55)}` : text;
}

function said(mistake: PythonSymptom | PythonCause): Translated<string> {
  return inEachLanguage((language) => tell(PYTHON_WORDS[language], mistake).message);
}

function syntaxSaid(syntax: Syntax): Translated<string> {
  return said(diagnoseSyntax(syntax).cause ?? { kind: 'syntax-error', syntax });
}
