// Turns the judges' rulings into faults and notes that carry their own words.

import { merged } from '../../../grading/merged.ts';
import type { Fault, Findings, Note } from '../../../grading/verdict.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import { tell } from '../../telling.ts';
import type { Ruling } from '../findings.ts';
import { PARTS, type PartName } from '../parts.ts';
import { FAULTS_EN, NOTES_EN } from './en.ts';
import { FAULTS_NL, NOTES_NL } from './nl.ts';
import { shownRun } from './runs.ts';

const FAULTS = { en: FAULTS_EN, nl: FAULTS_NL };
const NOTES = { en: NOTES_EN, nl: NOTES_NL };

export function worded(rulingOn: (part: PartName) => Ruling): Findings {
  const rulings = PARTS.map(({ name }) => ({ part: name, ...rulingOn(name) }));
  const faults = merged(
    rulings.flatMap(({ part, finding }) => (finding ? [[part, finding] as const] : [])),
    ({ symptom, place }) => JSON.stringify([symptom, place]),
  );
  return {
    faults: faults.map(([{ symptom, place, replay = [] }, parts]): Fault => {
      const explanation = inEachLanguage((language) => ({
        ...tell(FAULTS[language], symptom),
        runs: replay.map((run) => shownRun(run, language)),
      }));
      return { code: symptom.kind, cause: null, parts, place, replay, explanation };
    }),
    notes: rulings.flatMap(({ part, remark }): Note[] => {
      if (!remark) return [];
      const message = inEachLanguage((language) => NOTES[language][remark.kind]);
      return [{ code: remark.kind, part, place: remark.place, message }];
    }),
  };
}
