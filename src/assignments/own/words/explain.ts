// What a case shows: the call, what came and what should have come.

import type { Chart, Explanation, ShownRun } from '../../../grading/verdict.ts';
import { isUnwritten, UNWRITTEN } from '../../unwritten.ts';
import { WHOLE, type Aspect } from '../comparing/aspects.ts';
import type { Event } from '../comparing/events.ts';
import { countsIn } from '../comparing/exact.ts';
import { spreadOf } from '../comparing/profile.ts';
import type { Case } from '../folder/definition.ts';
import { outcomesIn, strayCrashIn, type Finding } from '../judging/diagnosis.ts';
import type { Failure, Trial } from '../judging/trial.ts';
import { briefly } from '../mistakes.ts';
import { itemsOf, raisingOf, type Outcome } from '../outcome.ts';
import { barsOf } from './bars.ts';
import { differenceSaid, howOften, shown, subjectOf, type Chance } from './chances.ts';
import type { Voice } from './voice.ts';

type Compared = Exclude<Failure, { kind: 'trouble' }>;

const LONGEST_VALUE = 160;
const MOST_LINES = 12;

export function explain(finding: Finding, text: Voice): Explanation {
  const { code, cause, trial } = finding;
  if (isUnwritten(cause)) return { ...UNWRITTEN[text.language](cause), runs: [] };
  const told = finding.told?.[text.language];
  const failure = trial?.failure;
  if (told && !failure) return { ...told, runs: [] };
  if (!trial || !failure) throw new Error('A difference needs the case that shows it.');

  const { answer } = trial;
  const runs = answer.code.includes('\n') ? [listing(text.theCase, answer.code)] : [];
  const call = callOf(answer, text);
  if (told || failure.kind === 'trouble') {
    const { title = '', message = '', hint = '' } = told ?? {};
    return {
      title,
      message: [`${call}:`, sentence(message), ...besides(trial, text)].join(' '),
      hint,
      runs,
    };
  }
  if (code === 'wrong-outcome') {
    const [expected = null, actual = null] = outcomesIn(trial).map(({ value }) => value);
    const isPrinted = answer.compare === 'output';
    const [wanted, got] = contrasted(expected, actual, answer, text);
    return {
      title: isPrinted ? text.wrongOutput : text.wrongOutcome,
      message: `${call} ${text[got.verb](got.value)}; ${text.should[wanted.verb](wanted.value)}.`,
      hint: isPrinted ? text.hints.output : text.hints.outcome,
      runs: [...runs, ...(isPrinted ? outputs(expected, actual, text) : [])],
    };
  }
  const difference = differenceIn(failure);
  const [sample] =
    difference.aspect === WHOLE && difference.actual !== 0
      ? []
      : outcomesIn(trial).filter(({ actual }) => actual > 0);
  const message = [
    `${call}: ${differenceSaid(difference, answer, text)}`,
    ...(sample && failure.kind === 'sampled' ? [text.example(shown(sample.value, text))] : []),
    failure.kind === 'exact' ? text.exact : text.sampled(trial.runs),
  ].join(' ');
  return {
    title: text.wrongChances,
    message,
    hint: Number(difference.expected) === 0 ? text.hints.stray : text.hints.chances,
    runs,
    chart: chartOf(failure, answer, text),
  };
}

export function differenceIn(failure: Compared): {
  aspect: Aspect;
  event: Event;
  expected: Chance;
  actual: Chance;
} {
  if (failure.kind === 'sampled') return failure.difference;
  const { value, ...chances } = failure.difference;
  return { aspect: WHOLE, event: { kind: 'is', value }, ...chances };
}

export function callOf(one: Case, text: Voice): string {
  return one.input ? `${briefly(one)} ${text.withInput(shown(one.input, text))}` : briefly(one);
}

const sentence = (text: string): string => (/[.?!]$/.test(text) ? text : `${text}.`);

/** What there is to add to the language's own words. */
function besides(trial: Trial, text: Voice): string[] {
  const { failure, answer, method, runs } = trial;
  if (failure?.kind === 'trouble')
    return failure.trouble.kind === 'endless' ? [text.endless(answer.limit)] : [];
  const share = (strayCrashIn(trial)?.row.actual ?? Infinity) / (method === 'exact' ? 1 : runs);
  const [only, second] = answer.law ?? [];
  const [wanted] = only && !second ? contrasted(only[0], null, answer, text) : [];
  const should = wanted && text.should[wanted.verb](wanted.value);
  return [
    ...(share < 1 - 1e-9 ? [text.crashes(howOften(share, text.language))] : []),
    ...(should ? [`${should.charAt(0).toUpperCase()}${should.slice(1)}.`] : []),
  ];
}

interface Said {
  readonly verb: 'gives' | 'prints' | 'raises';
  readonly value: string;
}

/** Two long values are shown from where they start to differ. */
function contrasted(
  expected: Outcome,
  actual: Outcome,
  { compare }: Case,
  text: Voice,
): [Said, Said] {
  const isSameError = raisingOf(actual)?.types.includes(raisingOf(expected)?.types[0] ?? '');
  const outcomes = [expected, actual].map((one) => (isSameError ? (itemsOf(one)[0] ?? one) : one));
  const [first = '', second = ''] = outcomes.map(text.show);
  const parting = Array.from({ length: first.length }).findIndex(
    (_, at) => first[at] !== second[at],
  );
  const start = parting > LONGEST_VALUE - 40 ? parting - 40 : 0;
  const [wanted, got] = outcomes.map((outcome): Said => {
    const verb = raisingOf(outcome) ? 'raises' : compare === 'output' ? 'prints' : 'gives';
    const whole = text.show(outcome);
    const cut = `${start > 0 ? '…' : ''}${whole.slice(start, start + LONGEST_VALUE)}${whole.length > start + LONGEST_VALUE ? '…' : ''}`;
    return { verb, value: verb === 'prints' && outcome === '' ? text.nothing : cut };
  });
  return [wanted, got] as [Said, Said];
}

function outputs(expected: Outcome, actual: Outcome, text: Voice): ShownRun[] {
  if (typeof expected !== 'string' || typeof actual !== 'string') return [];
  const [wanted, got] = [expected.split('\n'), actual.split('\n')];
  if (wanted.length === 1 && got.length === 1) return [];
  const parting = [...got, null].findIndex((line, at) => line !== wanted[at]);
  const start = Math.max(0, parting - MOST_LINES / 2);
  const shownRun = (setting: string, lines: readonly string[]): ShownRun => ({
    setting,
    steps: lines.slice(start, start + MOST_LINES).map((line, at) => ({
      text: line.slice(0, LONGEST_VALUE),
      ...(start + at === parting && { correction: text.differsHere }),
    })),
  });
  return [
    ...(actual ? [shownRun(text.printed, got)] : []),
    ...(expected ? [shownRun(text.expected, wanted)] : []),
  ];
}

function listing(setting: string, code: string): ShownRun {
  return { setting, steps: code.split('\n').map((line) => ({ text: line })) };
}

function chartOf(failure: Compared, one: Case, text: Voice): Chart {
  if (failure.kind === 'exact') {
    const spread = spreadOf(WHOLE, countsIn(failure.model), null);
    return {
      subject: subjectOf(WHOLE, one, text),
      bars: barsOf([spread, 1], [countsIn(failure.work), 1], text),
    };
  }
  const { model, work, difference } = failure;
  const spread = model.spreads.find(({ aspect }) => aspect === difference.aspect);
  return {
    subject: subjectOf(difference.aspect, one, text),
    bars: spread
      ? barsOf([spread, model.runs ?? 1], [work.countsOf(spread.aspect), work.runs], text)
      : [],
  };
}
