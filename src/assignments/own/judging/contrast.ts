// The plainest way in which wrong work differs from the model. Where there is none, all that the
// work gives could be right, and only its chances are wrong.

import { partsOf, typeOf, WHOLE } from '../comparing/aspects.ts';
import { countsIn } from '../comparing/exact.ts';
import type { Profile } from '../comparing/profile.ts';
import { sideBySide, Tally, valuesOf, type Count } from '../comparing/tally.ts';
import { exactProfileOf } from '../key.ts';
import { raisingOf, type Outcome } from '../outcome.ts';
import { lineOffIn, type LineOff } from './lines.ts';
import { allValuesOf, plainestStray, spreadIn, type Stray } from './strays.ts';
import type { Failure } from './trial.ts';

export type Compared = Extract<Failure, { kind: 'exact' | 'sampled' }>;

/** Each holds a result of the work that shows it. Its kind is the fault's `cause` in JSON. */
export type Contrast = { readonly result: Outcome } & (
  | { readonly kind: 'wrong-type'; readonly type: string; readonly example: Outcome | undefined }
  | { readonly kind: 'no-raise'; readonly type: string | undefined; readonly isAlways: boolean }
  | ({ readonly kind: 'wrong-line' } & LineOff)
  | ({ readonly kind: 'impossible-result' } & Stray)
);

/** So many of the work's texts are read line by line. */
const MOST_TEXTS = 20;

export function modelIn(failure: Compared): Profile {
  return failure.kind === 'exact' ? exactProfileOf(failure.model) : failure.model;
}

/** What the work gave, the commonest first. */
export function resultsIn(failure: Compared): Count[] {
  const counts = failure.kind === 'exact' ? countsIn(failure.work) : failure.work.countsOf(WHOLE);
  return commonestFirst(counts);
}

/** A walk starts with draws that are all the same, and (0, 0) makes a poor example. */
function commonestFirst(counts: readonly Count[]): Count[] {
  const start = Math.floor(0.37 * counts.length);
  return [...counts.slice(start), ...counts.slice(0, start)].sort(([, a], [, b]) => b - a);
}

export function contrastIn(failure: Compared): Contrast | undefined {
  const [model, results] = [modelIn(failure), resultsIn(failure)];
  return ofType(model, valuesOf(results)) ?? ofContent(failure, model, results);
}

function ofType(model: Profile, results: readonly Outcome[]): Contrast | undefined {
  const types = valuesOf(commonestFirst(spreadIn(model, 'type:')?.counts ?? []));
  const whole = spreadIn(model, WHOLE);
  const examples = valuesOf(commonestFirst(whole?.counts ?? []));
  const type = types.find((one) => one !== 'error');
  const others = results.filter((one) => !raisingOf(one) && !types.includes(typeOf(one)));
  const [other] = others;

  const isRaiseDue = types.includes('error') && !results.some(raisingOf);
  // Giving nothing where the model raises is the missing exception, and no fault of its own.
  if (isRaiseDue && (!type || others.every((one) => one === null))) {
    const [raised] = examples.flatMap((one) => raisingOf(one)?.types[0] ?? []);
    const [result = null] = [...others, ...results];
    return { kind: 'no-raise', result, type: raised, isAlways: !type };
  }
  if (other === undefined || typeof type !== 'string') return undefined;
  const [example] = examples.filter((one) => typeOf(one) === type);
  return { kind: 'wrong-type', result: other, type, example };
}

function ofContent(failure: Compared, model: Profile, all: readonly Count[]): Contrast | undefined {
  const whole = spreadIn(model, WHOLE);
  const suspects = allValuesOf(whole, model)
    ? sideBySide(whole?.counts ?? [], all)
        .filter(({ expected }) => expected === 0)
        .map(({ value, actual }): Count => [value, actual])
    : all;
  if (suspects.length === 0) return undefined;
  const results = valuesOf(suspects);
  const work =
    failure.kind === 'sampled'
      ? failure.work
      : new Tally(model.spreads.map(({ aspect }) => aspect)).add(suspects);
  const stray = plainestStray(model, work, results);

  const texts = [...results.slice(0, MOST_TEXTS), ...(stray ? [stray.result] : [])];
  const lines = texts.flatMap((result) => {
    const off = lineOffIn(result, model);
    return off ? [{ kind: 'wrong-line', result, ...off } as const] : [];
  });
  const impossible = stray && ({ kind: 'impossible-result', ...stray } as const);
  const isNumber = stray && partsOf(stray.aspect).measure === 'number';
  return lines.find(isWording) ?? (isNumber ? impossible : (lines[0] ?? impossible));
}

/** Whether there is more to a line than a number that can be several things. */
function isWording({ lines, at, wanted }: LineOff): boolean {
  const masked = (line?: string): string | undefined => line?.replace(/-?\d+(\.\d+)?/g, '0');
  return wanted.length < 2 || masked(lines[at]) !== masked(wanted[0]);
}
