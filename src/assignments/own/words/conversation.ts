// A dialogue's fault, told as the conversation in which it shows.

import type { Task } from '../../../grading/assignment.ts';
import type { Explanation, ShownRun } from '../../../grading/verdict.ts';
import type { Language } from '../../../i18n/language.ts';
import { STYLES } from '../../../i18n/translated.ts';
import type { Told } from '../../telling.ts';
import type { Misstep } from '../dialogue/misstep.ts';
import { tokenizerFor } from '../dialogue/overhearing.ts';
import { keptIn, stepsOf } from '../dialogue/shown.ts';
import { typedIn, type Case } from '../folder/case.ts';
import { within, type Fact } from '../screens/reading.ts';
import { linesOf } from '../screens/transcript.ts';
import { percentage, shortened } from './chances.ts';
import { conversationText } from './conversation-text.ts';

const MOST_OPTIONS = 3;

export interface Listener {
  readonly language: Language;
  readonly task: Task;
}

/** `told` is what the language has to say, of a crash or a loop that does not end. */
export function conversationOf(
  one: Case,
  misstep: Misstep | undefined,
  told: Told | undefined,
  listener: Listener,
): Explanation {
  const text = conversationText[listener.language];
  const runsOf = (correction?: string): ShownRun[] => {
    if (!misstep) return [];
    const steps = stepsOf(misstep.transcript, one, misstep.reading, misstep.at);
    const marked = steps.findLastIndex(
      ({ facts }, at) => facts && steps.slice(at).every(({ typed }) => typed === undefined),
    );
    const at = misstep.kind === 'facts' ? marked : -1;
    const last = steps.at(at);
    if (!last || !correction) return steps.length > 0 ? [{ setting: text.run, steps }] : [];
    return [{ setting: text.run, steps: steps.with(at, { ...last, correction }) }];
  };
  if (told ?? (!misstep || misstep.kind === 'crash')) {
    const { title, message, hint } = told ?? {
      title: text.titles.chances,
      message: text.otherChances,
      hint: text.hints.chances,
    };
    const typed =
      misstep?.transcript.turns.slice(0, misstep.at).map((turn) => turn.typed ?? '') ??
      typedIn(one);
    return { title, message: `${text.withAnswers(typed)} ${message}`.trim(), hint, runs: runsOf() };
  }
  const { correction, ...said } = toldOf(one, misstep, listener);
  return { ...said, runs: runsOf(correction) };
}

function toldOf(
  one: Case,
  misstep: Misstep,
  listener: Listener,
): Told & { correction?: string; missed?: string } {
  const { language } = listener;
  const text = conversationText[language];
  const { titles, hints } = text;
  const { transcript, at, found, reading } = misstep;
  const [turn, typed] = [transcript.turns[at], transcript.turns[at - 1]?.typed];
  const when = typeof typed === 'string' ? text.after(typed) : text.atStart;
  const lines = linesOf(turn?.screen ?? '').map((line) => line.text.trim());
  const withFacts = new Set(keptIn(turn?.screen ?? '', one, reading).map(({ line }) => line));
  const quoted = (some: readonly string[]): string =>
    `"${shortened(some.filter(Boolean).join(' / '))}"`;
  const said = quoted(lines.filter((_, line) => withFacts.size === 0 || withFacts.has(line)));
  const named = (facts: readonly Fact[]): string => factsSaid(facts, one, listener);

  if (misstep.kind === 'chances') {
    const { facts, expected, actual } = misstep;
    const [is, should] = [
      percentage(actual, language, expected),
      percentage(expected, language, actual),
    ];
    const message =
      actual === 0
        ? text.never(when, named(facts), should)
        : text.often(when, named(facts), is, should);
    return { title: titles.chances, message, hint: hints.chances };
  }
  const { kind, wanted } = misstep;
  const options = wanted
    .slice(0, MOST_OPTIONS)
    .filter(({ length }) => length > 0)
    .map(named);
  if (kind === 'extra-question') {
    const question = quoted(lines.filter(Boolean).slice(-1));
    const instead = options.length > 0 ? text.should(options) : text.shouldEnd;
    return {
      title: titles[kind],
      message: `${text.extra(when, question)} ${instead}`,
      hint: hints.question,
      correction: text.extraHere,
    };
  }
  if (kind === 'missing-question') {
    const message = turn?.question === null ? text.ends(when) : text.skips(when, said);
    return { title: titles[kind], message, hint: hints.question, correction: text.missingHere };
  }
  const says = lines.some(Boolean) ? text.says(when, said) : text.saysNothing(when);
  if (kind === 'order')
    return {
      title: titles.order,
      message: `${says} ${text.shouldOrder(named(within('numbers', wanted[0] ?? [])))}`,
      hint: hints.order,
    };

  const nearest = wanted[0] ?? [];
  const should = options.length > 0 ? text.should(options) : text.shouldNot(named(found));
  const isText = one.compare === 'text';
  const isFree = !isText && within('words', nearest).some((fact) => !found.includes(fact));
  const missed = isText ? undefined : missedIn(found, nearest, named, text.aNumber(when));
  return {
    ...(missed && { missed }),
    title: isText ? titles.text : titleOf(found, nearest, named, language, /\d/.test(said)),
    message: [says, should, ...(isFree ? [text.inOwnWords] : [])].join(' '),
    hint: isText ? hints.text : hints.facts,
    ...(options.length > 0 && !isText && { correction: text.correction(options) }),
  };
}

/** The first fact that is lacking, where nothing wrong is said in its place. */
function missedIn(
  found: readonly Fact[],
  wanted: readonly Fact[],
  named: (facts: readonly Fact[]) => string,
  aNumber: string,
): string | undefined {
  const [has, needs] = [within('words', found), within('words', wanted)];
  if (has.some((fact) => !needs.includes(fact))) return undefined;
  const lacking = needs.find((fact) => !has.includes(fact));
  if (lacking !== undefined) return named([lacking]);
  return found.length < wanted.length ? aNumber : undefined;
}

/** A class is grouped by these, so a fact that many miss stands out. */
function titleOf(
  found: readonly Fact[],
  wanted: readonly Fact[],
  named: (facts: readonly Fact[]) => string,
  language: Language,
  hasNumber: boolean,
): string {
  const { titles } = conversationText[language];
  const [has, needs] = [within('words', found), within('words', wanted)];
  const lacking = needs.filter((fact) => !has.includes(fact));
  if (has.some((fact) => !needs.includes(fact))) return titles.words;
  if (lacking.length > 0) return titles.missing(named(lacking.slice(0, 1)));
  return found.length < wanted.length && !hasNumber ? titles.missingNumber : titles.numbers;
}

/** A meaning is called by the phrase that the reader's own statement has for it. */
export function factsSaid(facts: readonly Fact[], one: Case, { language, task }: Listener): string {
  const { statement } = task;
  const found =
    one.compare === 'facts' ? tokenizerFor(one.phrases).vocabulary.read(statement).found : [];
  const phraseFor = (meaning: string): string => {
    // A statement ends with its example.
    const used = found.findLast((some) => some.meaning === meaning);
    const listed =
      one.compare === 'facts' && one.phrases.find(([, other]) => other === meaning)?.[0];
    return used ? statement.slice(used.start, used.end).toLowerCase() : listed || meaning;
  };
  return STYLES[language].all([
    ...within('words', facts).map((meaning) => `"${shortened(phraseFor(String(meaning)))}"`),
    ...within('numbers', facts).map(String),
  ]);
}
