// What goes wrong in C#, as the judge sees it.

import { inEachLanguage, type Translated } from '../../../../i18n/translated.ts';
import { CouldNotRun } from '../../../../runtimes/could-not-run.ts';
import { explainCrash, type Explained } from '../../../csharp/explain.ts';
import type { Crash, Trouble } from '../../judging/runner.ts';
import type { Ran, Thrown } from './requests.ts';

export interface CSharpCrash extends Crash {
  readonly thrown: Thrown;
}

/** What the host calls these two ends of a run. */
export const EXIT = 'Environment.Exit';
const END_OF_INPUT = 'EndOfInput';
export const NULL = 'NullReferenceException';
const OVERFLOW = 'StackOverflowException';
const NEVER_MEANT = [OVERFLOW, 'NotImplementedException'];

export function crashOf(thrown: Thrown): CSharpCrash {
  const { error: type, place } = thrown;
  const message = said(explainCrash(thrown));
  return { kind: 'crash', type, origin: originOf(thrown), message, place, thrown };
}

function originOf({ error, isOwn }: Thrown): Crash['origin'] {
  if (error === END_OF_INPUT) return 'input';
  if (NEVER_MEANT.includes(error)) return 'slip';
  return isOwn ? 'raised' : error === NULL ? 'slip' : 'other';
}

/** Calls that go ever deeper while they draw may have an end, as such a loop may. */
export function troubleOf({ kind, place, isDrawing }: NonNullable<Ran['trouble']>): Trouble {
  if (kind === 'out-of-memory') throw new CouldNotRun({ code: kind, values: {} });
  return kind === 'endless' || isDrawing
    ? { kind: 'endless', place, isDrawing }
    : crashOf({ error: OVERFLOW, message: '', place, isOwn: false });
}

export function said({ told }: Pick<Explained, 'told'>): Translated<string> {
  return inEachLanguage((language) => told[language].message);
}
