import { merged } from '../../../grading/merged.ts';
import type { Fault } from '../../../grading/verdict.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import { joined } from '../../unwritten.ts';
import type { Finding } from '../judging/diagnosis.ts';
import type { CodeLanguage } from '../languages/language.ts';
import { shareOf, shown } from './chances.ts';
import { differenceIn, explain } from './explain.ts';
import { voiceOf } from './voice.ts';

/** Turns each part's finding into a fault that carries its own words. */
export function faultsOf(findings: ReadonlyMap<string, Finding>, code: CodeLanguage): Fault[] {
  return merged(findings, ({ cure }) => cure, joined).map(([finding, parts]) => ({
    code: finding.code,
    cause: finding.cause?.kind ?? null,
    parts,
    place: finding.place,
    replay: replayOf(finding, code),
    explanation: inEachLanguage((language) => explain(finding, voiceOf(code, language))),
  }));
}

/** The case that shows it, and the event that is furthest off with both its chances. */
function replayOf({ trial }: Finding, code: CodeLanguage): object[] {
  if (!trial?.failure) return [];
  const { answer, method, runs, failure } = trial;
  const tried = { code: answer.code, input: answer.input, method, runs };
  if (failure.kind === 'trouble') return [tried];
  const { aspect, event, expected, actual } = differenceIn(failure);
  const said = event.kind === 'is' ? { ...event, value: shown(event.value, code) } : event;
  return [{ ...tried, aspect, event: said, expected: shareOf(expected), actual: shareOf(actual) }];
}
