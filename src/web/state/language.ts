import { computed } from '@preact/signals';
import { describeProblem, type Problem } from '../../errors/error.ts';
import { languageOf, type Language } from '../../i18n/language.ts';
import type { Translated } from '../../i18n/translated.ts';
import { param, setParams } from './route.ts';
import { recall, remember } from './storage.ts';

export const language = computed(() =>
  languageOf(param('lang') ?? recall('language') ?? navigator.language),
);

export function chooseLanguage(chosen: Language): void {
  remember('language', chosen);
  setParams({ lang: chosen });
}

/** A topic's words in the user's language. A component that calls this follows a change. */
export function words<Text>(topic: Translated<Text>): Text {
  return topic[language.value];
}

export function explain(problem: Problem): string {
  return describeProblem(problem, language.value);
}
