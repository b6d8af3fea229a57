// A screen with wrong facts, and what would make it right.

import type { Told } from '../../telling.ts';
import { changeTo, plainest, strayIn, type Change } from '../dialogue/changes.ts';
import type { Misstep } from '../dialogue/misstep.ts';
import { type Case } from '../folder/case.ts';
import { within, type Fact } from '../screens/reading.ts';
import { conversationText } from './conversation-text.ts';
import { factsSaid, momentOf, quoted, saidIn, type Listener, type Setting } from './quoting.ts';

export const MOST_OPTIONS = 3;

export type Telling = Told & {
  /** What the run says at its wrong line, which is the last one with any of the `surplus`. */
  readonly correction?: string;
  readonly surplus?: readonly Fact[];
  readonly missed?: string;
};

export function factsTold(
  one: Case,
  misstep: Exclude<Misstep, { kind: 'chances' }>,
  setting: Setting,
): Telling {
  const text = conversationText[setting.language];
  const { titles, hints } = text;
  const named = (facts: readonly Fact[]): string => factsSaid(facts, one, setting);
  const { found, wanted, contradicts } = misstep;
  const { lacking, surplus } = plainest(changeTo(wanted[0] ?? [], found));
  const when = momentOf(misstep, setting);
  const said = saidIn(
    one,
    misstep,
    wanted.flatMap((facts) => plainest(changeTo(facts, found)).surplus),
  );
  const says = said === quoted([]) ? text.saysNothing(when) : text.says(when, said);
  if (one.compare === 'text') {
    const should = text.should(wanted.slice(0, MOST_OPTIONS).map(named));
    return { title: titles.text, message: `${says} ${should}`, hint: hints.text };
  }

  const [word] = within('words', lacking);
  const options = optionsFor(found, wanted, named, setting);
  const isWrongWord = within('words', surplus).length > 0;
  const isShort = found.length < (wanted[0]?.length ?? 0);
  const should = contradicts ? text.shouldAfter : text.should;
  const message = [
    says,
    options.length > 0 ? should(options) : text.shouldNot(named(surplus)),
    word !== undefined && text.inOwnWords,
  ];
  // A class is grouped by these two, so a fact that many miss stands out.
  const missed =
    word === undefined
      ? isShort && text.aNumber(momentOf(misstep, { ...setting, drawn: [] }))
      : named([word]);
  const ofNumbers = isShort && !/\d/.test(said) ? titles.missingNumber : titles.numbers;
  const ofFacts = word === undefined ? ofNumbers : titles.missing(named([word]));
  return {
    ...(missed && !isWrongWord && { missed }),
    title: isWrongWord ? titles.words : ofFacts,
    message: message.filter(Boolean).join(' '),
    hint: contradicts ? hints.contradiction : hints.facts,
    surplus,
    ...(options.length > 0 && { correction: text.correction(options) }),
  };
}

/** What would make the screen right. Of many ways, their range or one example. */
function optionsFor(
  found: readonly Fact[],
  wanted: readonly (readonly Fact[])[],
  named: (facts: readonly Fact[]) => string,
  { language }: Listener,
): string[] {
  const text = conversationText[language];
  const options = wanted
    .map((facts) => plainest(changeTo(facts, found)))
    .filter(({ lacking }) => lacking.length > 0);
  const said = ({ lacking, surplus }: Change): string => {
    if (surplus.length > 0) return text.instead(named(lacking), named(surplus));
    return lacking.every((fact) => found.includes(fact))
      ? text.onceMore(named(lacking))
      : named(lacking);
  };
  const [first, ...others] = new Map(options.map((option) => [said(option), option])).values();
  if (!first) return [];
  const isBrief = options.every(({ lacking, surplus }) => lacking.length + surplus.length <= 2);
  if (others.length === 0 || (isBrief && others.length < MOST_OPTIONS)) {
    const isShared = others.every(({ surplus }) => named(surplus) === named(first.surplus));
    return [...others.map(isShared ? ({ lacking }) => named(lacking) : said), said(first)];
  }
  const stray = strayIn(found, wanted);
  if (!stray) return [text.suchAs(named(wanted[0] ?? []))];
  return [text.instead(text.between(stray.lowest, stray.highest), named([stray.value]))];
}
