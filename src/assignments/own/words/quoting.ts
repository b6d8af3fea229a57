// How feedback points into a conversation: the moment, the lines and the facts.

import type { Task } from '../../../grading/assignment.ts';
import { groupBy } from '../../../grading/intake/collections.ts';
import type { Language } from '../../../i18n/language.ts';
import { STYLES } from '../../../i18n/translated.ts';
import type { Misstep } from '../dialogue/misstep.ts';
import { keptIn } from '../dialogue/shown.ts';
import { type Case } from '../folder/case.ts';
import type { Drawn } from '../judging/runner.ts';
import { choiceFor, factsOf, within, type Fact } from '../screens/reading.ts';
import { linesOf } from '../screens/transcript.ts';
import { shortened } from './chances.ts';
import { conversationText } from './conversation-text.ts';
import { phrasesIn } from './meanings.ts';

const MOST_DRAWN = 4;

export interface Listener {
  readonly language: Language;
  readonly task: Task;
}

/** With what chance had put in the work's variables in the run that is told. */
export type Setting = Listener & { readonly drawn: readonly Drawn[] };

/** "After the answer "3", with secret = 5". A variable that is drawn again has each of its values. */
export function momentOf({ transcript, at }: Misstep, { language, drawn }: Setting): string {
  const text = conversationText[language];
  const typed = transcript.turns[at - 1]?.typed;
  const when = typeof typed === 'string' ? text.after(typed) : text.atStart;
  const variables = Array.from(
    groupBy(drawn.slice(-MOST_DRAWN), ({ name }) => name),
    ([name, all]) => shortened(`${name} = ${all.map(({ value }) => value).join(' → ')}`),
  );
  return variables.length > 0 ? text.withDrawn(when, variables) : when;
}

/** The lines that hold what is wrong; else those with any fact; else all. */
export function saidIn(one: Case, misstep: Misstep, surplus: readonly Fact[]): string {
  const { transcript, at, reading } = misstep;
  const kept = keptIn(transcript.turns[at]?.screen ?? '', one, reading);
  const wrong = kept.filter((token) =>
    factsOf(token, choiceFor(token, reading), one).some((fact) => surplus.includes(fact)),
  );
  const lines = new Set((wrong.length > 0 ? wrong : kept).map(({ line }) => line));
  return quoted(linesIn(misstep).filter((_, line) => lines.size === 0 || lines.has(line)));
}

export function linesIn({ transcript, at }: Misstep): string[] {
  return linesOf(transcript.turns[at]?.screen ?? '').map(({ text }) => text.trim());
}

export function quoted(lines: readonly string[]): string {
  return `"${shortened(lines.filter(Boolean).join(' / '))}"`;
}

export function factsSaid(facts: readonly Fact[], one: Case, { language, task }: Listener): string {
  const phrases = one.compare === 'facts' ? one.phrases : [];
  const used = phrasesIn(task.statement, phrases);
  // A statement ends with its example.
  const phraseFor = (meaning: string): string =>
    used(meaning).at(-1) ?? phrases.find(([, other]) => other === meaning)?.[0] ?? meaning;
  return STYLES[language].all([
    ...within('words', facts).map((meaning) => `"${shortened(phraseFor(String(meaning)))}"`),
    ...within('numbers', facts).map(String),
  ]);
}
