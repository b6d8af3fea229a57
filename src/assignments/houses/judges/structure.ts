import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import type { ExamFinding } from '../findings.ts';
import { isNamed } from './code.ts';

const PHASES = 3;

export function judgeStructure({ facts }: Loaded): ExamFinding | undefined {
  const inMain = facts.filter(({ isInEntry }) => isInEntry);
  for (const { kind, name, place } of inMain) {
    if (kind === 'question') return { symptom: { kind: 'question-in-main' }, place };
    if (kind === 'loop' || kind === 'branch' || (kind === 'call' && isNamed(name, 'price')))
      return { symptom: { kind: 'logic-in-main', keyword: name }, place };
  }
  const { length: count } = inMain.filter(
    ({ kind, name }) => kind === 'call' && !isNamed(name, 'budget') && !isNamed(name, 'average'),
  );
  if (count >= PHASES) return undefined;
  const main = facts.find(({ kind }) => kind === 'entry');
  return { symptom: { kind: 'too-few-phases', count }, place: main?.place ?? null };
}
