// A pupil's work on one question, in the browser's storage.

import * as z from 'zod/mini';
import type { QuestionIndex } from '../../exam/exam.ts';
import { SLIPS } from '../../exam/homework/code.ts';
import { HELP, NOT_BEGUN, type Progress } from '../../exam/steps/progress.ts';
import { pointsFor, STEPS } from '../../exam/steps/scheme.ts';
import { parseJson } from '../../formats/json-in.ts';
import { recall, remember } from '../state/storage.ts';

const VERSION = 1;

export interface Work {
  readonly progress: Progress;
  readonly save: (next: Progress) => void;
}

export function savedWork(key: string, question: QuestionIndex): Work {
  return {
    progress: progressIn(recall(key) ?? '', question),
    save: (next) => remember(key, progressAsText(next)),
  };
}

export function progressAsText(progress: Progress): string {
  return JSON.stringify({ ...progress, version: VERSION });
}

export function progressIn(text: string, question: QuestionIndex): Progress {
  const [step, slip] = [z.enum(STEPS[question]), z.literal(SLIPS[question])];
  const working = z.partialRecord(step, z.array(z.string()));
  const shape = z.object({
    version: z.literal(VERSION),
    working,
    checked: working,
    result: z.object({
      points: z.int().check(z.minimum(0), z.maximum(pointsFor(question))),
      tries: z.int().check(z.minimum(0)),
      help: z.enum(HELP),
      slip,
      steps: z.exactOptional(z.array(z.object({ step, points: z.int(), slip }))),
    }),
  });
  return parseJson(text, shape) ?? NOT_BEGUN;
}
