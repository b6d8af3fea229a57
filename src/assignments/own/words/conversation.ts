// A dialogue's fault, told as the conversation in which it shows.

import type { Explanation, ShownRun } from '../../../grading/verdict.ts';
import type { Told } from '../../telling.ts';
import type { Skew } from '../dialogue/chances.ts';
import { changeTo } from '../dialogue/changes.ts';
import type { Misstep } from '../dialogue/misstep.ts';
import { stepsOf } from '../dialogue/shown.ts';
import { typedIn, type Case } from '../folder/case.ts';
import { within, type Fact } from '../screens/reading.ts';
import { percentage } from './chances.ts';
import { conversationText } from './conversation-text.ts';
import {
  factsSaid,
  linesIn,
  momentOf,
  quoted,
  saidIn,
  type Listener,
  type Setting,
} from './quoting.ts';
import { factsTold, MOST_OPTIONS, type Telling } from './wrong-facts.ts';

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
  if (kind === 'elsewhere') {
    const words = named(changeTo(wanted[0] ?? [], misstep.found).lacking);
    const message = `${text.says(when, quoted(linesIn(misstep)))} ${text.elsewhereToo(words)}`;
    return { title: titles.words, message, hint: hints.always };
  }
  const order = text.shouldOrder(named(within('numbers', wanted[0] ?? [])));
  return { title: titles.order, message: `${text.says(when, said)} ${order}`, hint: hints.order };
}

function chancesTold(
  { pattern, facts, expected, actual, isEstimate }: Skew,
  when: string,
  named: (facts: readonly Fact[]) => string,
  { language }: Listener,
): Told {
  const text = conversationText[language];
  const what = pattern === 'shows' ? named(facts) : text.patterns[pattern];
  const chance = percentage(expected, language, actual);
  const should = isEstimate ? text.about(chance) : chance;
  const message =
    actual === 0
      ? text.never(when, what, should)
      : pattern === 'shows'
        ? text.often(when, what, percentage(actual, language, expected), should)
        : text.always(when, what, should);
  const hint = text.hints[pattern === 'shows' ? 'chances' : pattern];
  return { title: text.titles.chances, message, hint };
}
