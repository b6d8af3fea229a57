// What work is told that falls short of `with`, `without` or `holds`.

import type { Explanation } from '../../../grading/verdict.ts';
import { translated } from '../../../i18n/translated.ts';
import { told, type Told } from '../../telling.ts';
import type { Breach } from '../demands/breach.ts';
import { typedIn, type Case } from '../folder/case.ts';
import { briefly } from '../mistakes.ts';
import type { Voice } from './voice.ts';

const LONGEST_RESULT = 300;

const TEXT = translated(
  ({ all }) => ({
    mustUse: (names: readonly string[]) =>
      told(
        'Something that the task asks for is not used',
        `The code must use ${all(names)}, and does not.`,
        'Only the code itself counts, and not a comment or a string.',
      ),
    mustNotUse: (name: string, line: number) =>
      told(
        'Something is used that the task rules out',
        `Line ${line} uses ${name}, which is not allowed here.`,
        `Do without ${name}. If it is a name of your own, choose another.`,
      ),
    doesNotHold: (result: string, holds: string) =>
      told(
        'A result does not meet the task',
        `One run gives ${result}, and for that result this is not true: ${holds}`,
        'It must be true in every run, however chance falls.',
      ),
    neverVaries: (result: string) =>
      told(
        'The result is always the same',
        `Every run gives ${result}, where the result should depend on chance.`,
        'Draw anew each time, and work the result out from what you draw.',
      ),
    program: 'The program',
    typed: (input: string) => `with the input ${input}`,
  }),
  ({ all }) => ({
    mustUse: (names) =>
      told(
        'Iets wat de opdracht vraagt, wordt niet gebruikt',
        `De code moet ${all(names)} gebruiken, maar doet dat niet.`,
        'Alleen de code zelf telt, dus geen commentaar of tekst tussen aanhalingstekens.',
      ),
    mustNotUse: (name, line) =>
      told(
        'Er wordt iets gebruikt wat niet mag',
        `Op regel ${line} staat ${name}, en dat mag in deze opdracht niet.`,
        `Los het op zonder ${name}. Heb je die naam zelf bedacht, kies dan een andere.`,
      ),
    doesNotHold: (result, holds) =>
      told(
        'Een uitkomst voldoet niet aan de opdracht',
        `Er kwam een keer ${result} uit, en voor die uitkomst (result) klopt dit niet: ${holds}`,
        'Het moet elke keer kloppen, hoe het toeval ook uitvalt.',
      ),
    neverVaries: (result) =>
      told(
        'De uitkomst is altijd dezelfde',
        `Er komt elke keer ${result} uit, terwijl de uitkomst van het toeval moet afhangen.`,
        'Trek elke keer nieuwe toevalsgetallen, en bereken de uitkomst daaruit.',
      ),
    program: 'Het programma',
    typed: (input) => `met de invoer ${input}`,
  }),
);

export function breachTold(breach: Breach, { holds = '' }: Case, voice: Voice): Told {
  const text = TEXT[voice.language];
  if (breach.kind === 'must-use') return text.mustUse(breach.names);
  if (breach.kind === 'must-not-use') return text.mustNotUse(breach.name, breach.place.line);
  const whole = voice.show(breach.result);
  const result = whole.length > LONGEST_RESULT ? `${whole.slice(0, LONGEST_RESULT)}…` : whole;
  return breach.kind === 'never-varies'
    ? text.neverVaries(result)
    : text.doesNotHold(result, holds.replace(/\s*\n\s*/g, ' '));
}

/** With the case in front, where one was run. */
export function explainDemand(said: Told, one: Case, { language }: Voice): Explanation {
  if (one.names) return { ...said, runs: [] };
  const text = TEXT[language];
  const typed = one.input
    ? ` ${text.typed(briefly({ code: typedIn(one).join(', ') || '""' }))}`
    : '';
  const call = (one.code ? briefly(one) : text.program) + typed;
  return { ...said, message: `${call}: ${said.message}`, runs: [] };
}
