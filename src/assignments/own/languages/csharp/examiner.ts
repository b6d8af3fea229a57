// From what went wrong to the line of C# to change.

import { inEachLanguage } from '../../../../i18n/translated.ts';
import { cannotObserve } from '../../../../runtimes/csharp/csharp.ts';
import type { Place } from '../../../../runtimes/source.ts';
import { explainCompileError, explainCrash } from '../../../csharp/explain.ts';
import { tell } from '../../../telling.ts';
import { inWork } from '../../judging/runner.ts';
import type { Diagnosis, Examiner, RunnableCase, Sign } from '../../judging/runner.ts';
import { EXIT, NULL, type CSharpCrash } from './crashes.ts';
import { misfitIn, returnsNothing, unwrittenIn } from './headers.ts';
import type { CompileError, Fit, Ready } from './requests.ts';
import { WORDS, type Mistake } from './words.ts';

type CSharpSign = Exclude<Sign, { kind: 'crash' }> | CSharpCrash;

export class CSharpExaminer implements Examiner {
  constructor(
    private readonly work: Ready | CompileError,
    private readonly cases: readonly RunnableCase[],
    private readonly fitOf: (one: RunnableCase) => Promise<Fit>,
  ) {}

  async obstacleTo(one: RunnableCase): ReturnType<Examiner['obstacleTo']> {
    const { work } = this;
    if (work.kind === 'compile-error')
      return { code: work.kind, place: work.place, cure: work.kind, ...explainCompileError(work) };
    if (one.names) return undefined;
    if (!one.code && !work.hasEntry)
      return { code: 'missing-name', ...worded({ kind: 'no-main' }, null) };
    const { refusal } = await this.fitOf(one);
    if (!refusal) return undefined;
    if (refusal.kind !== 'compile-error') throw cannotObserve(refusal.text);

    const wanted = this.cases.flatMap(({ headers = [] }) => headers);
    const { mistake, place } = misfitIn(work, one.headers ?? [], wanted, refusal);
    const isMissing = mistake.kind === 'not-written' || mistake.kind === 'missing-name';
    return { code: isMissing ? 'missing-name' : 'wrong-header', ...worded(mistake, place) };
  }

  diagnose(one: RunnableCase, sign: CSharpSign): Promise<Diagnosis | undefined> {
    return Promise.resolve(
      this.work.kind === 'ready' ? diagnosisOf(this.work, one, sign) : undefined,
    );
  }
}

function diagnosisOf(
  work: Ready,
  { headers = [] }: RunnableCase,
  sign: CSharpSign,
): Diagnosis | undefined {
  const names = unwrittenIn(work, headers);
  if (names.length > 0) return worded({ kind: 'not-written', names }, null);
  if (sign.kind === 'differs') return undefined;
  if (sign.kind === 'nothing') {
    const found = returnsNothing(work, headers);
    return found && worded(found.mistake, found.place);
  }
  const place = inWork(sign.place);
  if (sign.kind !== 'crash')
    return { ...worded({ kind: 'endless-loop' }, place), cause: undefined };
  if (sign.type === EXIT) return worded({ kind: 'exits' }, place);
  if (sign.type === NULL && !place) return { ...worded({ kind: 'gives-null' }, null), cure: null };
  const { cause, told } = explainCrash(sign.thrown);
  const cure = place && JSON.stringify([sign.type, place]);
  // Of a helper that is not written, the line says more than its name.
  return { cause: cause?.kind === 'not-written' ? undefined : cause, place, cure, told };
}

function worded(mistake: Mistake, place: Place | null): Diagnosis {
  return {
    cause: mistake,
    place,
    cure: mistake.kind === 'not-written' ? mistake.kind : JSON.stringify([mistake, place]),
    told: inEachLanguage((language) => tell(WORDS[language].mistakes, mistake)),
  };
}
