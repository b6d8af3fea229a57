import type { Language } from '../../../i18n/language.ts';
import type { CodeLanguage } from '../languages/language.ts';
import { ownText, type OwnText } from './text.ts';

/** The words of the reader's language, with values as the assignment's language writes them. */
export interface Voice extends OwnText, Pick<CodeLanguage, 'show'> {
  readonly language: Language;
}

export function voiceOf({ show }: CodeLanguage, language: Language): Voice {
  return { ...ownText[language], language, show };
}
