// Turns the judges' ruling into faults and notes that carry their own words.

import { merged } from '../../../grading/merged.ts';
import type { Fault, Findings, Note } from '../../../grading/verdict.ts';
import type { Language } from '../../../i18n/language.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import type { Place } from '../../../runtimes/source.ts';
import { explainCompileError, explainCrash, type Explained } from '../../csharp/explain.ts';
import { tell, told, type Told } from '../../telling.ts';
import type { ExamFinding, Reported, Ruling, Symptom } from '../findings.ts';
import { checksIn, LABELS, METHODS, type PartName } from '../parts.ts';
import { lineAt, type Work } from '../playing/work.ts';
import { loopAround, testOf } from '../reading/code.ts';
import { EXAM_EN } from './en.ts';
import { EXAM_NL } from './nl.ts';
import { shownRun } from './runs.ts';

const WORDS = { en: EXAM_EN, nl: EXAM_NL };
const OVERFLOW = { error: 'StackOverflowException', message: '' };
/** For a repair, however many tokens it took. */
const DEDUCTION = 1;

export function worded({ losses, remarks = [] }: Ruling, work?: Work): Findings {
  const cures = new Set(checksIn().map((id) => losses[id] && cureOf(losses[id])));
  const lost = checksIn().flatMap((id) => {
    const [finding, [part = '', check = '']] = [losses[id], id.split('.')];
    if (!finding) return [];
    // A cause that cost no check of its own is told with the first that follows from it.
    const cause = finding.symptom.kind === 'not-reached' ? finding.symptom.cause : finding;
    const isUntold = !cures.has(cureOf(cause));
    cures.add(cureOf(cause));
    return [[{ part, check }, isUntold ? cause : finding] as const];
  });
  const isSequel = ([{ symptom }]: [ExamFinding, unknown]): number =>
    Number(symptom.kind === 'not-reached');
  const faults = merged(lost, cureOf)
    .sort((a, b) => isSequel(a) - isSequel(b))
    .map(([finding, checks]): Fault => {
      const { symptom, replay = [] } = finding;
      const parts = [...new Set(checks.map(({ part }) => part as PartName))];
      const explanation = inEachLanguage((language) => ({
        ...toldOf(symptom, parts, work?.names ?? METHODS, language),
        runs: replay.map((run) => shownRun(run, language)),
      }));
      const isReported = symptom.kind === 'crash' || symptom.kind === 'compile-error';
      const cause = (isReported ? explained(symptom).cause?.kind : null) ?? null;
      return {
        code: symptom.kind,
        cause,
        parts,
        checks,
        place: lineOf(finding, work),
        replay,
        explanation,
      };
    });
  return {
    faults: [...(work && work.repair.length > 0 ? [repairOf(work)] : []), ...faults],
    notes: remarks.map(({ kind, part, place }): Note => {
      const message = inEachLanguage((language) => WORDS[language].notes[kind]);
      return { code: kind, part, place, message };
    }),
  };
}

function cureOf({ symptom, place }: ExamFinding): string {
  if (symptom.kind === 'not-reached') return `after ${cureOf(symptom.cause)}`;
  return JSON.stringify([symptom.kind === 'crash' ? symptom.error : symptom, place]);
}

/** An endless loop is stopped anywhere in its body, but the line to change is that of its test. */
function lineOf({ symptom, place }: ExamFinding, work?: Work): Place | null {
  const isEndless = work && ['endless-loop', 'output-flood'].includes(symptom.kind);
  return (isEndless ? testOf(loopAround(work, place)) : null) ?? place;
}

/** What C# itself reports is told as in a teacher's own assignment. */
function explained(symptom: Reported): Explained {
  if (symptom.kind === 'compile-error') return explainCompileError(symptom);
  return explainCrash(symptom.kind === 'crash' ? symptom : OVERFLOW);
}

function toldOf(
  symptom: Symptom,
  parts: readonly PartName[],
  names: Work['names'],
  language: Language,
): Told {
  const { faults, follows, miss } = WORDS[language];
  switch (symptom.kind) {
    case 'compile-error':
    case 'stack-overflow':
      return explained(symptom).told[language];
    case 'crash':
      return {
        ...explained(symptom).told[language],
        ...(symptom.miss && { hint: miss(symptom.miss) }),
      };
    case 'not-reached':
      return follows(
        toldOf(symptom.cause.symptom, parts, names, language).title,
        parts.map((part) => LABELS[part]),
      );
    default:
      return told(...tell(faults(names), symptom));
  }
}

function repairOf(work: Work): Fault {
  const { repair, source } = work;
  const lines = repair.map(({ place }) => {
    const name = source.length > 1 ? `${source[place.file]?.name ?? ''} ` : '';
    return `${name}${place.line} | ${lineAt(work, place)}`;
  });
  const explanation = inEachLanguage((language) => {
    const { repaired, asRepaired } = WORDS[language];
    const steps = [...new Set(lines)].map((text) => ({ text }));
    return {
      ...repaired(repair.map(({ token }) => token)),
      runs: [{ setting: asRepaired, steps }],
    };
  });
  const replay = repair.map(({ place, token }) => ({
    kind: 'repair',
    file: source[place.file]?.path,
    line: place.line,
    token,
  }));
  return {
    code: 'repaired',
    cause: null,
    parts: [],
    deduction: DEDUCTION,
    place: repair[0]?.place ?? null,
    replay,
    explanation,
  };
}
