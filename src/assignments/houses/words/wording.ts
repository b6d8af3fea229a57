// What the exam has to say in each language.

import { Fraction } from 'fraction.js';
import type { Telling, Told, told } from '../../telling.ts';
import type { Chance, ExamSymptom, Miss, Remark } from '../findings.ts';
import type { MethodPart } from '../parts.ts';

/** The numbers of the exam belong in a message. A hint has only those of the student's program. */
export interface ExamWords {
  /** `names` are what the student calls the three methods. */
  readonly faults: (
    names: Readonly<Record<MethodPart, string>>,
  ) => Telling<ExamSymptom, Parameters<typeof told>>;
  readonly follows: (cause: string, parts: readonly string[]) => Told;
  readonly miss: (miss: Miss) => string;
  readonly repaired: (tokens: readonly string[]) => Told;
  readonly asRepaired: string;
  readonly notes: Record<Remark['kind'], string>;
}

/** An exact chance as "so many times in so many". It was summed in floating point. */
export function asFraction({ share, isExact }: Chance): { times: number; of: number } | undefined {
  if (!isExact) return undefined;
  const { n, d } = new Fraction(share).simplify(1e-9);
  return { times: Number(n), of: Number(d) };
}
