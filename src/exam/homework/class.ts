// What a class handed in.

import { QUESTIONS, type QuestionIndex } from '../exam.ts';
import { pointsIn } from '../steps/mark-steps.ts';
import type { QuestionResult } from '../steps/progress.ts';
import type { SlipKind } from '../steps/scheme.ts';
import { SLIPS } from './code.ts';
import { isMadeFor, type HomeworkResult } from './homework.ts';

export interface Pupil {
  readonly name: string | null;
  readonly code: string;
  readonly result: HomeworkResult;
}

export interface CommonSlip {
  /** From 0. */
  readonly question: QuestionIndex;
  readonly slip: SlipKind;
  /** How many handed in work with this slip. Of a code of format 1, the first slip counts. */
  readonly pupils: number;
  /** Their names, or their codes where they have none. */
  readonly names: readonly string[];
}

/** Those who did the same homework. */
export interface HomeworkGroup {
  readonly mark: string;
  /** By name, and those without one last. */
  readonly pupils: readonly Pupil[];
  /** The commonest first. */
  readonly slips: readonly CommonSlip[];
  /** Codes that came under several names. A code is made from a name, so one of them is a copy. */
  readonly sharedCodes: readonly { readonly code: string; readonly names: readonly string[] }[];
}

export function homeworkGroups(all: readonly Pupil[]): HomeworkGroup[] {
  const { compare } = new Intl.Collator('nl', { numeric: true });
  const byName = (a: Pupil, b: Pupil): number =>
    Number(a.name === null) - Number(b.name === null) || compare(a.name ?? '', b.name ?? '');
  return grouped(all, ({ result }) => result.mark).map(([mark, handedIn]) => {
    const byCode = grouped(handedIn, ({ code }) => code);
    // Unlike a training code, this code is one pupil's: without a name, a repeat adds nobody.
    const pupils = byCode.flatMap(([, holders]) => {
      const named = holders.filter(({ name }) => name);
      return named.length > 0 ? named : holders.slice(0, 1);
    });
    // Two names may draw the same number, and two pupils may do equally well.
    const sharedCodes = byCode
      .filter(([, holders]) => holders.some(({ name, result }) => name && !isMadeFor(result, name)))
      .map(([code, holders]) => ({ code, names: holders.flatMap(({ name }) => name ?? []) }))
      .filter(({ names }) => names.length > 1);
    return { mark, pupils: pupils.sort(byName), slips: commonSlips(pupils), sharedCodes };
  });
}

export function totalOf({ questions }: HomeworkResult): number {
  return pointsIn(questions);
}

function commonSlips(pupils: readonly Pupil[]): CommonSlip[] {
  return QUESTIONS.flatMap((question) =>
    SLIPS[question].flatMap((slip) => {
      const names = pupils
        .filter(({ result }) => slipsIn(result.questions[question]).includes(slip))
        .map(({ name, code }) => name ?? code);
      return slip && names.length > 0 ? { question, slip, pupils: names.length, names } : [];
    }),
  ).sort((a, b) => b.pupils - a.pupils);
}

function slipsIn({ slip, steps }: QuestionResult): (SlipKind | null)[] {
  return steps?.map((step) => step.slip) ?? [slip];
}

function grouped(pupils: readonly Pupil[], keyOf: (pupil: Pupil) => string): [string, Pupil[]][] {
  const groups = new Map<string, Pupil[]>();
  for (const pupil of pupils) {
    const group = groups.get(keyOf(pupil)) ?? [];
    group.push(pupil);
    groups.set(keyOf(pupil), group);
  }
  return [...groups];
}
