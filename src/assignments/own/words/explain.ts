// What a case shows: the call, what came and what should have come.

import type { Chart, Explanation } from '../../../grading/verdict.ts';
import { STYLES } from '../../../i18n/translated.ts';
import { isUnwritten, UNWRITTEN } from '../../unwritten.ts';
import { WHOLE, type Aspect } from '../comparing/aspects.ts';
import type { Event } from '../comparing/events.ts';
import { countsIn } from '../comparing/exact.ts';
import type { Case } from '../folder/definition.ts';
import { modelIn, resultsIn, type Compared } from '../judging/contrast.ts';
import { outcomesIn, strayCrashIn, type Finding } from '../judging/diagnosis.ts';
import { spreadIn } from '../judging/strays.ts';
import type { Trial } from '../judging/trial.ts';
import { briefly } from '../mistakes.ts';
import { raisingOf, type Outcome } from '../outcome.ts';
import { barsOf } from './bars.ts';
import { differenceSaid, howOften, shareOf, shortened, shown, type Chance } from './chances.ts';
import { contrastSaid, ownResult, sentences } from './contrasts.ts';
import { fromParting } from './listings.ts';
import { subjectOf } from './pieces.ts';
import { unseenBetween, visible } from './unseen.ts';
import type { Voice } from './voice.ts';

export function explain(finding: Finding, voice: Voice): Explanation {
  const { cause, trial } = finding;
  if (isUnwritten(cause)) return { ...UNWRITTEN[voice.language](cause), runs: [] };
  const told = finding.told?.[voice.language];
  if (told && !trial) return { ...told, runs: [] };
  if (!trial?.failure) throw new Error('A difference needs the case that shows it.');

  const explanation = explainCase(finding, trial, voice);
  const steps = trial.answer.code.split('\n').map((text) => ({ text }));
  const code = steps.length > 1 ? [{ setting: voice.theCase, steps }] : [];
  return { ...explanation, runs: [...code, ...explanation.runs] };
}

function explainCase({ code, told, contrast }: Finding, trial: Trial, voice: Voice): Explanation {
  const { answer, failure } = trial;
  const call = callOf(answer, voice);
  if (told || !failure || failure.kind === 'trouble' || failure.kind === 'unmet') {
    const { title = '', message = '', hint = '' } = told?.[voice.language] ?? {};
    const ended = /[.?!]$/.test(message) ? message : `${message}.`;
    return { title, message: sentences(`${call}:`, ended, besides(trial, voice)), hint, runs: [] };
  }
  const isCertain = code === 'wrong-outcome';
  if (!contrast) return isCertain ? outcomeSaid(trial, voice) : chancesSaid(trial, failure, voice);
  const said = contrastSaid(contrast, { one: answer, call, isCertain, voice });
  const hasChart = contrast.kind === 'impossible-result' && typeof contrast.result === 'number';
  return hasChart ? { ...said, chart: chartOf(failure, WHOLE, answer, voice) } : said;
}

function outcomeSaid(trial: Trial, voice: Voice): Explanation {
  const { answer } = trial;
  const [expected = null, actual = null] = outcomesIn(trial).map(({ value }) => value);
  const [wanted, got] = fromParting(voice.show(expected), voice.show(actual));
  const [should, does] = [voice.should[verbOf(expected, answer)], voice[verbOf(actual, answer)]];
  const message = `${callOf(answer, voice)} ${does(got)}; ${should(wanted)}.`;
  return {
    title: answer.compare === 'output' ? voice.wrongOutput : voice.wrongOutcome,
    message: sentences(message, unseenBetween(expected, actual, voice.language)),
    hint: voice.hints.outcome,
    runs: [],
  };
}

function chancesSaid({ answer, runs }: Trial, failure: Compared, voice: Voice): Explanation {
  const difference = differenceIn(failure);
  const { aspect, event, expected, actual } = difference;
  const [result = null] = resultsIn(failure)[0] ?? [];
  const subject = subjectOf(aspect, result, answer, voice);
  const namesOwn = aspect === WHOLE && event.kind === 'is' && shareOf(actual) > 0;
  const own = namesOwn ? undefined : ownResult(result, aspect, answer, voice);
  const said = differenceSaid({ ...difference, subject }, modelIn(failure), voice);
  const proof = failure.kind === 'exact' ? voice.exact : voice.sampled(runs);
  const isOutOfRange = shareOf(expected) === 0 || shareOf(actual) === 0;
  return {
    title: voice.wrongChances,
    message: sentences(`${callOf(answer, voice)}:`, said, own?.sentence, proof),
    hint: isOutOfRange && typeof result === 'number' ? voice.hints.range : voice.hints.chances,
    runs: own?.runs ?? [],
    chart: chartOf(failure, aspect, answer, voice),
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

function callOf(one: Case, voice: Voice): string {
  if (!one.input) return briefly(one);
  const lines = one.input.replace(/\n$/, '').split('\n');
  const typed = STYLES[voice.language].all(lines.map((line) => `'${visible(line)}'`));
  return `${briefly(one)} ${voice.withInput(shortened(typed))}`;
}

function verbOf(outcome: Outcome, { compare }: Case): 'gives' | 'prints' | 'raises' {
  return raisingOf(outcome) ? 'raises' : compare === 'output' ? 'prints' : 'gives';
}

/** What there is to add to the language's own words. */
function besides(trial: Trial, voice: Voice): string {
  const { failure, answer } = trial;
  if (failure?.kind === 'trouble')
    return failure.trouble.kind === 'endless' ? voice.endless(answer.limit) : '';
  const [only, second] = answer.law ?? [];
  const verb = only && !second && verbOf(only[0], answer);
  const should =
    verb &&
    voice.should[verb](verb === 'prints' && !only[0] ? voice.nothing : shown(only[0], voice));
  return sentences(
    crashesSaid(trial, voice),
    should && `${should.charAt(0).toUpperCase()}${should.slice(1)}.`,
  );
}

function crashesSaid(trial: Trial, voice: Voice): string | undefined {
  const { method, runs } = trial;
  const weight = strayCrashIn(trial)?.weight;
  if (weight === undefined || runs === 1) return undefined;
  const isAlways = weight > (method === 'exact' ? 1 : runs) - 1e-9;
  if (isAlways) return voice.crashes(voice.everyRun);
  return voice.crashes(
    method === 'exact' ? howOften(weight, voice.language) : voice.inRuns(weight, runs),
  );
}

function chartOf(failure: Compared, aspect: Aspect, one: Case, voice: Voice): Chart {
  const model = modelIn(failure);
  const spread = spreadIn(model, aspect);
  const work =
    failure.kind === 'exact'
      ? ([countsIn(failure.work), 1] as const)
      : ([failure.work.countsOf(aspect), failure.work.runs] as const);
  return {
    subject: subjectOf(aspect, resultsIn(failure)[0]?.[0] ?? null, one, voice),
    bars: spread ? barsOf([spread, model.runs ?? 1], work, voice) : [],
  };
}
