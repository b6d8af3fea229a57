import { requireText } from '../../arguments.ts';
import { RaadlabError } from '../../errors/error.ts';
import { nameKey } from '../../formats/codes/names.ts';
import { ORIGINAL_TASK, requireOwnNumbers, type ExamTask, type Four } from '../exam.ts';
import { drawLetters, parseSetCode, randomFrom } from '../sets/set-code.ts';
import type { QuestionResult } from '../steps/progress.ts';
import { spreadVersions } from '../versions.ts';

/** What a teacher hands out. */
export interface Homework {
  readonly setCode: string;
  /** The numbers that are the same for everyone. */
  readonly own?: Partial<ExamTask>;
}

/** What a pupil hands in. */
export interface HomeworkResult {
  /** Two letters that tell one homework from another. */
  readonly mark: string;
  /** Drawn from the name, so that two pupils who do equally well still have different codes. */
  readonly pupil: number;
  readonly questions: Four<QuestionResult>;
}

export const MARK_LENGTH = 2;
export const PUPIL_NUMBERS = 10_000;

/** The same text for the same homework, however its set code was typed. */
export function homeworkId({ setCode, own = {} }: Homework): string {
  const numbers = Object.entries(requireOwnNumbers(own)).map((entry) => entry.join('='));
  return [parseSetCode('setCode', setCode), ...numbers].join();
}

/** The settings in the link to the exam page that pupils get. */
export function homeworkParams({ setCode, own = {} }: Homework): Record<string, string> {
  const numbers = Object.entries(own).map(([name, value]) => [name, String(value)] as const);
  return { view: 'pupil', seed: setCode, ...Object.fromEntries(numbers) };
}

export function homeworkMark(homework: Homework): string {
  return drawLetters(MARK_LENGTH, randomFrom('mark', homeworkId(homework)));
}

/** A pupil's own version. The same name gives the same one, on any device. */
export function homeworkTask({ setCode, own = {} }: Homework, name: string): ExamTask {
  const random = randomFrom('task', parseSetCode('setCode', setCode), pupilKey(name));
  const [task = ORIGINAL_TASK] = spreadVersions(random, 1, own);
  return task;
}

export function homeworkResult(
  homework: Homework,
  name: string,
  questions: Four<QuestionResult>,
): HomeworkResult {
  const pupil = randomFrom('pupil', pupilKey(name)).randint(0, PUPIL_NUMBERS - 1);
  return { mark: homeworkMark(homework), pupil, questions };
}

/** Accents are left out too, as a pupil may type them on one keyboard and not on another. */
export function pupilKey(name: string): string {
  const key = nameKey(requireText('name', name))
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
  if (key === '') throw new RaadlabError('no-name', {});
  return key;
}
