import type { NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import { translated } from '../../i18n/translated.ts';
import { TASK } from './task.ts';

export const examText = translated(
  () => ({
    about: 'write the C# exam on buying houses, with a model solution',
    out: 'folder for the statement and the model solution',
    files: { statement: 'statement.md', model: 'model-solution.cs' },
    written: (folder: string) =>
      `The statement and the model solution are in ${folder}. Mark what is handed in with raadlab check.`,
  }),
  () => ({
    about: 'schrijf het C#-examen over huizen kopen weg, met een modeloplossing',
    out: 'map voor de opgave en de modeloplossing',
    files: { statement: 'opgave.md', model: 'modeloplossing.cs' },
    written: (folder) =>
      `De opgave en de modeloplossing staan in ${folder}. Het ingeleverde werk kijk je na met raadlab check.`,
  }),
);

export function examFiles(model: string, language: Language): NamedText[] {
  const [{ title, statement }, { files }] = [TASK[language], examText[language]];
  return [
    { name: files.statement, content: `# ${title}\n\n${statement.replace(/^###/gm, '##')}\n` },
    { name: files.model, content: model },
  ];
}
