// From what went wrong to the line of Python to change.

import { inEachLanguage } from '../../../../i18n/translated.ts';
import { lineAt, type Outline } from '../../../../runtimes/python/outline.ts';
import type { Place, Program } from '../../../../runtimes/source.ts';
import { explainCrash } from '../../../python/crash.ts';
import { cureOf } from '../../../python/cure.ts';
import * as python from '../../../python/diagnose.ts';
import { diagnoseIndentation } from '../../../python/indentation/search.ts';
import { requireNoLackingUsed, requireNotInLacking } from '../../../python/libraries.ts';
import type { Diagnosis as Found, PythonCause, PythonSymptom } from '../../../python/mistakes.ts';
import { PYTHON_WORDS } from '../../../python/words.ts';
import type { Retry, Tried } from '../../../retrying.ts';
import { tell } from '../../../telling.ts';
import { inWork } from '../../judging/runner.ts';
import type { Diagnosis, Examiner, RunnableCase, Sign } from '../../judging/runner.ts';
import type { PythonCrash } from './crashes.ts';
import type { Loaded } from './requests.ts';

/** What the open program can be asked. */
export interface Witness {
  outline(): Promise<Outline>;
  /** The last lines of one run. */
  trace(one: RunnableCase): Promise<Place[]>;
}

type PythonSign = Exclude<Sign, { kind: 'crash' }> | PythonCrash;

export class PythonExaminer implements Examiner {
  #outline: Promise<Outline> | undefined;

  constructor(
    private readonly program: Program,
    private readonly loaded: Loaded,
    private readonly witness: Witness,
  ) {}

  async obstacleTo({ needs }: RunnableCase): ReturnType<Examiner['obstacleTo']> {
    const seen = (symptom: PythonSymptom, found: Found): Diagnosis & { code: string } => ({
      code: symptom.kind,
      ...worded(symptom, found),
    });
    const { missing, unreadable, mishaps } = this.loaded;
    const absent = missing.find(({ name }) => needs.includes(name));
    // A notebook's other cells still run, but a file with one unreadable line does not.
    const syntax = unreadable.find(({ place }) => absent ?? !this.program[place?.file ?? 0]?.cells);
    if (syntax) return seen({ kind: 'syntax-error', syntax }, python.diagnoseSyntax(syntax));
    const { trouble } = mishaps.find(({ binds }) => absent && binds.includes(absent.name)) ?? {};
    // The case itself can wait longer for it.
    if (trouble?.kind === 'endless') return undefined;
    if (trouble?.kind === 'crash') return seen(trouble, trouble);
    if (!absent) return undefined;

    const { name, near, place } = absent;
    const outline = await this.#outlined();
    requireNotInLacking(outline, name);
    const unwritten = { cause: { kind: 'not-written', names: [name] }, place: null } as const;
    return seen(
      { kind: 'missing-name', name, near },
      python.diagnoseHidden(outline, name) ?? (near ? { place } : unwritten),
    );
  }

  /** Throws `CouldNotRun` where the failure may come from a library that we lack. */
  async diagnose(one: RunnableCase, sign: PythonSign): Promise<Diagnosis | undefined> {
    const outline = await this.#outlined();
    if (sign.kind === 'endless' || sign.kind === 'cut-off') {
      return worded({ kind: 'endless-loop' }, python.diagnoseEndless(outline, inWork(sign.place)));
    }
    const isTraced = sign.kind === 'nothing' || outline.lacking.length > 0;
    const places = isTraced ? await this.witness.trace(one) : [];
    const trail = places.filter(inWork).map((place) => lineAt(outline, place));
    requireNoLackingUsed(outline, trail);

    const names = unwrittenAmong(outline, one.needs);
    const unwritten = { kind: 'not-written', names } as const;
    if (names.length > 0) return worded(unwritten, { cause: unwritten, place: null });
    if (sign.kind === 'crash') {
      const explained = explainCrash(outline, sign.crash, inWork(sign.place));
      return worded(explained.symptom, explained);
    }
    const found = sign.kind === 'nothing' ? python.diagnoseNone(outline, trail) : undefined;
    return found?.cause && worded(found.cause, found);
  }

  async mend<Check extends Tried>(
    checks: readonly Check[],
    retry: Retry<Check>,
  ): Promise<(Diagnosis | undefined)[]> {
    const work = { program: this.program, outline: () => this.#outlined() };
    const moves = await diagnoseIndentation(work, checks, retry);
    return moves.map((found) => found?.cause && worded(found.cause, found));
  }

  #outlined(): Promise<Outline> {
    return (this.#outline ??= this.witness.outline());
  }
}

function worded(symptom: PythonSymptom | PythonCause, { cause, place }: Found): Diagnosis {
  return {
    cause,
    place,
    cure: cureOf({ symptom, cause, place }),
    told: inEachLanguage((language) => tell(PYTHON_WORDS[language], cause ?? symptom)),
  };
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
