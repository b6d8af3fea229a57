import { answerExam, TASK_NUMBERS, type ExamAnswers, type ExamTask } from '../exam.ts';
import { examVersions } from '../versions.ts';
import { drawLetters, randomFrom, type SetSeed } from './set-code.ts';

/** All that it takes to make a set of sheets and keys again. */
export interface PrintedSet {
  readonly seed: SetSeed;
  readonly count: number;
  readonly own: Partial<ExamTask>;
}

export interface Version {
  /** From 1. */
  readonly number: number;
  readonly mark: string;
  readonly answers: ExamAnswers;
}

const MARK_LENGTH = 4;

export function versionsIn({ seed, count, own }: PrintedSet): Version[] {
  return examVersions(seed, count, own).map((task, index) => ({
    number: index + 1,
    mark: markOf(index + 1, task),
    answers: answerExam(task),
  }));
}

/** It follows from what the sheet shows anyway, so it can give nothing away about the seed. */
function markOf(version: number, task: ExamTask): string {
  return drawLetters(MARK_LENGTH, randomFrom(version, ...TASK_NUMBERS.map((name) => task[name])));
}
