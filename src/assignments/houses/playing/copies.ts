// Copies of a program with our own version of a faulty piece, to try the checks that it hides.

import { MOST_OFFERS } from '../../../houses/settings.ts';
import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import { isSamePlace, type Place } from '../../../runtimes/source.ts';
import type { CheckId } from '../parts.ts';
import { budgetNames, factsOf, loopAround, trainingLoop } from '../reading/code.ts';
import type { Work } from './work.ts';

const UP_TO_CONDITION = /^(while\s*\(|for\s*\([^;]*;)/;
const PRINT = /^\s*Console\.Write/;
const UNMADE_RANDOM = /\bRandom\??\s+\w+(?=\s*;)/;

/** Its training starts with this budget, whatever came before. */
export async function funded(work: Work, budget: number): Promise<Loaded | undefined> {
  const paying = factsOf(work, 'lowering').map(({ place }) => loopAround(work, place));
  const loop = trainingLoop(work) ?? paying.find(Boolean);
  if (!loop) return undefined;
  for (const name of budgetNames(work, loop)) {
    const copy = await work.copyWith({ ...loop, token: `${name} = ${budget}; ` });
    if (copy) return copy;
  }
  return undefined;
}

/** The loop of its training has the exam's condition. */
export async function started(work: Work): Promise<Loaded | undefined> {
  const loop = trainingLoop(work);
  const head = loop && UP_TO_CONDITION.exec(textAt(work, loop.place).slice(loop.offset));
  const [budget] = budgetNames(work, loop);
  if (!head || !budget) return undefined;
  const ours = `raadlabRound++ < ${MOST_OFFERS} && ${budget} > 0`;
  return work.copyWith(
    { ...loop, offset: loop.offset + head[0].length, token: `true ? ${ours} : ` },
    { ...loop, token: 'int raadlabRound = 0; ' },
  );
}

/** Its `HuisPrijs` gets past a crash in printing, or in a `Random` that was never made. That costs `check`. */
export async function pastCrash(
  work: Work,
  place: Place,
): Promise<{ copy: Loaded; check: CheckId } | undefined> {
  const text = textAt(work, place);
  const fromLine = text
    .split('\n')
    .slice(place.line - 1)
    .join('\n');
  const unmade = UNMADE_RANDOM.exec(text);
  const isDraw = factsOf(work, 'draw').some((one) => isSamePlace(one.place, place));
  const mend = async (check: CheckId, offset: number, token: string) => {
    const copy = await work.copyWith({ place, offset, token });
    return copy && { copy, check };
  };
  if (unmade && isDraw) return mend('price.bedrooms', unmade.index + unmade[0].length, ' = new()');
  if (PRINT.test(fromLine))
    return mend('price.shows', text.length - fromLine.length, 'if (false) ');
  return undefined;
}

function textAt({ source }: Work, { file }: Place): string {
  return source[file]?.text ?? '';
}
