// Turns a judgement into faults and notes that carry their own words.

import { merged } from '../../../grading/merged.ts';
import type { Fault, Findings, Note } from '../../../grading/verdict.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import { cureOf } from '../../python/cure.ts';
import { tell } from '../../telling.ts';
import { joined } from '../../unwritten.ts';
import type { Judgement } from '../findings.ts';
import { FAULTS_EN, NOTES_EN } from './en.ts';
import { FAULTS_NL, NOTES_NL } from './nl.ts';
import { shownRuns } from './runs.ts';

const FAULTS = { en: FAULTS_EN, nl: FAULTS_NL };
const NOTES = { en: NOTES_EN, nl: NOTES_NL };

export function worded({ findings, remarks }: Judgement): Findings {
  return {
    faults: merged(findings, cureOf, joined).map(([finding, parts]): Fault => {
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
