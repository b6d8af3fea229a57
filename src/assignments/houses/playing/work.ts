// A student's program as the judges meet it: repaired if need be, and with its methods in their roles.

import type { CompileError, CSharp, Loaded } from '../../../runtimes/csharp/csharp.ts';
import type { Insertion } from '../../../runtimes/csharp/observed.ts';
import type { Program } from '../../../runtimes/source.ts';
import { METHOD_PARTS, METHODS, type MethodPart } from '../parts.ts';
import { budgetNames, factsOf, loopAround, trainingLoop } from '../reading/code.ts';
import { renamedFor } from '../reading/methods.ts';

export interface Work extends Loaded {
  /** With the repair in it. */
  readonly source: Program;
  readonly repair: readonly Insertion[];
  readonly names: Readonly<Record<MethodPart, string>>;
  /** A copy whose training starts with this budget, whatever came before. Null if we find no place for it. */
  funded(budget: number): Promise<Loaded | null>;
}

export async function openWork(
  csharp: CSharp,
  program: Program,
  patienceMs: number,
): Promise<Work | CompileError> {
  const names: Record<MethodPart, string> = { ...METHODS };
  let current: Program;
  const load = async (source: Program): Promise<Loaded | CompileError> => {
    const roles = Object.fromEntries(METHOD_PARTS.map((part) => [METHODS[part], names[part]]));
    const loaded = await csharp.load((current = source), roles, patienceMs);
    if (loaded.kind !== 'ready') return loaded;
    return {
      ...loaded,
      // The host holds one program at a time.
      async run(script) {
        if (current !== source) await load(source);
        return loaded.run(script);
      },
    };
  };

  const first = await load(program);
  const repair = first.kind === 'ready' ? [] : first.repair;
  const source = repair.reduce(withInsertion, program);
  const repaired = repair.length > 0 ? await load(source) : first;
  if (repaired.kind !== 'ready') return first.kind === 'ready' ? repaired : first;

  for (const part of METHOD_PARTS) names[part] = renamedFor(part, repaired, source) ?? names[part];
  const isRenamed = METHOD_PARTS.some((part) => names[part] !== METHODS[part]);
  const loaded = isRenamed ? await load(source) : repaired;
  if (loaded.kind !== 'ready') return loaded;

  const funded = async (budget: number): Promise<Loaded | null> => {
    const paying = factsOf(loaded, 'lowering').map(({ place }) => loopAround(loaded, place));
    const loop = trainingLoop(loaded) ?? paying.find(Boolean);
    if (!loop) return null;
    for (const name of budgetNames(loaded, loop)) {
      const copy = await load(withInsertion(source, { ...loop, token: `${name} = ${budget}; ` }));
      if (copy.kind === 'ready') return copy;
    }
    return null;
  };
  return { ...loaded, source, repair, names, funded };
}

function withInsertion(program: Program, { place, offset, token }: Insertion): Program {
  return program.map((file, at) =>
    at === place.file
      ? { ...file, text: file.text.slice(0, offset) + token + file.text.slice(offset) }
      : file,
  );
}
