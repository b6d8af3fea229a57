import { problemOf, type Problem } from '../../errors/error.ts';
import { decodeText } from '../../formats/decode.ts';
import type { StoredFile } from '../../formats/stored-file.ts';
import { LIMITS, requireSize } from '../../limits.ts';
import type { SourceLanguage } from '../../runtimes/language.ts';
import { firstFit } from './collections.ts';
import { plain } from './names.ts';
import type { WorkTraits } from './traits.ts';

/** A file of a class, or an empty folder. */
export interface ClassFile {
  /** Unique in the class. Reports name it by this. */
  readonly path: string;
  /**
   * The name of the hand-in ('' for a loose file), the folders and ZIPs in it, and the file's own
   * name ('' for an empty folder).
   */
  readonly steps: readonly string[];
  /** A `source` holds code, or may: a ZIP that is not opened is one too. */
  readonly kind: 'source' | 'other' | 'folder';
  readonly stored: StoredFile;
  /** Of sources and of a platform's own files, once they are read. */
  readonly text?: string;
  readonly cells?: readonly number[];
  /** The names that the assignment asks for and the file defines, however it spells them. */
  readonly defines: readonly string[];
  /** Whether it defines the first of those names, exactly as asked. */
  readonly isMain: boolean;
  /** Whether any of them stands anywhere in it. */
  readonly mentionsWork: boolean;
  /** Why it cannot be read. */
  readonly problem?: Problem | undefined;
}

export function unreadFile(
  stored: StoredFile,
  steps: readonly string[],
  kind: ClassFile['kind'],
): ClassFile {
  const { path, problem } = stored;
  return { path, steps, kind, stored, defines: [], isMain: false, mentionsWork: false, problem };
}

/** The file with its text and what that defines, or else with its problem. */
export async function readFile(file: ClassFile, traits: WorkTraits): Promise<ClassFile> {
  if (file.problem) return file;
  const { language, names } = traits;
  try {
    const limit = file.kind === 'source' ? LIMITS.sourceBytes : LIMITS.tableBytes;
    requireSize(file.path, file.stored.size, limit);
    const text = decodeText(await file.stored.read());
    if (file.kind !== 'source') return { ...file, text };

    const code = language.sourceOf(file.stored.path, text);
    const defined = language.definitionsIn(code.text);
    const loosely = new Set(defined.map(plain));
    return {
      ...file,
      ...code,
      defines: names.filter((name) => loosely.has(plain(name))),
      isMain: defined.some((name) => name === names[0]),
      mentionsWork: names.some((name) => code.text.includes(name) || loosely.has(plain(name))),
    };
  } catch (error) {
    return { ...file, problem: problemOf(error) };
  }
}

/** Whether it defines a name that is asked for. Of a whole program we only know that it talks. */
export function holdsWork(
  { defines, text = '' }: ClassFile,
  { names, language }: WorkTraits,
): boolean {
  return names.length > 0 ? defines.length > 0 : language.talk.test(text);
}

/** The files that most surely are this assignment: about one for each student. */
export function worksAmong(files: readonly ClassFile[], { names }: WorkTraits): ClassFile[] {
  return firstFit(
    files,
    ({ defines }) => defines.some((name) => name === names[0]),
    ({ mentionsWork }) => mentionsWork,
    ({ kind }) => kind === 'source',
  );
}

/** A file under the name by which others import it. */
export interface Module {
  readonly file: ClassFile;
  readonly name: string;
}

/** Tells for each of the modules which of the others it imports. */
export function importsAmong<Item extends Module>(
  modules: readonly Item[],
  language: SourceLanguage,
): (module: Item) => Item[] {
  const byName = new Map(modules.map((module) => [module.name, module]));
  const known = new Map<Item, Item[]>();
  return (module) => {
    const found =
      known.get(module) ??
      language
        .importsOf({ name: module.name, text: module.file.text ?? '' })
        .flatMap((names) => names.flatMap((name) => byName.get(name) ?? []).slice(0, 1))
        .filter((other) => other !== module);
    known.set(module, found);
    return found;
  };
}
