// What there is to say of a program's top-level statements.

import { inEachLanguage, translated, type Translated } from '../../../../i18n/translated.ts';
import type { Syntax } from '../../../../runtimes/python/loading.ts';
import type { Place } from '../../../../runtimes/source.ts';
import { diagnoseSyntax } from '../../../python/diagnose.ts';
import type { Opened } from '../../judging/runner.ts';
import { said } from './crashes.ts';
import type { Loaded } from './requests.ts';

const PASSED_OVER = translated(
  () => ({
    asks: 'This statement asks for input as soon as the file is loaded, so it was passed over.',
    exits: 'This statement ends the program as soon as the file is loaded, so it was passed over.',
    long: 'This statement takes very long when the file is loaded, so it was passed over wherever a case could do without it.',
    crashes: (error: string) =>
      `This statement fails when the file is loaded, so it was passed over. ${error}`,
    lacks: (library: string) =>
      `${library} is not available here. The cases that were tried do without it.`,
    unreadable: 'Python cannot read this cell, so it was passed over.',
  }),
  () => ({
    asks: 'Deze regel vraagt al om invoer zodra het bestand wordt geladen, en is daarom overgeslagen.',
    exits:
      'Deze regel stopt het programma zodra het bestand wordt geladen, en is daarom overgeslagen.',
    long: 'Deze regel duurt erg lang als het bestand wordt geladen, en is daarom overgeslagen waar een test zonder kon.',
    crashes: (error) =>
      `Deze regel gaat mis als het bestand wordt geladen, en is daarom overgeslagen. ${error}`,
    lacks: (library) =>
      `${library} is hier niet beschikbaar. De tests die zijn uitgevoerd, hadden het niet nodig.`,
    unreadable: 'Python kan deze cel niet lezen, dus die is overgeslagen.',
  }),
);

type Say = (text: typeof PASSED_OVER.en, language: keyof typeof PASSED_OVER) => string;

/** The top-level statements that did not run to their end. */
export function passedOverIn({ mishaps, lacking, unreadable }: Loaded): Opened['passedOver'] {
  const at = (place: Place | null, say: Say): Opened['passedOver'][number] => ({
    place,
    message: inEachLanguage((language) => say(PASSED_OVER[language], language)),
  });
  return [
    ...mishaps.map(({ trouble, start }) =>
      at(trouble.kind === 'endless' ? start : trouble.place, (text, language) => {
        if (trouble.kind !== 'crash') return trouble.kind === 'skipped' ? text.asks : text.long;
        if (trouble.crash.type === 'SystemExit') return text.exits;
        return text.crashes(said(trouble)[language]);
      }),
    ),
    ...lacking.map(({ library, place }) => at(place, (text) => text.lacks(library))),
    ...unreadable.map(({ place }) => at(place, (text) => text.unreadable)),
  ];
}

export function flawIn({ unreadable: [syntax], mishaps }: Loaded): Opened['flaw'] {
  if (syntax) return { place: syntax.place, reason: syntaxSaid(syntax) };
  for (const { trouble } of mishaps) {
    if (trouble.kind === 'endless') return trouble;
    if (trouble.kind === 'crash' && trouble.crash.type !== 'SystemExit')
      return { place: trouble.place, reason: said(trouble) };
  }
  return null;
}

function syntaxSaid(syntax: Syntax): Translated<string> {
  return said(diagnoseSyntax(syntax).cause ?? { kind: 'syntax-error', syntax });
}
