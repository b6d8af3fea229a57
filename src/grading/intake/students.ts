// From a layout's claims to people: namesakes are told apart, and earlier attempts set aside.

import type { Claim } from '../layouts/layout.ts';
import { groupBy, highest } from './collections.ts';
import { folderName, type Names } from './names.ts';

export interface Student {
  readonly name: string;
  readonly id: string | null;
  /** The folders that they lie in, which tell them from a namesake in another class. */
  readonly folders: readonly string[];
  readonly claims: readonly Claim[];
  readonly superseded: readonly Claim[];
}

/**
 * One name is one student, unless it has two ids or stands in two class folders. A class folder
 * is named like one, or holds someone's work (`isWork`); any other folder is another exercise's.
 */
export function studentsOf(
  claims: readonly Claim[],
  names: Names,
  isWork: (claim: Claim) => boolean,
): Student[] {
  const homeOf = ({ above }: Claim): string[] => above.map(names.withoutExercise).filter(Boolean);
  const keyOf = (claim: Claim): string => homeOf(claim).join('/');
  const withWork = new Set(claims.filter(isWork).map(({ above }) => above.join('/')));
  const isInClass = ({ id, above }: Claim): boolean =>
    id === null && (withWork.has(above.join('/')) || names.isClass(above.at(-1) ?? ''));

  const byName = groupBy(claims, ({ student, id }) => JSON.stringify([student, id]));
  return [...byName.values()].flatMap((namesakes) => {
    const homes = [...groupBy(namesakes.filter(isInClass), keyOf).values()].map(([one]) => one);
    const nearestHome = (claim: Claim): Claim =>
      highest(homes, (home) => [sharedSteps(home.above, claim.above)]) ?? namesakes[0];
    const people = groupBy(namesakes, (one) => keyOf(isInClass(one) ? one : nearestHome(one)));
    return Array.from(people.values(), (own) => ({
      name: own[0].student,
      id: own[0].id,
      folders: [folderName(own[0].file.steps[0] ?? ''), ...homeOf(own.find(isInClass) ?? own[0])],
      ...byAttempt(own),
    }));
  });
}

/** A name for each that is unique: namesakes get their id, their class folder or a number. */
export function distinctNames(students: readonly Student[]): string[] {
  const namesakes = groupBy(students, ({ name }) => name);
  const used = new Set<string>();
  return students.map(({ name, id, folders }) => {
    const others = namesakes.get(name) ?? [];
    const own = folders.filter((folder) => others.some((one) => !one.folders.includes(folder)));
    const label = others.length > 1 ? (id ?? own.filter(Boolean).join('/')) : '';
    let unique = label ? `${name} (${label})` : name;
    for (let number = 2; used.has(unique); number++) unique = `${name} (${number})`;
    used.add(unique);
    return unique;
  });
}

function byAttempt(own: readonly Claim[]): Pick<Student, 'claims' | 'superseded'> {
  const latest = new Map<string, number>();
  for (const { attempt, file } of own) {
    if (attempt && file.kind !== 'folder') {
      latest.set(attempt.of, Math.max(attempt.order, latest.get(attempt.of) ?? 0));
    }
  }
  const isEarlier = ({ attempt }: Claim): boolean =>
    attempt !== undefined && attempt.order < (latest.get(attempt.of) ?? 0);
  return { claims: own.filter((one) => !isEarlier(one)), superseded: own.filter(isEarlier) };
}

function sharedSteps(a: readonly string[], b: readonly string[]): number {
  const differs = a.findIndex((step, at) => step !== b[at]);
  return differs < 0 ? a.length : differs;
}
