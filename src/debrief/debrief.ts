// From the codes that were handed in to a ranking for each training and a table for each homework.

import { problemOf, RaadlabError, type Problem } from '../errors/error.ts';
import { homeworkGroups, type HomeworkGroup, type Pupil } from '../exam/homework/class.ts';
import { decodeHomework, encodeHomework } from '../exam/homework/code.ts';
import { isMadeFor } from '../exam/homework/homework.ts';
import type { Entry } from '../formats/codes/entry.ts';
import { isPersonal, nameKey } from '../formats/codes/names.ts';
import { symbolsOf } from '../formats/codes/scan.ts';
import { isSound, kindOf } from '../formats/codes/symbols.ts';
import { decodeTraining, encodeTraining } from '../houses/code.ts';
import { traineeOf, trainingGroups, type Group, type Trainee } from '../houses/debrief.ts';
import { finish, type Work } from '../work.ts';

export interface Unreadable extends Entry {
  readonly problem: Problem;
}

/** A name that came with several codes: namesakes, a second try, or a slip. All of them count. */
export interface RepeatedName {
  readonly name: string;
  readonly codes: readonly string[];
}

export interface Debrief {
  /** The trainings. */
  readonly groups: readonly Group[];
  readonly homework: readonly HomeworkGroup[];
  readonly unreadable: readonly Unreadable[];
  readonly repeatedNames: readonly RepeatedName[];
  /** Homework codes that were made under another name than they stand under. They all count. */
  readonly otherNames: readonly { readonly name: string; readonly code: string }[];
}

export function debrief(entries: readonly Entry[]): Debrief {
  return finish(debriefing(entries));
}

export function* debriefing(entries: readonly Entry[]): Work<Debrief> {
  if (entries.length === 0) throw new RaadlabError('no-codes', {});
  const trainees: Trainee[] = [];
  const pupils: Pupil[] = [];
  const unreadable: Unreadable[] = [];
  const otherNames: { name: string; code: string }[] = [];
  const byName = new Map<string, RepeatedName>();

  /** Without a name there is no telling: two people who play alike have the same code. */
  const isNew = (name: string | null, code: string, homework = ''): boolean => {
    if (!name) return true;
    const key = `${homework} ${nameKey(name)}`;
    const person = byName.get(key) ?? { name, codes: [] };
    if (person.codes.includes(code)) return false;
    byName.set(key, { ...person, codes: [...person.codes, code] });
    return true;
  };

  // What is missing or damaged was probably meant to be like the rest.
  const soundKinds = new Set(
    entries.flatMap(({ code }) => (isSound(symbolsOf(code)) ? (kindOf(code) ?? []) : [])),
  );
  const [onlyKind] = soundKinds.size === 1 ? soundKinds : [];
  for (const [index, entry] of entries.entries()) {
    yield index / entries.length;
    const name = entry.name ?? null;
    try {
      if ((onlyKind ?? kindOf(entry.code)) === 'homework') {
        const result = decodeHomework(entry.code);
        const code = encodeHomework(result);
        if (!isNew(name, code, result.mark)) continue;
        pupils.push({ name, code, result });
        if (name && isPersonal(name) && !isMadeFor(result, entry.madeFor ?? name))
          otherNames.push({ name, code });
      } else {
        const training = decodeTraining(entry.code);
        if (isNew(name, encodeTraining(training))) trainees.push(traineeOf(name, training));
      }
    } catch (error) {
      unreadable.push({ ...entry, problem: problemOf(error) });
    }
  }
  return {
    groups: trainingGroups(trainees),
    homework: homeworkGroups(pupils),
    unreadable,
    repeatedNames: [...byName.values()].filter(({ codes }) => codes.length > 1),
    otherNames,
  };
}
