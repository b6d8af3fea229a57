import { array, type ZodMiniType } from 'zod/mini';
import { NUMERAL } from '../../../../formats/terms.ts';
import { inEachLanguage } from '../../../../i18n/translated.ts';
import type { DataFiles } from '../../../../runtimes/data-files.ts';
import { OUTLINING, type Outline } from '../../../../runtimes/python/outline.ts';
import type { Python } from '../../../../runtimes/python/python.ts';
import type { Place, Program, SourceFile } from '../../../../runtimes/source.ts';
import { diagnoseSyntax } from '../../../python/diagnose.ts';
import { BUDGET } from '../../comparing/plan.ts';
import type { Case } from '../../folder/case.ts';
import { MOST_PATHS, PORTIONS } from '../../judging/runner.ts';
import type {
  Drawn,
  Leeway,
  Mention,
  Opened,
  Piece,
  RunnableCase,
  Runner,
  Sampled,
  Walked,
} from '../../judging/runner.ts';
import { FILLER, SENTENCE_END } from '../../screens/tokens.ts';
import { EDIT, type Edit } from '../edit.ts';
import { said } from './crashes.ts';
import { PythonExaminer, type Witness } from './examiner.ts';
import { flawIn, passedOverIn } from './loading.ts';
import {
  DRAWN,
  LEEWAY,
  MENTIONS,
  OPENED,
  QUESTIONS,
  READ_CASE,
  SAMPLED,
  TRAIL,
  TURNED,
  WALKED,
} from './requests.ts';

export class PythonRunner implements Runner, Witness {
  constructor(
    private readonly python: Python,
    private readonly patienceMs: number,
    private readonly data: DataFiles,
  ) {}

  waiting(patienceMs: number): Runner {
    return new PythonRunner(this.python, Math.max(patienceMs, this.patienceMs), this.data);
  }

  open(program: Program, cases: readonly RunnableCase[]): Promise<Opened> {
    this.python.reset();
    return this.#open(program, [...new Set(cases.flatMap(({ needs }) => needs))]);
  }

  async openReordered(model: SourceFile, code: string): Promise<string | null> {
    this.python.reset();
    const turned = await this.#ask('turn_sets', { texts: [model.text, code] }, TURNED);
    if (turned) await this.#open([{ ...model, text: turned[0] }], []);
    return turned && turned[1];
  }

  editsOf({ text }: SourceFile, isWhole: boolean): Promise<Edit[]> {
    this.python.reset();
    return this.#ask('edit_model', { text, isWhole }, array(EDIT));
  }

  async #open(program: Program, needs: readonly string[]): Promise<Opened> {
    const files = program.map(({ name, text, cells = [1] }) => ({ name, text, cells }));
    const loaded = await this.#ask('open_work', { files, needs, data: this.data }, OPENED);
    return {
      flaw: flawIn(loaded),
      passedOver: passedOverIn(loaded),
      seeds: loaded.seeds,
      examiner: new PythonExaminer(program, loaded, this),
    };
  }

  async read(one: Case, piece: Piece): ReturnType<Runner['read']> {
    const read = await this.#ask('read_case', { code: one[piece] }, READ_CASE);
    if (!('syntax' in read)) return read;
    const { cause, place } = diagnoseSyntax(read.syntax);
    return { place, reason: cause ? said(cause) : inEachLanguage(() => read.syntax.text) };
  }

  outline(): Promise<Outline> {
    return this.python.ask(OUTLINING, { patienceMs: this.patienceMs });
  }

  walk(one: RunnableCase): Promise<Walked> {
    return this.#ask('walk', { ...batchOf(one, ''), paths: MOST_PATHS, budget: BUDGET }, WALKED);
  }

  sample(one: RunnableCase, seed: string, runs: number): Promise<Sampled> {
    return this.#ask(
      'sample',
      { ...batchOf(one, seed), runs: Math.min(runs, PORTIONS.sample) },
      SAMPLED,
    );
  }

  mentions(): Promise<Mention[]> {
    return this.#ask('find_mentions', {}, MENTIONS);
  }

  leeway({ needs, honoursSeeds }: RunnableCase): Promise<Leeway> {
    return this.#ask('leeway', { needs, honoursSeeds }, LEEWAY);
  }

  questions(one: RunnableCase): Promise<Record<string, string>> {
    const batch = batchOf({ ...one, questions: [] }, 'questions');
    return this.#ask('find_questions', { ...batch, runs: PORTIONS.questions }, QUESTIONS);
  }

  drawnBefore(one: RunnableCase, screens: readonly string[]): Promise<Drawn[]> {
    return this.#ask('find_drawn', { ...batchOf(one, ''), screens, runs: PORTIONS.drawn }, DRAWN);
  }

  trace(one: RunnableCase): Promise<Place[]> {
    return this.#ask('trace', batchOf(one, ''), TRAIL);
  }

  #ask<Answer>(name: string, input: object, answer: ZodMiniType<Answer>): Promise<Answer> {
    return this.python.ask({ name, input, answer }, { patienceMs: this.patienceMs });
  }
}

function batchOf(one: RunnableCase, seed: string): object {
  const { code, input, compare, needs, imports, honoursSeeds, limit } = one;
  const { records, without = [], questions = null, isPatient = false, isVersion1 = false } = one;
  const manner = { records, without, questions, isPatient, isVersion1 };
  const { holds = null, reply, idle = {}, slots = null } = one;
  const picks = { slots, sentenceEnd: SENTENCE_END, numeral: NUMERAL, filler: FILLER };
  return {
    case: { code, input, compare, needs, imports, ...manner, holds, reply, idle, picks },
    honoursSeeds,
    limit,
    budget: PORTIONS.steps,
    seed: JSON.stringify([seed, code, input]),
  };
}
