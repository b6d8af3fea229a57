// A beginner's compiler errors and exceptions, in plain words beside those of C# itself.

import { inEachLanguage, type Translated } from '../../i18n/translated.ts';
import type { CompileError } from '../../runtimes/csharp/csharp.ts';
import { tell, told, type Told } from '../telling.ts';
import { compileMistakeOf } from './compile-errors.ts';
import { crashMistakeOf, type Thrown } from './exceptions.ts';
import { CSHARP_EN } from './words.en.ts';
import { CSHARP_NL } from './words.nl.ts';

export interface Explained {
  /** The mistake, where it is one that we know. */
  readonly cause?: { readonly kind: string } | undefined;
  readonly told: Translated<Told>;
}

const WORDS = { en: CSHARP_EN, nl: CSHARP_NL };

export function explainCompileError(error: Pick<CompileError, 'code' | 'text'>): Explained {
  const cause = compileMistakeOf(error);
  return {
    cause,
    told: inEachLanguage((language) => {
      const { title, quote, hint, mistakes } = WORDS[language].compiling;
      const [what, advice] = cause ? tell(mistakes, cause) : ['', hint];
      return told(title, `${what} ${quote(error.code, error.text)}`.trim(), advice);
    }),
  };
}

export function explainCrash(thrown: Thrown): Explained {
  const cause = crashMistakeOf(thrown);
  return {
    cause,
    told: inEachLanguage((language) => {
      const { title, stops, quote, hint, mistakes } = WORDS[language].running;
      const [what, advice] = cause ? tell(mistakes, cause) : ['', hint];
      const [line = ''] = thrown.message.split(/\r?\n/);
      const sentences = [stops(thrown.error), what, line && quote(line)];
      return told(title, sentences.filter(Boolean).join(' '), advice);
    }),
  };
}
