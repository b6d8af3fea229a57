// What students would get to see that the teacher may not expect.

import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { ownOf } from './assignment.ts';
import { DEFINITION, type FileName, type Folder } from './folder/folder.ts';
import { fingerprintOf, READY, type Fingerprint } from './ready.ts';
import { teacherText } from './words/teacher.ts';

export interface Caution {
  readonly code: 'stale-statement' | 'unseen-statement' | 'public-model';
  readonly file: FileName;
  readonly message: string;
}

type Words = (typeof teacherText.en)['cautions'];

const OTHER = { en: 'nl', nl: 'en' } as const;

/** `isBehind` says that `statement.md` was edited after its translation, where that is known. */
export function cautionsOn(folder: Folder, language: Language, isBehind = false): Caution[] {
  const text = teacherText[language].cautions;
  const own = fingerprintOf(folder);
  const cautions = staleIn(folder, own, text, isBehind).slice(0, 1);
  if (keepsExample(folder)) {
    const file = folder.statementFiles[language];
    cautions.push({ code: 'stale-statement', file, message: text.stillExample(file) });
  }
  if (folder.hasUnseenStatement)
    cautions.push({ code: 'unseen-statement', file: 'statement.md', message: text.unseen });
  if (READY.some(({ model }) => model === own.model))
    cautions.push({
      code: 'public-model',
      file: folder.language.files.model,
      message: text.publicModel,
    });
  return cautions;
}

/** Whether an example got another title and model, but kept its statement. */
function keepsExample({ language, title, task, solution }: Folder): boolean {
  const isSame = (a = '', b = ''): boolean => a.replace(/\s/g, '') === b.replace(/\s/g, '');
  return [language.example, language.programExample]
    .flatMap((example) => Object.values(example))
    .some(
      (files) =>
        LANGUAGES.every((reader) => isSame(files['statement.md'], task[reader].statement)) &&
        !isSame(files[language.files.model], solution.text) &&
        !files[DEFINITION]?.startsWith(`title: ${title}\n`),
    );
}

/** The signs that one language's statement is out of date, the surest first. */
function staleIn(folder: Folder, own: Fingerprint, text: Words, isBehind: boolean): Caution[] {
  const { statementFiles: files, task } = folder;
  if (files.en === files.nl) return [];
  const readyFor = (reader: Language): Fingerprint | undefined =>
    READY.find(({ statement }) => statement[reader] === own.statement[reader]);

  const signs: ((reader: Language, other: Language) => string | false | undefined)[] = [
    (reader, other) =>
      readyFor(reader) &&
      readyFor(reader) !== readyFor(other) &&
      text.stillReady(files[reader], files[other], reader),
    (reader, other) =>
      isBehind && files[other] === 'statement.md' && text.behind(files[reader], reader),
    (reader, other) => {
      const [here, there] = [wordsIn(task[reader].statement), wordsIn(task[other].statement)];
      const omitted = ownOf(folder).names.filter((name) => there.has(name) && !here.has(name));
      return omitted.length > 0 && text.omits(files[reader], files[other], reader, omitted);
    },
    (reader) => {
      const [title, old] = [own.title[reader], readyFor(reader)?.title];
      const isRenamed = ![title, old?.en].includes(folder.title);
      return title === old?.[reader] && isRenamed && text.oldTitle(files[reader], reader, title);
    },
  ];
  return signs.flatMap((sign) =>
    LANGUAGES.flatMap((reader): Caution[] => {
      const message = sign(reader, OTHER[reader]);
      return message ? [{ code: 'stale-statement', file: files[reader], message }] : [];
    }),
  );
}

const wordsIn = (text: string): Set<string> => new Set(text.match(/[\p{L}\d_]+/gu));
