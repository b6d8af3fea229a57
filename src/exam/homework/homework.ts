import { requireText } from '../../arguments.ts';
import { RaadlabError } from '../../errors/error.ts';
import { nameKey, spellingsOf } from '../../formats/codes/names.ts';
import { ORIGINAL_TASK, requireOwnNumbers, type ExamTask, type Four } from '../exam.ts';
import { drawLetters, parseSetCode, randomFrom } from '../sets/set-code.ts';
import { pointsIn } from '../steps/mark-steps.ts';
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
  /** Drawn from the name, so that a code shows whose it is. */
  readonly pupil: number;
  readonly questions: Four<QuestionResult>;
}

export const MARK_LENGTH = 2;
/** How many different numbers a code of each format has room for. */
export const PUPIL_NUMBERS = { 1: 10_000, 2: 1250 } as const;

/** The format of the code that holds these results: 2, where each question's steps are known. */
export function formatOf(questions: readonly QuestionResult[]): 1 | 2 {
  return questions.every(({ steps, points }) => steps && pointsIn(steps) === points) ? 2 : 1;
}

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
  return { mark: homeworkMark(homework), pupil: numberOf(name, questions), questions };
}

/** Whether a result was made under this name, as it stands or as a pupil would have typed it. */
export function isMadeFor({ pupil, questions }: HomeworkResult, name: string): boolean {
  return spellingsOf(name).some(
    (one) => /[\p{L}\p{N}]/u.test(one) && numberOf(one, questions) === pupil,
  );
}

function numberOf(name: string, questions: readonly QuestionResult[]): number {
  const number = randomFrom('pupil', pupilKey(name)).randint(0, PUPIL_NUMBERS[1] - 1);
  return number % PUPIL_NUMBERS[formatOf(questions)];
}

/** Accents are left out too, as a pupil may type them on one keyboard and not on another. */
export function pupilKey(name: string): string {
  const key = nameKey(requireText('name', name))
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
  if (key === '') throw new RaadlabError('no-name', {});
  return key;
}
