// A handout has no identity but its title, and teachers call many things "Exercise 1".

import * as z from 'zod/mini';
import { parseJson } from '../../../formats/json-in.ts';

const anything = z.optional(z.unknown());
const CASE = z.object({
  code: anything,
  input: anything,
  holds: anything,
  names: anything,
  outcomes: anything,
});
const HANDOUT = z.object({
  title: z.string(),
  task: z.record(z.string(), z.object({ statement: z.string() })),
  names: z.array(z.string()),
  parts: z.array(z.object({ cases: z.array(CASE) })),
});

interface Traits {
  readonly title: string;
  readonly statements: string;
  /** The functions that it asks for, and the calls that it makes. */
  readonly asks: ReadonlySet<string>;
  /** Each call with its outcomes. */
  readonly cases: ReadonlySet<string>;
}

function traitsOf(content: string): Traits | undefined {
  const handout = parseJson(content, HANDOUT);
  if (!handout) return undefined;
  const cases = handout.parts.flatMap((part) => part.cases);
  const calls = cases.map(({ code, input }) => JSON.stringify([code, input]));
  return {
    title: handout.title,
    statements: JSON.stringify(handout.task),
    asks: new Set([...handout.names, ...calls]),
    cases: new Set(cases.map((one) => JSON.stringify(one))),
  };
}

const shared = (a: ReadonlySet<string>, b: ReadonlySet<string>): number =>
  [...a].filter((one) => b.has(one)).length;

/** A correction leaves either the cases or the statement standing. */
function isCorrection(a: Traits, b: Traits): boolean {
  const keepsCases = 2 * shared(a.cases, b.cases) > Math.min(a.cases.size, b.cases.size);
  return keepsCases || (a.statements === b.statements && shared(a.asks, b.asks) > 0);
}

export interface Placed {
  /** What the handout and its code are kept under: the title, with a number if that was taken. */
  readonly name: string;
  readonly isCorrection: boolean;
  /** Where it is new: the name of the latest other assignment with its title. */
  readonly namesake?: string | undefined;
}

/** Where a handout belongs among those that are `kept` by name. */
export function placeOf(title: string, content: string, kept: ReadonlyMap<string, string>): Placed {
  const [same] = [...kept].find(([, other]) => other === content) ?? [];
  if (same !== undefined) return { name: same, isCorrection: false };

  const traits = traitsOf(content);
  const namesakes = [...kept].flatMap(([name, other]) => {
    const theirs = name.startsWith(title) ? traitsOf(other) : undefined;
    return theirs?.title === title ? { name, theirs } : [];
  });
  const corrected = traits && namesakes.find(({ theirs }) => isCorrection(traits, theirs));
  if (corrected) return { name: corrected.name, isCorrection: true };

  let name = title;
  for (let number = 2; kept.has(name); number++) name = `${title} (${number})`;
  return { name, isCorrection: false, namesake: namesakes.at(-1)?.name };
}
