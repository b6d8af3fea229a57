// A dialogue's fault, told as the conversation in which it shows.

import type { Task } from '../../../grading/assignment.ts';
import { groupBy } from '../../../grading/intake/collections.ts';
import type { Explanation, ShownRun } from '../../../grading/verdict.ts';
import type { Language } from '../../../i18n/language.ts';
import { STYLES } from '../../../i18n/translated.ts';
import type { Told } from '../../telling.ts';
import type { Skew } from '../dialogue/chances.ts';
import type { Misstep } from '../dialogue/misstep.ts';
import { keptIn, stepsOf } from '../dialogue/shown.ts';
import { typedIn, type Case } from '../folder/case.ts';
import type { Drawn } from '../judging/runner.ts';
import { choiceFor, factsOf, within, type Fact } from '../screens/reading.ts';
import { linesOf } from '../screens/transcript.ts';
import { percentage, shortened } from './chances.ts';
import { changeTo, strayIn, type Change } from './changes.ts';
import { conversationText } from './conversation-text.ts';
import { phrasesIn } from './meanings.ts';

const MOST_OPTIONS = 3;
const MOST_DRAWN = 4;

interface Listener {
  readonly language: Language;
  readonly task: Task;
}

/** With what chance had put in the work's variables in the run that is told. */
type Setting = Listener & { readonly drawn: readonly Drawn[] };

type Telling = Told & {
  /** What the run says at its wrong line, which is the last one with any of the `surplus`. */
  readonly correction?: string;
  readonly surplus?: readonly Fact[];
  readonly missed?: string;
};

/** `told` is what the language has to say, of a crash or a loop that does not end. */
export function conversationOf(
  one: Case,
  misstep: Misstep | undefined,
  told: Told | undefined,
  setting: Setting,
): Explanation {
  const text = conversationText[setting.language];
  const steps = misstep ? stepsOf(misstep.transcript, one, misstep.reading, misstep.at) : [];
  const runsOf = (shown: ShownRun['steps']): ShownRun[] =>
    shown.length > 0 ? [{ setting: text.run, steps: shown }] : [];
  if (told ?? (!misstep || misstep.kind === 'crash')) {
    const { title, message, hint } = told ?? {
      title: text.titles.chances,
      message: text.otherChances,
      hint: text.hints.chances,
    };
    const typed =
      misstep?.transcript.turns.slice(0, misstep.at).map((turn) => turn.typed ?? '') ??
      typedIn(one);
    const opened = `${text.withAnswers(typed)} ${message}`.trim();
    return { title, message: opened, hint, runs: runsOf(steps) };
  }
  const { correction, surplus, ...said } = toldOf(one, misstep, setting);
  return { ...said, runs: runsOf(correction ? corrected(steps, correction, surplus) : steps) };
}

function corrected(
  steps: ShownRun['steps'],
  correction: string,
  surplus?: readonly Fact[],
): ShownRun['steps'] {
  const start = steps.findLastIndex(({ typed }) => typed !== undefined) + 1;
  const lastWith = (isIt: (fact: string) => boolean): number =>
    steps.findLastIndex(({ facts }, at) => at >= start && facts?.some(({ fact }) => isIt(fact)));
  const wrong = lastWith(
    (marked) => surplus?.some((fact) => marked.split(', ').includes(String(fact))) ?? false,
  );
  const at = wrong >= 0 || !surplus ? wrong : lastWith(() => true);
  const step = steps.at(at);
  return step ? steps.with(at, { ...step, correction }) : steps;
}

function toldOf(one: Case, misstep: Misstep, setting: Setting): Telling {
  const text = conversationText[setting.language];
  const { titles, hints } = text;
  const named = (facts: readonly Fact[]): string => factsSaid(facts, one, setting);
  const when = momentOf(misstep, setting);
  if (misstep.kind === 'chances') return chancesTold(misstep.skew, when, named, setting);
  if (misstep.kind === 'facts') return factsTold(one, misstep, setting);

  const { kind, wanted, transcript, at } = misstep;
  if (kind === 'extra-question') {
    const options = wanted.slice(0, MOST_OPTIONS).filter(({ length }) => length > 0);
    const instead = options.length > 0 ? text.should(options.map(named)) : text.shouldEnd;
    const question = quoted(linesIn(misstep).filter(Boolean).slice(-1));
    const message = `${text.extra(when, question)} ${instead}`;
    return { title: titles[kind], message, hint: hints.question, correction: text.extraHere };
  }
  const said = saidIn(one, misstep, []);
  if (kind === 'missing-question') {
    const isOver = transcript.turns[at]?.question === null;
    const message = isOver ? text.ends(when) : text.skips(when, said);
    return { title: titles[kind], message, hint: hints.question, correction: text.missingHere };
  }
  const order = text.shouldOrder(named(within('numbers', wanted[0] ?? [])));
  return { title: titles.order, message: `${text.says(when, said)} ${order}`, hint: hints.order };
}

function chancesTold(
  { pattern, facts, expected, actual }: Skew,
  when: string,
  named: (facts: readonly Fact[]) => string,
  { language }: Listener,
): Told {
  const text = conversationText[language];
  const what = pattern === 'shows' ? named(facts) : text.patterns[pattern];
  const should = percentage(expected, language, actual);
  const message =
    actual === 0
      ? text.never(when, what, should)
      : pattern === 'shows'
        ? text.often(when, what, percentage(actual, language, expected), should)
        : text.always(when, what, should);
  const hint = text.hints[pattern === 'shows' ? 'chances' : pattern];
  return { title: text.titles.chances, message, hint };
}

function factsTold(
  one: Case,
  misstep: Exclude<Misstep, { kind: 'chances' }>,
  setting: Setting,
): Telling {
  const text = conversationText[setting.language];
  const { titles, hints } = text;
  const named = (facts: readonly Fact[]): string => factsSaid(facts, one, setting);
  const { found, wanted, contradicts } = misstep;
  const { lacking, surplus } = changeTo(wanted[0] ?? [], found);
  const when = momentOf(misstep, setting);
  const said = saidIn(
    one,
    misstep,
    wanted.flatMap((facts) => changeTo(facts, found).surplus),
  );
  const says = said === quoted([]) ? text.saysNothing(when) : text.says(when, said);
  if (one.compare === 'text') {
    const should = text.should(wanted.slice(0, MOST_OPTIONS).map(named));
    return { title: titles.text, message: `${says} ${should}`, hint: hints.text };
  }

  const options = optionsFor(found, wanted, named, setting);
  const [word] = within('words', lacking);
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
    .map((facts) => changeTo(facts, found))
    .filter(({ lacking }) => lacking.length > 0);
  const said = ({ lacking, surplus }: Change): string =>
    surplus.length > 0 ? text.instead(named(lacking), named(surplus)) : named(lacking);
  const [first, ...others] = new Map(options.map((option) => [said(option), option])).values();
  if (!first) return [];
  if (others.length < MOST_OPTIONS) {
    const isShared = others.every(({ surplus }) => named(surplus) === named(first.surplus));
    return [...others.map(isShared ? ({ lacking }) => named(lacking) : said), said(first)];
  }
  const stray = strayIn(found, wanted);
  if (!stray) return [text.suchAs(said(first))];
  return [text.instead(text.between(stray.lowest, stray.highest), named([stray.value]))];
}

/** "After the answer "3", with secret = 5". A variable that is drawn again has each of its values. */
function momentOf({ transcript, at }: Misstep, { language, drawn }: Setting): string {
  const text = conversationText[language];
  const typed = transcript.turns[at - 1]?.typed;
  const when = typeof typed === 'string' ? text.after(typed) : text.atStart;
  const variables = Array.from(
    groupBy(drawn.slice(-MOST_DRAWN), ({ name }) => name),
    ([name, all]) => shortened(`${name} = ${all.map(({ value }) => value).join(' → ')}`),
  );
  return variables.length > 0 ? text.withDrawn(when, variables) : when;
}

/** The lines that hold what is wrong; else those with any fact; else all. */
function saidIn(one: Case, misstep: Misstep, surplus: readonly Fact[]): string {
  const { transcript, at, reading } = misstep;
  const kept = keptIn(transcript.turns[at]?.screen ?? '', one, reading);
  const wrong = kept.filter((token) =>
    factsOf(token, choiceFor(token, reading), one).some((fact) => surplus.includes(fact)),
  );
  const lines = new Set((wrong.length > 0 ? wrong : kept).map(({ line }) => line));
  return quoted(linesIn(misstep).filter((_, line) => lines.size === 0 || lines.has(line)));
}

function linesIn({ transcript, at }: Misstep): string[] {
  return linesOf(transcript.turns[at]?.screen ?? '').map(({ text }) => text.trim());
}

function quoted(lines: readonly string[]): string {
  return `"${shortened(lines.filter(Boolean).join(' / '))}"`;
}

function factsSaid(facts: readonly Fact[], one: Case, { language, task }: Listener): string {
  const phrases = one.compare === 'facts' ? one.phrases : [];
  const used = phrasesIn(task.statement, phrases);
  // A statement ends with its example.
  const phraseFor = (meaning: string): string =>
    used(meaning).at(-1) ?? phrases.find(([, other]) => other === meaning)?.[0] ?? meaning;
  return STYLES[language].all([
    ...within('words', facts).map((meaning) => `"${shortened(phraseFor(String(meaning)))}"`),
    ...within('numbers', facts).map(String),
  ]);
}
