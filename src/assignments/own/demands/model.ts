// The model must meet each demand too.

import { Fraction } from 'fraction.js';
import { RaadlabError } from '../../../errors/error.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import type { Law } from '../comparing/exact.ts';
import { MOST_RUNS } from '../comparing/plan.ts';
import type { WrittenCase } from '../folder/case.ts';
import type { Folder } from '../folder/folder.ts';
import type { RunnableCase, Runner } from '../judging/runner.ts';
import { profileOfLaw, type Answer } from '../key.ts';
import { briefly, Mistakes } from '../mistakes.ts';
import { breachTold } from '../words/demands.ts';
import { voiceOf } from '../words/voice.ts';
import type { Breach } from './breach.ts';
import { hold, type Held } from './holds.ts';
import { breachOf } from './names.ts';

const ALWAYS_MET: Law = [[true, new Fraction(1)]];

export async function answerToDemand(
  one: WrittenCase & RunnableCase,
  folder: Folder,
  runner: Runner,
): Promise<Answer & WrittenCase & Partial<Pick<Held, 'method'>>> {
  const refuse = (breach: Breach): never => {
    const reason = inEachLanguage(
      (language) => breachTold(breach, one, voiceOf(folder.language, language)).message,
    );
    const error = breach.kind === 'does-not-hold' ? breach.error : null;
    const line = { file: folder.definitionPath, line: one.line };
    throw new RaadlabError('model-unmet', { ...line, code: briefly(one), reason, error });
  };
  const law = { law: ALWAYS_MET, profileAt: profileOfLaw(ALWAYS_MET), mostRuns: MOST_RUNS };
  const answer = { ...one, ...law, honoursSeeds: false };
  if (one.names) {
    const breach = breachOf(one.names, await runner.mentions());
    return breach ? refuse(breach) : answer;
  }

  const mistakes = new Mistakes(folder);
  const held = await mistakes.whileJudged(one, hold(one, runner, 'model'));
  const { failure, results, seeds, method } = held;
  if (failure?.kind === 'unmet') refuse(failure.breach);
  if (failure?.kind === 'trouble') mistakes.refuseTrouble(one, failure.trouble, held.runs);
  return { ...answer, honoursSeeds: seeds.length > 0, varies: results.length > 1, method };
}
