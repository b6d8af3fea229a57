// From a case that went wrong to the thing to change.

import { innermost, lineAt, type Outline } from '../../../runtimes/python/outline.ts';
import type { Place, Program } from '../../../runtimes/source.ts';
import * as python from '../../python/diagnose.ts';
import { requireNoLackingUsed, requireNotInLacking } from '../../python/libraries.ts';
import type { Diagnosis, PythonSymptom } from '../../python/mistakes.ts';
import { WHOLE } from '../comparing/aspects.ts';
import { countsIn } from '../comparing/exact.ts';
import { sideBySide, type Row } from '../comparing/tally.ts';
import { raisingOf } from '../outcome.ts';
import { IN_CASE, type Batch, type Opened } from '../requests.ts';
import type { Runner } from './runner.ts';
import type { Failure, Trial } from './trial.ts';

export type Symptom =
  PythonSymptom | { readonly kind: 'wrong-outcome' } | { readonly kind: 'wrong-chances' };

export interface Finding extends Diagnosis {
  readonly symptom: Symptom;
  /** The case that shows it, where the work got that far. */
  readonly trial?: Trial;
}

/** Each whole outcome with its weights. A sampled model lists only its common ones. */
export function outcomesIn({ failure, last }: Trial): Row[] {
  if (failure?.kind === 'exact') return sideBySide(countsIn(failure.model), countsIn(failure.work));
  const whole = last?.model.spreads.find(({ aspect }) => aspect === WHOLE);
  return last ? sideBySide(whole?.counts ?? [], last.work.countsOf(WHOLE)) : [];
}

/** The commonest exception of a kind that the model does not raise. */
export function strayCrashIn(trial: Trial): (Batch['crashes'][number] & { row: Row }) | undefined {
  if (trial.crashes.length === 0) return undefined;
  const rows = outcomesIn(trial);
  const meant = rows.flatMap(
    ({ value, expected }) => (expected > 0 && raisingOf(value)?.types[0]) || [],
  );
  const [row] = rows
    .filter(({ value }) => raisingOf(value)?.types.every((type) => !meant.includes(type)))
    .sort((a, b) => b.actual - a.actual);
  const found =
    row && trial.crashes.find(({ crash }) => crash.type === raisingOf(row.value)?.types[0]);
  return found && { ...found, row };
}

export class Examiner {
  #outline: Promise<Outline> | undefined;

  constructor(
    private readonly program: Program,
    private readonly opened: Opened,
    private readonly runner: Runner,
  ) {}

  /** What keeps a part that needs these names from being tried at all. */
  async beforeRunning(needs: readonly string[]): Promise<Finding | undefined> {
    const { missing, unreadable, mishaps } = this.opened;
    const absent = missing.find(({ name }) => needs.includes(name));
    // A notebook's other cells still run, but a file with one unreadable line does not.
    const syntax = unreadable.find(({ place }) => absent ?? !this.program[place?.file ?? 0]?.cells);
    if (syntax)
      return { symptom: { kind: 'syntax-error', syntax }, ...python.diagnoseSyntax(syntax) };
    const { trouble } =
      mishaps.find((one) => one.isLoop && one.trouble.kind === 'endless') ??
      mishaps.find(({ binds }) => absent && binds.includes(absent.name)) ??
      {};
    if (trouble?.kind === 'endless')
      return { symptom: { kind: 'endless-loop' }, place: trouble.place };
    if (trouble?.kind === 'crash') return { symptom: trouble, place: trouble.place };
    if (!absent) return undefined;

    const { name, near, place } = absent;
    const outline = await this.#outlined();
    requireNotInLacking(outline, name);
    const symptom = { kind: 'missing-name', name, near } as const;
    const unwritten = { cause: { kind: 'not-written', names: [name] }, place: null } as const;
    return { symptom, ...(python.diagnoseHidden(outline, name) ?? (near ? { place } : unwritten)) };
  }

  /** Throws `CouldNotRun` where the failure may come from a library that we lack. */
  async explain(trial: Trial, failure: Failure): Promise<Finding> {
    const outline = await this.#outlined();
    if (failure.kind === 'trouble' && failure.trouble.kind !== 'crash') {
      const place = inWork(failure.trouble.place);
      const isInLoop = innermost(outline.loops, place) !== undefined;
      return {
        symptom: { kind: 'endless-loop' },
        trial,
        ...(isInLoop ? { place } : python.diagnoseEndless(outline, place)),
      };
    }
    const rows = outcomesIn(trial);
    const isOnlyNone = rows.every(
      ({ value, expected, actual }) => (value === null ? expected : actual) === 0,
    );
    const isTraced = isOnlyNone || outline.lacking.length > 0;
    const places = isTraced ? await this.runner.trace(trial.answer) : [];
    const trail = places.filter(inWork).map((place) => lineAt(outline, place));
    requireNoLackingUsed(outline, trail);

    const stray =
      failure.kind === 'trouble' && failure.trouble.kind === 'crash'
        ? failure.trouble
        : strayCrashIn(trial);
    const isCertain =
      trial.method === 'exact' &&
      rows.length === 2 &&
      rows.every((row) => row.expected * row.actual === 0);
    const symptom: Symptom = stray
      ? { kind: 'crash', crash: stray.crash }
      : { kind: isCertain ? 'wrong-outcome' : 'wrong-chances' };
    const names = unwrittenAmong(outline, trial.answer.needs);
    if (names.length > 0)
      return { symptom, trial, cause: { kind: 'not-written', names }, place: null };
    if (stray)
      return { symptom, trial, ...python.diagnoseCrash(outline, stray.crash, inWork(stray.place)) };
    return {
      symptom,
      trial,
      ...((isOnlyNone ? python.diagnoseNone(outline, trail) : undefined) ?? { place: null }),
    };
  }

  #outlined(): Promise<Outline> {
    return (this.#outline ??= this.runner.outline());
  }
}

export function inWork(place: Place | null): Place | null {
  return place?.file === IN_CASE ? null : place;
}

/** The names that stand in the work as the starter had them: empty, or with only empty methods. */
function unwrittenAmong({ definitions }: Outline, names: readonly string[]): string[] {
  return names.filter((name) => {
    const own = definitions.findLast((one) => one.name === name && one.parent === null);
    const methods = definitions.filter(
      ({ parent }) => own?.kind === 'class' && parent?.name === name,
    );
    return methods.length > 0
      ? methods.every(({ isEmpty }) => isEmpty)
      : own?.kind === 'function' && own.isEmpty;
  });
}
