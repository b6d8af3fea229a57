import type { Language } from '../../../i18n/language.ts';
import type { CodeLanguage } from '../languages/language.ts';
import { ownText, type OwnText } from './text.ts';
import { visible } from './unseen.ts';

/** The words of the reader's language, with values as the assignment's language writes them. */
export interface Voice extends OwnText, Pick<CodeLanguage, 'show'> {
  readonly language: Language;
}

const ESCAPES: Partial<Record<string, string>> = { '\\n': '\n', '\\t': '\t', '\\r': '\r' };

/** A beginner need not know the escapes for a line end or a tab, so those are shown as signs. */
export function voiceOf({ show }: CodeLanguage, language: Language): Voice {
  const plainly: Voice['show'] = (outcome) =>
    show(outcome).replace(/\\./g, (escape) => visible(ESCAPES[escape] ?? escape));
  return { ...ownText[language], language, show: plainly };
}
