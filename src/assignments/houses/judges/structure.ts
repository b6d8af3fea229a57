import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import type { Fact } from '../../../runtimes/csharp/observed.ts';
import type { ExamFinding, Losses } from '../findings.ts';
import { METHOD_PARTS } from '../parts.ts';
import { factsOf, isFor, offersIn } from '../reading/code.ts';

const PHASES = 3;

export function judgeStructure(program: Loaded): Losses {
  const calls = factsOf(program, 'call');
  const isNamed = ({ name }: Fact): boolean =>
    METHOD_PARTS.some((part) => isFor(program, name, part));
  const offers = offersIn(program);
  const inMain = program.facts.filter(({ isInEntry }) => isInEntry);
  const phases = calls.filter((one) => one.isInEntry && !isNamed(one));

  // Beside a training that stands in Main itself, the methods that Main calls are its helpers.
  const count = Math.min(
    phases.length,
    offers.some(({ isInEntry }) => isInEntry) ? PHASES - 1 : PHASES,
  );
  const place = factsOf(program, 'entry')[0]?.place ?? null;
  const few: ExamFinding | undefined =
    count < PHASES ? { symptom: { kind: 'too-few-phases', count }, place } : undefined;
  const named = new Set(
    calls.filter((one) => isNamed(one) && one.method === phases[0]?.name).map(({ name }) => name),
  );
  const hasNoPhases = count === 0 || (count === 1 && named.size === METHOD_PARTS.length);

  const work = inMain.find(
    (one) => ['question', 'loop', 'branch'].includes(one.kind) || offers.includes(one),
  );
  const symptom =
    work?.kind === 'question'
      ? { kind: 'question-in-main' as const }
      : { kind: 'logic-in-main' as const, keyword: work?.name ?? '' };
  return {
    'structure.phases': few,
    'structure.only-calls': work ? { symptom, place: work.place } : hasNoPhases ? few : undefined,
  };
}
