import { merged } from '../../../grading/merged.ts';
import type { Fault } from '../../../grading/verdict.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import { isUnwritten, joined } from '../../unwritten.ts';
import type { Finding } from '../judging/diagnosis.ts';
import type { Answer } from '../key.ts';
import type { CodeLanguage } from '../languages/language.ts';
import { shareOf, shown } from './chances.ts';
import { differenceIn, explain } from './explain.ts';
import { voiceOf } from './voice.ts';

/** A case that went wrong. */
export interface Lost {
  readonly part: string;
  readonly answer: Answer;
  readonly finding: Finding;
}

/** Each different fault once, with its own words. It is told by an open case if it has one. */
export function faultsOf(lost: readonly Lost[], code: CodeLanguage): Fault[] {
  const explained = (finding: Finding): Fault['explanation'] =>
    inEachLanguage((language) => {
      const seen = finding.explanation?.[language] ?? explain(finding, voiceOf(code, language));
      const advice = finding.advice?.[language];
      return advice ? { ...seen, ...advice, message: `${advice.message} ${seen.message}` } : seen;
    });
  const openFirst = lost.toSorted((a, b) => Number(a.answer.isHidden) - Number(b.answer.isHidden));
  // Without a known cure, one kind of difference in the same functions is taken for one fault.
  const cureOf = ({ part, answer, finding }: Lost): string =>
    finding.cure ?? JSON.stringify([part, answer.needs, explained(finding).en.title]);
  const both = (a: Lost, b: Lost): Lost => ({ ...a, finding: joined(a.finding, b.finding) });
  const firstOf = (all: readonly Lost[]): number =>
    Math.min(...all.map((one) => lost.indexOf(one)));

  return merged(
    openFirst.map((one) => [one, one] as const),
    cureOf,
    both,
  )
    .sort(([, a], [, b]) => firstOf(a) - firstOf(b))
    .map(([{ finding, answer }, all]) => ({
      code: finding.code,
      cause: finding.cause?.kind ?? null,
      parts: [...new Set(lost.filter((one) => all.includes(one)).map(({ part }) => part))],
      checks: all.map(({ part, answer: { name } }) => ({ part, check: name })),
      ...(answer.isHidden && finding.trial && !isUnwritten(finding.cause) && { isHidden: true }),
      place: finding.place,
      replay: replayOf(finding, code),
      explanation: explained(finding),
    }));
}

/** The case that shows it, and the event that is furthest off with both its chances. */
function replayOf({ trial }: Finding, code: CodeLanguage): object[] {
  if (!trial?.failure) return [];
  const { answer, method, runs, failure } = trial;
  const tried = { code: answer.code, input: answer.input, method, runs };
  if (failure.kind === 'trouble' || failure.kind === 'unmet') return [tried];
  const { aspect, event, expected, actual } = differenceIn(failure);
  const said = event.kind === 'is' ? { ...event, value: shown(event.value, code) } : event;
  return [{ ...tried, aspect, event: said, expected: shareOf(expected), actual: shareOf(actual) }];
}
