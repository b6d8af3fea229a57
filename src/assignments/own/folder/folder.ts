// A teacher's folder: from its files to what they say.

import { RaadlabError } from '../../../errors/error.ts';
import { decodeText } from '../../../formats/decode.ts';
import type { StoredFile } from '../../../formats/stored-file.ts';
import type { Task } from '../../../grading/assignment.ts';
import type { Bundle } from '../../../grading/intake/hand-in.ts';
import { inEachLanguage, type Translated } from '../../../i18n/translated.ts';
import { LIMITS, requireSize } from '../../../limits.ts';
import type { DataFiles } from '../../../runtimes/data-files.ts';
import type { SourceFile } from '../../../runtimes/source.ts';
import { CODE_LANGUAGES, FIRST_LANGUAGE } from '../languages/index.ts';
import { amongFiles, type CodeLanguage } from '../languages/language.ts';
import { DATA, dataAmong, dataTextsIn, type DataName } from './data.ts';
import { readDefinition, type Definition } from './definition.ts';

export const DEFINITION = 'assignment.yaml';
export const FILE_NAMES = [
  DEFINITION,
  ...CODE_LANGUAGES.map(({ files }) => files.model),
  'statement.md',
  ...CODE_LANGUAGES.map(({ files }) => files.starter),
  'statement.nl.md',
  'statement.en.md',
] as const;
export type FileName = (typeof FILE_NAMES)[number];

/** The texts of a folder. `path` is what errors put in front of their names. */
export interface FolderTexts {
  readonly path: string;
  readonly texts: Readonly<Partial<Record<FileName | DataName, string>>>;
}

export interface Folder extends Definition {
  readonly language: CodeLanguage & { readonly files: { readonly model: FileName } };
  readonly task: Translated<Task>;
  /** The file that readers of each language get. */
  readonly statementFiles: Translated<FileName>;
  /** Whether `statement.md` holds text, while each language has a file of its own. */
  readonly hasUnseenStatement: boolean;
  readonly solution: SourceFile;
  readonly data: DataFiles;
  /** What errors call the file with the cases. */
  readonly definitionPath: string;
}

const CLUTTER = /(^|\/)(\.[^/]*|__MACOSX|node_modules|venv)(\/|$)/;
const HEADING = /^\s*# +(.+?)(?: +#+)? *(?:\n|$)/;

/** What a name is with `.yml` for `.yaml`, capitals, or a `.txt` that Notepad put behind it. */
function meantBy(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  return name.replace(/\.txt$/, '').replace(/\.yml$/, '.yaml');
}

async function filesIn(bundle: Bundle): Promise<StoredFile[]> {
  const isClutter = (path: string): boolean =>
    CLUTTER.test(path) || CODE_LANGUAGES.some(({ source }) => source.clutter.test(path));
  const listed = await bundle.list(isClutter);
  return listed.filter(({ path }) => !isClutter(path.replace(/^\.\//, '')));
}

function lacking(folder: string, name: FileName): RaadlabError {
  const models = CODE_LANGUAGES.map(({ files }) => files.model);
  return new RaadlabError('lacks-file', { folder, name, models });
}

export async function holdsOnlyAssignment(bundle: Bundle): Promise<boolean> {
  const paths = (await filesIn(bundle)).map(({ path }) => path);
  const data = paths.find((path) => meantBy(path) === DEFINITION)?.replace(/[^/]*$/, DATA) ?? DATA;
  const names = paths.filter((path) => !path.startsWith(data)).map(meantBy);
  const code = names.filter(
    (name) =>
      name.endsWith('.zip') || CODE_LANGUAGES.some(({ source }) => source.extension.test(name)),
  );
  return (
    names.includes(DEFINITION) &&
    new Set(code).size === code.length &&
    code.every((name) => FILE_NAMES.some((own) => own === name))
  );
}

/** A ZIP often wraps the folder in another, so the files are those beside the topmost definition. */
export async function textsIn(bundle: Bundle): Promise<FolderTexts> {
  const files = await filesIn(bundle);
  const depthOf = ({ path }: StoredFile): number => path.split('/').length;
  const [first, ...others] = files
    .filter(({ path }) => meantBy(path) === DEFINITION)
    .sort((a, b) => depthOf(a) - depthOf(b));
  const base = bundle.path.replace(/[/\\]+$/, '');
  if (!first) throw lacking(base, DEFINITION);
  const rivals = others.filter((one) => depthOf(one) === depthOf(first));
  if (rivals.length > 0)
    throw new RaadlabError('several-assignments', {
      folder: base,
      files: [first, ...rivals].map(({ path }) => path),
    });

  const inner = first.path.slice(0, first.path.lastIndexOf('/') + 1);
  const beside = files.filter(
    (one) => one.path.startsWith(inner) && depthOf(one) === depthOf(first),
  );
  const path = [base, inner].join(base && '/');
  const texts: Partial<Record<FileName, string>> = {};
  for (const name of FILE_NAMES) {
    const file =
      beside.find((one) => one.path === inner + name) ??
      beside.find((one) => meantBy(one.path) === name);
    if (!file) continue;
    requireSize(path + name, file.size, LIMITS.sourceBytes);
    texts[name] = decodeText(await file.read());
  }
  return { path, texts: { ...texts, ...(await dataTextsIn(files, inner, path)) } };
}

/** By the model, or else by the starter. */
export function languageOf(texts: FolderTexts['texts']): (typeof CODE_LANGUAGES)[number] {
  return (
    CODE_LANGUAGES.find(({ files }) => files.model in texts) ??
    CODE_LANGUAGES.find(({ files }) => files.starter in texts) ??
    FIRST_LANGUAGE
  );
}

export function readFolder({ path, texts }: FolderTexts): Folder {
  const needed = (name: FileName): string => {
    const text = texts[name];
    if (text === undefined) throw lacking(path.replace(/\/$/, ''), name);
    return text;
  };
  const definition = readDefinition(path + DEFINITION, needed(DEFINITION));
  const code = languageOf(texts);
  const { model, starter, work, runningModel } = code.files;
  const solution = { path: path + model, name: runningModel, text: needed(model) };
  const statementFiles = inEachLanguage((language): FileName => {
    const name = `statement.${language}.md` as const;
    const isBlank = !texts[name]?.trim();
    return name in texts && !(isBlank && 'statement.md' in texts) ? name : 'statement.md';
  });
  const hasUnseenStatement =
    Boolean(texts['statement.md']?.trim()) &&
    !Object.values(statementFiles).includes('statement.md');
  const task = inEachLanguage((language): Task => {
    const statement = needed(statementFiles[language]);
    const [heading = '', title = definition.title] = HEADING.exec(statement) ?? [];
    // The page shows the title itself, and a translation has nowhere else to give its own.
    const isTitle = statementFiles[language] !== 'statement.md' || title === definition.title;
    return {
      title: isTitle ? title : definition.title,
      statement: isTitle ? statement.slice(heading.length).trimStart() : statement,
      starter: texts[starter] ?? '',
      fileName: work[language],
    };
  });
  const data = dataAmong(texts);
  const { hasDataFiles, runtime }: CodeLanguage = code;
  if (!hasDataFiles && Object.keys(data).length > 0)
    throw new RaadlabError('no-data-files', { folder: path + DATA, language: runtime.name });
  return {
    ...definition,
    language: amongFiles(code, data),
    data,
    task,
    statementFiles,
    hasUnseenStatement,
    solution,
    definitionPath: path + DEFINITION,
  };
}
