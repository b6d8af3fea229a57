// Turns a judgement into faults and notes that carry their own words.

import type { Fault, Findings, Note } from '../../../grading/verdict.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import { isSamePlace } from '../../../runtimes/source.ts';
import { tell } from '../../telling.ts';
import type { Finding, Judgement } from '../findings.ts';
import type { PartName } from '../parts.ts';
import { FAULTS_EN, NOTES_EN } from './en.ts';
import { FAULTS_NL, NOTES_NL } from './nl.ts';
import { shownRuns } from './runs.ts';

const FAULTS = { en: FAULTS_EN, nl: FAULTS_NL };
const NOTES = { en: NOTES_EN, nl: NOTES_NL };

export function worded({ findings, remarks }: Judgement): Findings {
  return {
    faults: merged(findings).map(([finding, parts]): Fault => {
      const { symptom, cause, place, replay = [] } = finding;
      const explanation = inEachLanguage((language) => ({
        ...tell(FAULTS[language], cause ?? symptom),
        runs: shownRuns(finding, language),
      }));
      return { code: symptom.kind, cause: cause?.kind ?? null, parts, place, replay, explanation };
    }),
    notes: remarks.map(({ part, ...remark }): Note => {
      const message = inEachLanguage((language) => tell(NOTES[language], remark));
      return { code: remark.kind, part, place: remark.place, message };
    }),
  };
}

/** One fault for each thing to change, with all the parts that it costs. */
function merged(findings: Judgement['findings']): [Finding, PartName[]][] {
  const faults: [Finding, PartName[]][] = [];
  for (const [part, finding] of findings) {
    const fault = faults.find(([other]) => haveOneCure(other, finding));
    if (!fault) {
      faults.push([finding, [part]]);
      continue;
    }
    const [{ cause }, parts] = fault;
    parts.push(part);
    if (cause?.kind === 'not-written' && finding.cause?.kind === 'not-written')
      fault[0] = {
        ...finding,
        cause: { ...cause, names: [...cause.names, ...finding.cause.names] },
      };
  }
  return faults;
}

function haveOneCure(a: Finding, b: Finding): boolean {
  const [first, second] = [a, b].map(({ cause, symptom }) => cause ?? symptom);
  if (first?.kind !== second?.kind) return false;
  // A forgotten import fails on a line of its own in each part.
  const unknown = [first, second].map(
    (one) =>
      one?.kind === 'crash' && one.crash.detail?.kind === 'unknown-name' && one.crash.detail.name,
  );
  return (
    first?.kind === 'not-written' ||
    first?.kind === 'syntax-error' ||
    (unknown[0] !== false && unknown[0] === unknown[1]) ||
    isSamePlace(a.place, b.place)
  );
}
