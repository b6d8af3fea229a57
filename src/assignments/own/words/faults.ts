import type { Fault } from '../../../grading/verdict.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import { merged } from '../../python/merged.ts';
import type { Finding } from '../judging/diagnosis.ts';
import { shareOf, shown } from './chances.ts';
import { differenceIn, explain } from './explain.ts';

/** Turns each part's finding into a fault that carries its own words. */
export function faultsOf(findings: ReadonlyMap<string, Finding>): Fault[] {
  return merged(findings).map(([finding, parts]) => ({
    code: finding.symptom.kind,
    cause: finding.cause?.kind ?? null,
    parts,
    place: finding.place,
    replay: replayOf(finding),
    explanation: inEachLanguage((language) => explain(finding, language)),
  }));
}

/** The case that shows it, and the event that is furthest off with both its chances. */
function replayOf({ trial }: Finding): object[] {
  if (!trial?.failure) return [];
  const { answer, method, runs, failure } = trial;
  const tried = { code: answer.code, input: answer.input, method, runs };
  if (failure.kind === 'trouble') return [tried];
  const { aspect, event, expected, actual } = differenceIn(failure);
  const said = event.kind === 'is' ? { ...event, value: shown(event.value) } : event;
  return [{ ...tried, aspect, event: said, expected: shareOf(expected), actual: shareOf(actual) }];
}
