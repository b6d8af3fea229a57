// A student's program as the judges meet it: repaired if need be, and with its methods in their roles.

import type { CompileError, CSharp, Loaded } from '../../../runtimes/csharp/csharp.ts';
import type { Insertion } from '../../../runtimes/csharp/observed.ts';
import type { Place, Program } from '../../../runtimes/source.ts';
import { METHOD_PARTS, METHODS, type MethodPart } from '../parts.ts';
import { renamedFor } from '../reading/methods.ts';

export interface Work extends Loaded {
  /** With the repair in it. */
  readonly source: Program;
  readonly repair: readonly Insertion[];
  readonly names: Readonly<Record<MethodPart, string>>;
  /** Nothing if that does not compile. Every line keeps its number. */
  copyWith(...insertions: Insertion[]): Promise<Loaded | undefined>;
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
    // The host holds one program at a time.
    const held = async (): Promise<Loaded> => {
      if (current !== source) await load(source);
      return loaded;
    };
    return {
      ...loaded,
      run: async (...order) => (await held()).run(...order),
      call: async (...order) => (await held()).call(...order),
      tally: async (...order) => (await held()).tally(...order),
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

  const copyWith: Work['copyWith'] = async (...insertions) => {
    const copy = await load(insertions.reduce(withInsertion, source));
    return copy.kind === 'ready' ? copy : undefined;
  };
  return { ...loaded, source, repair, names, copyWith };
}

export function lineAt({ source }: Work, { file, line }: Place): string {
  return source[file]?.text.split('\n')[line - 1]?.trim() ?? '';
}

function withInsertion(program: Program, { place, offset, token }: Insertion): Program {
  return program.map((file, at) =>
    at === place.file
      ? { ...file, text: file.text.slice(0, offset) + token + file.text.slice(offset) }
      : file,
  );
}
