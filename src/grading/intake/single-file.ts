import { RaadlabError, type Problem } from '../../errors/error.ts';
import type { StoredFile } from '../../formats/stored-file.ts';
import { readFile, unreadFile, type Module } from './class-file.ts';
import type { LooseFile } from './hand-in.ts';
import { namesFor } from './names.ts';
import { programOf } from './programs.ts';
import type { Submission } from './roster.ts';
import type { WorkTraits } from './traits.ts';

const DOCUMENT = /\.(pdf|rar|7z|gz)$/i;

/** A file that is given by itself: any text is taken for code, with the modules that it imports. */
export async function readSingleFile(loose: LooseFile, traits: WorkTraits): Promise<Submission> {
  const { language } = traits;
  const read = async (stored: StoredFile, name: string): Promise<Module> => ({
    file: await readFile(unreadFile(stored, ['', name], 'source'), traits),
    name: language.nameOf(name),
  });
  const notCode: Problem = {
    code: 'not-python',
    values: { files: [loose.name], extension: language.usualExtension },
  };
  if (DOCUMENT.test(loose.name)) throw new RaadlabError(notCode.code, notCode.values);
  const main = await read(loose.file, loose.name);
  const refusal = main.file.problem ?? (isBinary(main.file.text) ? notCode : undefined);
  if (refusal && refusal.code !== 'damaged-notebook') {
    throw new RaadlabError(refusal.code, refusal.values);
  }

  const modules = new Map([[main.name, main]]);
  // A project holds the classes that are asked for, whether its start uses them or not.
  const asked = (language.projects ? traits.names : [])
    .filter((name) => !main.file.defines.includes(name))
    .map((name) => [name + language.usualExtension]);
  for (const { name, file } of modules.values()) {
    for (const names of [...language.importsOf({ name, text: file.text ?? '' }), ...asked]) {
      const found = names.find((one) => modules.has(one) || loose.beside?.(one));
      const stored = found === undefined || modules.has(found) ? undefined : loose.beside?.(found);
      if (found !== undefined && stored) modules.set(found, await read(stored, found));
    }
  }
  const all = [...modules.values()];
  const problem = all.find(({ file }) => file.problem)?.file.problem ?? null;
  return {
    student: namesFor(traits).stem(loose.name.normalize()),
    id: null,
    file: loose.path,
    files: all.map(({ file }) => file.path),
    bytes: all.reduce((sum, { file }) => sum + file.stored.size, 0),
    program: problem ? [] : programOf(all, language),
    problem,
  };
}

/** A Word file or a picture. */
function isBinary(text = ''): boolean {
  return text.startsWith('PK\x03\x04') || text.slice(0, 100).includes('\0');
}
