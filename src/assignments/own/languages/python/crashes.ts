// Python's exceptions, as the judge sees them.

import { inEachLanguage, type Translated } from '../../../../i18n/translated.ts';
import type { Crash as Observed } from '../../../../runtimes/python/observed.ts';
import type { Place } from '../../../../runtimes/source.ts';
import type { PythonCause, PythonSymptom } from '../../../python/mistakes.ts';
import { PYTHON_WORDS } from '../../../python/words.ts';
import { tell } from '../../../telling.ts';
import type { Crash } from '../../judging/runner.ts';

export interface PythonCrash extends Crash {
  readonly crash: Observed;
}

const NEVER_MEANT = [
  'NameError',
  'UnboundLocalError',
  'ImportError',
  'ModuleNotFoundError',
  'RecursionError',
];

export function crashOf({ crash, place }: { crash: Observed; place: Place | null }): PythonCrash {
  const message = said({ kind: 'crash', crash });
  return { kind: 'crash', type: crash.type, origin: originOf(crash), message, place, crash };
}

function originOf(crash: Observed): Crash['origin'] {
  if (crash.detail?.kind === 'raised') return 'raised';
  if (crash.type === 'EOFError') return 'input';
  return isSlip(crash) ? 'slip' : 'other';
}

function isSlip({ type, detail }: Observed): boolean {
  if (detail?.kind === 'no-attribute') return !detail.name.startsWith('_');
  return (
    NEVER_MEANT.includes(type) || detail?.kind === 'arguments' || detail?.kind === 'not-callable'
  );
}

export function said(mistake: PythonSymptom | PythonCause): Translated<string> {
  return inEachLanguage((language) => tell(PYTHON_WORDS[language], mistake).message);
}
