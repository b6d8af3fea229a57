import { Fraction } from 'fraction.js';
import type { ZodMiniType } from 'zod/mini';
import { NUMERAL } from '../../../../formats/terms.ts';
import { inEachLanguage } from '../../../../i18n/translated.ts';
import { cannotObserve, refusalOf, type CSharp } from '../../../../runtimes/csharp/csharp.ts';
import type { Place, Program } from '../../../../runtimes/source.ts';
import { explainCompileError } from '../../../csharp/explain.ts';
import { BUDGET } from '../../comparing/plan.ts';
import { typedIn, type Case } from '../../folder/case.ts';
import { MOST_PATHS, PORTIONS } from '../../judging/runner.ts';
import type {
  Batch,
  Drawn,
  Mention,
  Opened,
  Piece,
  RunnableCase,
  Runner,
  Sampled,
  Walked,
} from '../../judging/runner.ts';
import { FILLER, SENTENCE_END } from '../../screens/tokens.ts';
import { crashOf, said, troubleOf } from './crashes.ts';
import { CSharpExaminer } from './examiner.ts';
import { literalOf } from './literal.ts';
import { BATCH, FITS, OPENED, type Fit, type Ran, type Ready } from './requests.ts';
import { WORDS } from './words.ts';

export class CSharpRunner implements Runner {
  /** `current` is shared by the runners on one host. */
  constructor(
    private readonly csharp: CSharp,
    private readonly patienceMs: number,
    private readonly current: { work?: Ready | undefined } = {},
  ) {}

  waiting(patienceMs: number): Runner {
    return new CSharpRunner(this.csharp, Math.max(patienceMs, this.patienceMs), this.current);
  }

  async open(program: Program, cases: readonly RunnableCase[]): Promise<Opened> {
    // An accent may be typed as a character of its own, or as one with its letter.
    const files = program.map(({ text }) => text.normalize());
    const opened = await this.#ask('open', { files }, OPENED);
    if (opened.kind !== 'ready' && opened.kind !== 'compile-error')
      throw refusalOf(opened, program);
    const work = (this.current.work = opened.kind === 'ready' ? opened : undefined);
    if (work) await this.#fit(cases.filter(({ names }) => !names));
    return {
      flaw:
        opened.kind === 'compile-error'
          ? { place: opened.place, reason: said(explainCompileError(opened)) }
          : null,
      passedOver: [],
      seeds: [],
      pauses: work ? idlePausesIn(work, cases) : [],
      examiner: new CSharpExaminer(opened, cases, (one) => this.#fitOf(one)),
    };
  }

  async read(one: Case, piece: Piece): ReturnType<Runner['read']> {
    const { hasEntry = false, pauses = [] } = this.current.work ?? {};
    if (!one.code && !hasEntry)
      return { place: null, reason: inEachLanguage((language) => WORDS[language].modelLacksEntry) };
    // A mistake in a later piece is not this one's.
    const { headers, refusal } = await this.#fitOf({
      ...one,
      reply: piece === 'code' ? null : one.reply,
      holds: piece === 'holds' ? one.holds : undefined,
    });
    if (!refusal) {
      const needs = new Set(headers.map(({ name, owner }) => owner ?? name));
      return { needs: [...needs], imports: [], records: {}, headers, pausesAsk: pauses.length > 0 };
    }
    const line = Math.min(refusal.place?.line ?? 1, one.code.split('\n').length);
    return {
      place: piece === 'code' && refusal.place ? { ...refusal.place, line } : null,
      reason:
        refusal.kind === 'compile-error'
          ? said(explainCompileError(refusal))
          : inEachLanguage((language) => WORDS[language].notAllowed(refusal.text)),
    };
  }

  async walk(one: RunnableCase): Promise<Walked> {
    const ran = await this.#run('walk', one, { seed: '', runs: MOST_PATHS, budget: BUDGET });
    const law = ran.chances?.map(
      (chance, at) => [ran.outcomes[at] ?? null, new Fraction(chance)] as const,
    );
    return { ...batchOf(ran), law: law ?? null };
  }

  async sample(one: RunnableCase, seed: string, wanted: number): Promise<Sampled> {
    const runs = Math.min(wanted, PORTIONS.sample);
    const ran = await this.#run('sample', one, { seed, runs, budget: PORTIONS.steps });
    return { ...batchOf(ran), outcomes: ran.picks.map((at) => ran.outcomes[at] ?? null) };
  }

  mentions(): Promise<readonly Mention[]> {
    return Promise.resolve(this.current.work?.mentions ?? []);
  }

  async questions(one: RunnableCase): Promise<Record<string, string>> {
    const size = { seed: 'questions', runs: PORTIONS.questions, budget: PORTIONS.steps };
    return (await this.#run('sample', { ...one, questions: [] }, size)).questions;
  }

  async drawnBefore(one: RunnableCase, screens: readonly string[]): Promise<Drawn[]> {
    const search = { seed: 'drawn', runs: PORTIONS.drawn, budget: PORTIONS.steps, screens };
    const { drawn } = await this.#run('sample', one, search);
    return drawn.map(({ name, value }) => ({ name, value: literalOf(value) }));
  }

  async #run(
    name: 'walk' | 'sample',
    one: RunnableCase,
    { seed, ...size }: { seed: string; runs: number; budget: number; screens?: readonly string[] },
  ): Promise<Ran> {
    const { code, input, compare, honoursSeeds, limit } = one;
    const { idle = {}, slots = null, questions = null, pausesAsk = false } = one;
    const order = {
      ...{
        text: textOf(one),
        compare,
        typed: typedIn({ input: input.normalize() }),
        idle,
        questions,
        pausesAsk,
      },
      ...{ ...size, honoursSeeds, limit, seed: JSON.stringify([seed, code, input]) },
      picks: { slots, sentenceEnd: SENTENCE_END, numeral: NUMERAL, filler: FILLER },
    };
    const ran = await this.#ask(name, order, BATCH);
    if (ran.kind !== 'ran') throw cannotObserve(ran.text);
    return ran;
  }

  async #fit(cases: readonly Written[]): Promise<Fit[]> {
    const fits = await this.#ask('fit', cases.map(textOf), FITS);
    if (!Array.isArray(fits)) throw cannotObserve(fits.text);
    return fits;
  }

  async #fitOf(one: Written): Promise<Fit> {
    const [fit] = await this.#fit([one]);
    if (!fit) throw cannotObserve();
    return fit;
  }

  #ask<Answer>(name: string, input: unknown, answer: ZodMiniType<Answer>): Promise<Answer> {
    return this.csharp.ask({ name, input, answer }, this.patienceMs);
  }
}

function idlePausesIn({ pauses, closingPause }: Ready, cases: readonly RunnableCase[]): Place[] {
  const doAsk = cases.some(({ pausesAsk }) => pausesAsk);
  return [...(doAsk ? [] : pauses), ...(closingPause ? [closingPause] : [])];
}

type Written = Pick<Case, 'code' | 'compare' | 'reply'> & { readonly holds?: string | undefined };

function textOf({ code, compare, holds, reply }: Written): object {
  return {
    code: code.normalize(),
    isValue: compare === 'value',
    holds: holds?.normalize(),
    reply: reply?.normalize(),
  };
}

function batchOf({ trouble, crashes, seeds, runs, steps, longest }: Ran): Batch {
  const wrong = { trouble: trouble && troubleOf(trouble), crashes: crashes.map(crashOf) };
  return { ...wrong, seeds, runs, steps, longest };
}
