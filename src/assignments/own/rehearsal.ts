// `assignment test`: what a teacher should know before a class is marked.

import { RaadlabError } from '../../errors/error.ts';
import type { ShownStep } from '../../grading/verdict.ts';
import type { Language } from '../../i18n/language.ts';
import { inEachLanguage, type Translated } from '../../i18n/translated.ts';
import { CouldNotRun } from '../../runtimes/could-not-run.ts';
import type { Place } from '../../runtimes/source.ts';
import { cautionsOn, type Caution } from './cautions.ts';
import { WHOLE } from './comparing/aspects.ts';
import { bothChances, countsIn } from './comparing/exact.ts';
import { MOST_RUNS, reachOf } from './comparing/plan.ts';
import { spreadOf, type Spread } from './comparing/profile.ts';
import { isDemand } from './demands/breach.ts';
import { overhearing } from './dialogue/overhearing.ts';
import { isDialogue, type Case } from './folder/case.ts';
import type { Folder } from './folder/folder.ts';
import { lineOfStrayDash } from './folder/silent-slips.ts';
import { inWork, type Runner } from './judging/runner.ts';
import { tryCase, type Bench } from './judging/trial.ts';
import { casesIn } from './key.ts';
import { briefly, Mistakes } from './mistakes.ts';
import { keyOf, type ModelAnswer, type ModelKey } from './model.ts';
import type { Outcome } from './outcome.ts';
import { courseSaid, dialogueWarnings, sampleOf, transcriptsOf } from './rehearsing/dialogues.ts';
import { needlessIn } from './rehearsing/needless.ts';
import { courseOf } from './screens/reading.ts';
import type { Transcript } from './screens/transcript.ts';
import { authoringText } from './words/authoring.ts';
import { barsOf } from './words/bars.ts';
import { chanceSaid, shown } from './words/chances.ts';
import { teacherText } from './words/teacher.ts';
import { voiceOf } from './words/voice.ts';

export interface Rehearsal {
  readonly folder: Folder;
  readonly key: ModelKey;
  /** Each case's whole outcomes, and the runs that their weights are out of. */
  readonly spreads: ReadonlyMap<ModelAnswer, readonly [Spread, number]>;
  /** The cases whose outcomes change with the order of a set. */
  readonly unordered: ReadonlySet<ModelAnswer>;
  /** For each case, a top-level statement of the model that bears on it and looks like a try-out. */
  readonly tryOuts: ReadonlyMap<ModelAnswer, Place | undefined>;
  /** Some runs of each case that is a dialogue. */
  readonly transcripts: ReadonlyMap<Case, readonly Transcript[]>;
}

export interface CaseReport {
  readonly name: string;
  /** Empty for the whole program. */
  readonly code: string;
  readonly input: string;
  readonly reply: string | null;
  readonly holds: string | null;
  readonly compare: string;
  readonly hidden: boolean;
  readonly method: 'exact' | 'sampled';
  /** Where work is sampled, a chance that is this far off is seen 99 times in 100. */
  readonly reach: number;
  /** All of them where they are few; else the commonest, or ranges of numbers. */
  readonly outcomes: readonly { outcome: string; chance: number; said: string }[];
  /** A sentence on the outcomes that are not listed, if there are any. */
  readonly rest: string | null;
  /** Some outcomes, where they are too varied to list. */
  readonly examples: readonly string[];
  /** Of a dialogue: one run of the model, with its facts. */
  readonly sample: readonly ShownStep[] | null;
  readonly warnings: readonly { code: string; message: string }[];
}

export interface RehearsalReport {
  readonly title: string;
  readonly parts: readonly { name: string; points: number; cases: readonly CaseReport[] }[];
  /** On the top-level statements of the model that are passed over. */
  readonly notes: readonly string[];
  /** What readers of each language get. */
  readonly statements: Translated<{ file: string; title: string }>;
  readonly warnings: readonly Caution[];
}

const MOST_COURSES = 6;

/** Makes the answer key, and then judges the model as if a student had handed it in. */
export async function rehearse(
  folder: Folder,
  runner: Runner,
  report?: (share: number) => void,
): Promise<Rehearsal> {
  const cases = casesIn(folder).length;
  let done = 0;
  const onCase = (): void => report?.(++done / (2 * cases));
  const key = await keyOf(folder, runner, onCase);
  const reopen = () => runner.open([folder.solution], []);
  const spreads = new Map<ModelAnswer, readonly [Spread, number]>();
  const tryOuts = new Map<ModelAnswer, Place | undefined>();
  const transcripts = new Map<Case, Transcript[]>();
  await reopen();
  for (const answer of casesIn(key)) {
    const trying = tryCase(answer, { runner: overhearing(runner), reopen, cases, seed: '' });
    const { failure } = await new Mistakes(folder).whileJudged(answer, trying);
    if (failure)
      throw new RaadlabError('model-differs', {
        file: folder.definitionPath,
        line: answer.line,
        code: briefly(answer),
      });
    const { law } = answer;
    const sample = law ? undefined : await answer.profileAt(0, runner);
    const whole = sample?.spreads.find(({ aspect }) => aspect === WHOLE);
    spreads.set(answer, [whole ?? spreadOf(WHOLE, countsIn(law ?? []), null), sample?.runs ?? 1]);
    if (isDialogue(answer)) transcripts.set(answer, await transcriptsOf(answer, runner));
    if (answer.code) tryOuts.set(answer, (await runner.leeway?.(answer))?.tryOuts[0]?.place);
    onCase();
  }
  const unordered = new Set<ModelAnswer>();
  for (const answer of casesIn(key))
    if (await dependsOnOrder(answer, folder, { runner: overhearing(runner), cases, seed: '' }))
      unordered.add(answer);
  return { folder, key, spreads, unordered, tryOuts, transcripts };
}

/** Whether the model fails against itself once its sets have another order. */
async function dependsOnOrder(
  answer: ModelAnswer,
  { solution }: Folder,
  bench: Omit<Bench, 'reopen'>,
): Promise<boolean> {
  if (isDemand(answer)) return false;
  const reopen = async () => bench.runner.openReordered?.(solution, answer.code);
  const code = await reopen();
  if (!code) return false;
  try {
    const { failure } = await tryCase({ ...answer, code }, { ...bench, reopen });
    return failure !== null && failure.kind !== 'trouble';
  } catch (error) {
    if (error instanceof CouldNotRun) return false;
    throw error;
  }
}

export function rehearsalReport(rehearsal: Rehearsal, language: Language): RehearsalReport {
  const { folder, key, transcripts } = rehearsal;
  const text = teacherText[language];
  const needless = needlessIn(transcripts);
  const caseReport = (
    answer: ModelAnswer,
    _at: number,
    part: readonly ModelAnswer[],
  ): CaseReport => {
    const { name, code, input, reply, compare, isHidden, law, mostRuns } = answer;
    const runs = transcripts.get(answer);
    return {
      name,
      code,
      input,
      reply,
      holds: answer.holds ?? null,
      compare,
      hidden: isHidden,
      method: answer.method ?? (law ? 'exact' : 'sampled'),
      reach: reachOf(mostRuns),
      ...outcomesOf(answer, rehearsal, language),
      sample: runs ? sampleOf(answer, runs) : null,
      warnings: [
        ...warningsOn(answer, part, rehearsal, folder, language),
        ...dialogueWarnings(answer, runs ?? [], needless.get(answer) ?? [], language),
      ],
    };
  };
  return {
    title: folder.task[language].title,
    parts: key.parts.map(({ name, points, cases }) => ({
      name,
      points,
      cases: cases.map(caseReport),
    })),
    // A whole program is meant to ask and print at its top level.
    notes: (casesIn(key).every(({ code }) => code) ? key.opened.passedOver : []).map(
      ({ place, message }) =>
        `${text.inModel(folder.language.files.model, place?.line ?? 1)}: ${message[language]}`,
    ),
    statements: inEachLanguage((reader) => ({
      file: folder.statementFiles[reader],
      title: folder.task[reader].title,
    })),
    warnings: cautionsOn(folder, language),
  };
}

function outcomesOf(
  answer: ModelAnswer,
  { folder, spreads }: Rehearsal,
  language: Language,
): Pick<CaseReport, 'outcomes' | 'rest' | 'examples'> {
  // A teacher reads each outcome as code.
  const voice = { ...voiceOf(folder.language, language), show: folder.language.show };
  const said = (outcome: Outcome): string =>
    isDialogue(answer) ? courseSaid(outcome, answer, language) : shown(outcome, voice);
  const spread = spreads.get(answer);
  const bars = !spread
    ? []
    : isDialogue(answer)
      ? (spread[0].counts ?? [])
          .toSorted(([, a], [, b]) => b - a)
          .slice(0, MOST_COURSES)
          .map(([outcome, weight]) => ({ label: said(outcome), expected: weight / spread[1] }))
      : barsOf(spread, [[], 1], voice);
  const exact = new Map(
    bothChances(answer.law ?? [], []).map((row) => [said(row.value), row.expected]),
  );
  const rest = 1 - bars.reduce((sum, { expected }) => sum + expected, 0);
  return {
    outcomes: bars.map(({ label, expected }) => ({
      outcome: label,
      chance: expected,
      said: chanceSaid(exact.get(label) ?? expected, language),
    })),
    rest:
      bars.length > 0 && rest > 1e-9
        ? teacherText[language].rest(chanceSaid(rest, language))
        : null,
    examples: bars.length === 0 ? answer.examples.map(said) : [],
  };
}

function warningsOn(
  answer: ModelAnswer,
  part: readonly ModelAnswer[],
  { unordered, tryOuts }: Rehearsal,
  { language: code }: Folder,
  language: Language,
): CaseReport['warnings'] {
  const text = teacherText[language].warnings;
  const { law, mostRuns, crashes, needs, honoursSeeds, compare } = answer;
  // Without chance the work is run once, however slow the case.
  const isSlow = mostRuns < MOST_RUNS && law?.length !== 1;
  const unasked = crashes.find(({ origin }) => origin !== 'raised');
  const dash = lineOfStrayDash(answer.code);
  const tryOut = tryOuts.get(answer);
  const warnings = {
    'stray-dash': dash !== undefined && text.strayDash(answer.line + dash, code.runtime.name),
    'too-slow': isSlow && text[law ? 'slowIfSampled' : 'slow'](mostRuns, 100 * reachOf(mostRuns)),
    raises: unasked && text.raises(unasked.type, inWork(unasked.place)?.line ?? null),
    seeds: honoursSeeds && text.seeds,
    'set-order': unordered.has(answer) && text.setOrder,
    'try-out': tryOut && !honoursSeeds && text.tryOut(tryOut.line),
    'no-work':
      answer.code !== '' && !answer.names && needs.length === 0 && text.noWork(code.files.model),
    blank:
      part.every(isBlank) &&
      (isDialogue(answer) || !answer.code
        ? compare === 'facts' && authoringText[language].warnings.showsNothing
        : compare === 'output'
          ? text.printsNothing
          : text.givesNone(code.show(null))),
  };
  return Object.entries(warnings).flatMap(([code, message]) => (message ? { code, message } : []));
}

function isBlank(answer: ModelAnswer): boolean {
  const { law, compare } = answer;
  if (isDialogue(answer))
    return law?.every(([outcome]) => courseOf(outcome).screens.flat().length === 0) ?? false;
  return law?.length === 1 && law[0]?.[0] === (compare === 'output' ? '' : null);
}
