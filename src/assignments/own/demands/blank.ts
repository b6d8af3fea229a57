import { isUnwritten } from '../../unwritten.ts';
import type { Runner } from '../judging/runner.ts';
import type { Answer, Key } from '../key.ts';
import type { Lost } from '../words/faults.ts';

/** To do without `sorted` is no merit in work that is not written at all. Such cases go with the rest. */
export async function lostAsBlank(
  { parts }: Key,
  lost: readonly Lost[],
  passed: readonly Answer[],
  runner: Runner,
): Promise<Lost[]> {
  const tried = lost.filter(({ answer }) => !answer.names);
  const { finding } = tried.find(({ answer }) => !answer.isHidden) ?? {};
  if (!finding || passed.length === 0 || passed.some(({ names }) => !names)) return [];
  const isBlank =
    tried.every((one) => isUnwritten(one.finding.cause)) || (await runner.mentions()).length === 0;
  return (isBlank ? parts : []).flatMap(({ name: part, cases }) =>
    cases.filter((one) => passed.includes(one)).map((answer) => ({ part, answer, finding })),
  );
}
