// What was heard, as findings and notes.

import { keyOf } from '../../../formats/terms.ts';
import type { Task } from '../../../grading/assignment.ts';
import type { Note, Reading } from '../../../grading/verdict.ts';
import { inEachLanguage, type Translated } from '../../../i18n/translated.ts';
import type { Place } from '../../../runtimes/source.ts';
import type { Finding } from '../judging/diagnosis.ts';
import { inWork, type Drawn, type RunnableCase, type Runner } from '../judging/runner.ts';
import type { Answer } from '../key.ts';
import { within } from '../screens/reading.ts';
import { linesOf } from '../screens/transcript.ts';
import { conversationOf } from '../words/conversation.ts';
import { conversationText } from '../words/conversation-text.ts';
import type { Heard } from './audience.ts';
import type { Misstep } from './misstep.ts';
import { keptIn, stepsOf } from './shown.ts';

const MOST_LINES = 200;
const CODES = {
  facts: 'wrong-outcome',
  elsewhere: 'wrong-outcome',
  order: 'wrong-order',
  chances: 'wrong-chances',
} as const;

/** `finding` is what the comparison of whole runs, and the language, made of the case. */
export async function toldAsConversation(
  finding: Finding,
  answer: Answer,
  heard: Heard,
  { task, runner }: { readonly task: Translated<Task>; readonly runner: Runner },
): Promise<Finding> {
  const misstep = heard.missteps.get(answer);
  const asRun = heard.trials.get(answer)?.answer ?? answer;
  const drawn = misstep?.kind === 'facts' ? await drawnIn(misstep, asRun, runner) : [];
  // A run may go wrong before it crashes. Then the crash is not the first thing to tell.
  const isLanguages = finding.told !== undefined && (!misstep || misstep.kind === 'crash');
  const explanation = inEachLanguage((language) =>
    conversationOf(answer, misstep, isLanguages ? finding.told[language] : undefined, {
      language,
      task: task[language],
      drawn,
    }),
  );
  if (isLanguages || !misstep || misstep.kind === 'crash') return { ...finding, explanation };
  const { kind, transcript, at } = misstep;
  return {
    code: kind === 'extra-question' || kind === 'missing-question' ? kind : CODES[kind],
    ...(finding.trial && { trial: finding.trial }),
    place: kind === 'extra-question' ? placeOf(transcript.turns[at]?.question ?? '') : null,
    cure: cureOf(misstep),
    explanation,
  };
}

async function drawnIn(
  { transcript, at }: Misstep,
  one: RunnableCase,
  runner: Runner,
): Promise<readonly Drawn[]> {
  const screens = transcript.turns.slice(0, at + 1).map(({ screen }) => screen);
  return (await runner.drawnBefore?.(one, screens)) ?? [];
}

/** Swapped hints show as two wrong sentences, and are one fault. */
function cureOf(misstep: Misstep): string {
  if (misstep.kind === 'elsewhere') return 'words';
  if (misstep.kind !== 'facts') return misstep.kind;
  const [found, wanted] = [misstep.found, misstep.wanted[0] ?? []].map((facts) =>
    within('words', facts).join(),
  );
  return found === wanted ? 'numbers' : 'words';
}

export function idleNotes({ idle }: Heard): Note[] {
  return Object.keys(idle).map((question) => ({
    code: 'idle-question',
    part: null,
    place: placeOf(question),
    message: inEachLanguage((language) => conversationText[language].idle),
  }));
}

/** The longest run of the work, and every sentence that was taken for a meaning. */
export function readingOf({ pool, reading }: Heard): Reading | undefined {
  const runs = pool
    .filter(({ answer }) => answer.compare === 'facts')
    .flatMap(({ answer, runs: { shares } }) =>
      shares.map(([transcript]) => ({ answer, transcript })),
    );
  const [longest] = runs
    .filter(({ answer }) => !answer.isHidden)
    .sort(
      (a, b) =>
        Number(b.transcript.ending === 'ends') - Number(a.transcript.ending === 'ends') ||
        b.transcript.turns.length - a.transcript.turns.length,
    );
  if (!longest) return undefined;
  const screens = new Set(
    runs.flatMap(({ transcript }) => transcript.turns.map(({ screen }) => screen)),
  );
  const sentences = new Map(
    [...screens]
      .flatMap((screen) => keptIn(screen, longest.answer, reading))
      .flatMap((token) =>
        token.kind === 'phrase' || token.kind === 'inner'
          ? [[token.slot, { sentence: token.sentence, meaning: String(token.meaning) }] as const]
          : [],
      ),
  );
  const texts = new Set([...screens].flatMap(linesOf).map(({ text }) => text));
  const lines = new Set([...texts].map(keyOf));
  return {
    steps: stepsOf(longest.transcript, longest.answer, reading),
    sentences: [...sentences.values()],
    ...(lines.size <= MOST_LINES && { lines: [...lines] }),
  };
}

/** A question is known by its file, its line and the line that called it. */
function placeOf(question: string): Place | null {
  const [file, line] = question.split(':').map(Number);
  return file === undefined || line === undefined ? null : inWork({ file, line });
}
