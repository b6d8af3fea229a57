// `with` and `without`: the names and keywords in the work's code.

import type { Names } from '../folder/names.ts';
import type { Mention } from '../judging/runner.ts';
import type { Breach } from './breach.ts';

export function breachOf(names: Names, mentions: readonly Mention[]): Breach | undefined {
  const forbidden = mentions.find(({ name }) => names.without.includes(name));
  if (forbidden) return { kind: 'must-not-use', ...forbidden };
  const unused = names.with.filter((wanted) => mentions.every(({ name }) => name !== wanted));
  return unused.length > 0 ? { kind: 'must-use', names: unused } : undefined;
}
