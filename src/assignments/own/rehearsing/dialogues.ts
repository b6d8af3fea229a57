// What a teacher is shown of a case that is a dialogue.

import type { ShownStep } from '../../../grading/verdict.ts';
import type { Language } from '../../../i18n/language.ts';
import { counted } from '../comparing/tally.ts';
import { stepsOf } from '../dialogue/shown.ts';
import { typedIn, type Case } from '../folder/case.ts';
import type { RunnableCase, Runner } from '../judging/runner.ts';
import { isList, type Outcome } from '../outcome.ts';
import { courseOf } from '../screens/reading.ts';
import { transcriptOf, type Transcript } from '../screens/transcript.ts';
import { authoringText } from '../words/authoring.ts';
import type { Needless } from './needless.ts';

const RUNS = 300;
/** Of a longer dialogue, an outcome keeps this many screens at each end. */
const END_SCREENS = 6;

/** Some different runs of the open model. `runner` must not be `overhearing`. */
export async function transcriptsOf(one: RunnableCase, runner: Runner): Promise<Transcript[]> {
  const { outcomes } = await runner.sample(one, 'rehearsal', RUNS);
  // With `holds`, a run that does not crash comes behind its verdict.
  return counted(outcomes).map(([outcome]) =>
    transcriptOf(isList(outcome) ? (outcome.at(-1) ?? null) : outcome),
  );
}

/** The longest run, of those that end if any do. */
export function sampleOf(one: Case, runs: readonly Transcript[]): readonly ShownStep[] {
  const ending = runs.filter(({ ending }) => ending === 'ends');
  const [longest] = (ending.length > 0 ? ending : runs).toSorted(
    (a, b) => b.turns.length - a.turns.length,
  );
  return longest ? stepsOf(longest, one, 'all') : [];
}

/** The facts of each screen, between the answers: `‹5› ‹1› higher ‹2› 2, right`. */
export function courseSaid(outcome: Outcome, one: Case, language: Language): string {
  const text = authoringText[language];
  const { screens, ending } = courseOf(outcome);
  const typed = typedIn(one);
  const turns = screens.map((facts, at) =>
    [at > 0 ? `‹${typed[at - 1] ?? 'reply'}›` : '', facts.join(', ')].join(' ').trim(),
  );
  if (turns.length > 2 * END_SCREENS + 1)
    turns.splice(END_SCREENS, turns.length - 2 * END_SCREENS, '…');
  const end = typeof ending === 'string' ? text.endings[ending] : ending.types[0];
  return [...turns, `(${end})`].filter(Boolean).join(' ');
}

export function dialogueWarnings(
  one: Case,
  runs: readonly Transcript[],
  needless: readonly Needless[],
  language: Language,
): { code: string; message: string }[] {
  const text = authoringText[language].warnings;
  const warnings = needless.map(({ kind, line, facts }) => ({
    code: kind === 'constant' ? 'constant-fact' : 'repeated-fact',
    message: text[kind](line, facts),
  }));
  const answers = typedIn(one).length;
  if (one.reply === null || runs.some(({ turns }) => turns.length > answers + 1)) return warnings;
  const isAsked = runs.some(({ ending }) => ending === 'asks');
  return [...warnings, { code: 'unused-reply', message: isAsked ? text.raises : text.unasked }];
}
