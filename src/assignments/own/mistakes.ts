// Tells a mistake in the model or in a case from an outcome, and says where it is.

import { describeProblem, problemOf, RaadlabError } from '../../errors/error.ts';
import type { Line } from '../../errors/topics/own.ts';
import { inEachLanguage } from '../../i18n/translated.ts';
import { CouldNotRun } from '../../runtimes/could-not-run.ts';
import type { Place } from '../../runtimes/source.ts';
import { typedIn, type WrittenCase } from './folder/case.ts';
import type { Folder } from './folder/folder.ts';
import { IN_CASE } from './judging/runner.ts';
import type { Opened, Sampled, Trouble, Unreadable, Uses, Walked } from './judging/runner.ts';
import { TOO_LARGE, unfitIn } from './outcome.ts';

/** Each method passes on what the runner answers, unless that shows a mistake in the folder. */
export class Mistakes {
  constructor(private readonly folder: Folder) {}

  async whileLoading(loading: Promise<Opened>): Promise<Opened> {
    const opened = await loading.catch(this.#refuseLimit(this.#lineOf(null)));
    const { flaw } = opened;
    if (!flaw) return opened;
    const line = this.#lineOf(flaw.place);
    throw 'reason' in flaw
      ? new RaadlabError('model-fails', { ...line, reason: flaw.reason })
      : new RaadlabError('model-endless', { ...line, code: null });
  }

  async whileReading(one: WrittenCase, reading: Promise<Uses | Unreadable>): Promise<Uses> {
    const read = await reading.catch(this.#refuseLimit(this.#lineOf(null, one)));
    if (!('reason' in read)) return read;
    const { place, reason } = read;
    throw new RaadlabError('case-unreadable', {
      language: this.folder.language.runtime.name,
      ...this.#lineOf(place, one),
      code: briefly(one),
      reason,
    });
  }

  async whileRunning<Ran extends Sampled | Walked>(
    one: WrittenCase,
    running: Promise<Ran>,
  ): Promise<Ran> {
    const code = briefly(one);
    const ran: Sampled | Walked = await running.catch(this.#refuseLimit(this.#lineOf(null, one)));
    const { trouble } = ran;
    if (trouble?.kind === 'endless') this.refuseTrouble(one, trouble, ran.runs);
    // An exception is an outcome like any other, unless it comes from a slip of the pen.
    const slip =
      trouble?.kind === 'crash' ? trouble : ran.crashes.find(({ origin }) => origin === 'slip');
    if (slip) this.refuseTrouble(one, slip, ran.runs);
    for (const outcome of 'outcomes' in ran
      ? ran.outcomes
      : (ran.law ?? []).map(([value]) => value)) {
      const text = unfitIn(outcome);
      if (text === TOO_LARGE)
        throw new RaadlabError('outcome-too-large', { ...this.#lineOf(null, one), code });
      if (text !== undefined)
        throw new RaadlabError('outcome-unfit', {
          ...this.#lineOf(null, one),
          code,
          text: text.slice(0, 80),
        });
    }
    return ran as Ran;
  }

  refuseTrouble(one: WrittenCase, trouble: Trouble, runs: number): never {
    const values = { ...this.#lineOf(trouble.place, one), code: briefly(one) };
    if (trouble.kind === 'crash')
      throw new RaadlabError('case-fails', { ...values, reason: trouble.message });
    const isUnlucky = trouble.kind === 'endless' && trouble.isDrawing && runs > 1;
    throw new RaadlabError(isUnlucky ? 'model-still-drawing' : 'model-endless', values);
  }

  whileJudged<Result>(one: WrittenCase, judging: Promise<Result>): Promise<Result> {
    return judging.catch(this.#refuseLimit(this.#lineOf(null, one)));
  }

  #lineOf(place: Place | null, one?: WrittenCase): Line {
    const { solution, definitionPath } = this.folder;
    if (!one || (place && place.file !== IN_CASE))
      return { file: solution.path, line: place?.line ?? 1 };
    return { file: definitionPath, line: one.line + (place?.line ?? 1) - 1 };
  }

  #refuseLimit(line: Line): (error: unknown) => never {
    return (error) => {
      if (!(error instanceof CouldNotRun)) throw error;
      if (error.cause instanceof RaadlabError) throw error.cause;
      // Its first sentence is the cause. The others are about a student's work.
      const reason = inEachLanguage((language) =>
        describeProblem(error.problem, language).replace(/\. .*/, '.'),
      );
      const { code, values } = error.problem;
      const own = code === 'unsafe-code' || code === 'unknown-namespace' ? values.line : line.line;
      throw new RaadlabError('model-not-run', { ...line, line: own, reason }, { cause: error });
    };
  }
}

/** A mistake in the model that shows only while some work is judged concerns that work alone. */
export function troubleWithModel(one: { readonly code: string }): (error: unknown) => never {
  return (error) => {
    const problem = problemOf(error);
    const reason = inEachLanguage((language) => describeProblem(problem, language));
    const values = { code: briefly(one), reason };
    throw Object.assign(new CouldNotRun({ code: 'model-trouble', values }), { cause: error });
  };
}

/** A case on one line. The whole program goes by what is typed. */
export function briefly({
  code,
  input = '',
  reply = null,
}: {
  readonly code: string;
  readonly input?: string;
  readonly reply?: string | null;
}): string {
  if (!code && !input && reply) return briefly({ code: `reply: ${reply}` });
  if (!code) return briefly({ code: `input: [${typedIn({ input }).join(', ')}]` });
  const lines = code
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const text = lines.join('; ').replace(/([:;{]); /g, '$1 ');
  return text.length > 160 ? `${text.slice(0, 100)} … ${text.slice(-55)}` : text;
}
