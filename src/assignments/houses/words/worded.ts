// Turns the judges' ruling into faults and notes that carry their own words.

import { merged } from '../../../grading/merged.ts';
import type { Fault, Findings, Note } from '../../../grading/verdict.ts';
import type { Language } from '../../../i18n/language.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import type { Place } from '../../../runtimes/source.ts';
import { explainCompileError, explainCrash } from '../../csharp/explain.ts';
import { tell, type Told } from '../../telling.ts';
import type { ExamFinding, Ruling, Symptom } from '../findings.ts';
import { checksIn, LABELS, METHODS, type PartName } from '../parts.ts';
import type { Work } from '../playing/work.ts';
import { loopAround, testOf } from '../reading/code.ts';
import { EXAM_EN } from './en.ts';
import { EXAM_NL } from './nl.ts';
import { shownRun } from './runs.ts';

const WORDS = { en: EXAM_EN, nl: EXAM_NL };
/** For a repair, however many tokens it took. */
const DEDUCTION = 1;

export function worded({ losses, remarks = [] }: Ruling, work?: Work): Findings {
  const told = new Set(checksIn().map((id) => losses[id] && cureOf(losses[id])));
  const lost = checksIn().flatMap((id) => {
    const [finding, [part = '', check = '']] = [losses[id], id.split('.')];
    if (!finding) return [];
    // A cause that cost no check of its own is told with the first that follows from it.
    const { cause = finding } = 'cause' in finding.symptom ? finding.symptom : {};
    const isUntold = told.size < told.add(cureOf(cause)).size;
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
      const cause = explained(symptom)?.cause?.kind ?? null;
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

function explained(symptom: Symptom): ReturnType<typeof explainCrash> | undefined {
  if (symptom.kind === 'crash') return explainCrash(symptom);
  return symptom.kind === 'compile-error' ? explainCompileError(symptom) : undefined;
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
      return explainCompileError(symptom).told[language];
    case 'crash':
      return {
        ...explainCrash(symptom).told[language],
        ...(symptom.miss && { hint: miss(symptom.miss) }),
      };
    case 'not-reached':
      return follows(
        toldOf(symptom.cause.symptom, parts, names, language).title,
        parts.map((part) => LABELS[part]),
      );
    default:
      return tell(faults(names), symptom);
  }
}

function repairOf({ repair, source }: Work): Fault {
  const lines = repair.map(({ place: { file, line } }) => {
    const { name = '', text = '' } = source[file] ?? {};
    return `${source.length > 1 ? `${name} ` : ''}${line} | ${text.split('\n')[line - 1]?.trim() ?? ''}`;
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
