import type { SourceLanguage } from '../language.ts';
import type { SourceFile } from '../source.ts';
import { blocksOf, methodsAmong, tokensOf } from './tokens.ts';

const WORDS = `cs csharp dotnet net console consoleapp application visual studio properties assembly
  models services`;

const DECLARES = /^(class|struct|record|enum|interface|delegate|namespace)$/;
const MODIFIER = /^(public|internal|private|static|sealed|abstract|partial|readonly|file)$/;
/** What may come before the first statement or declaration, with a space after each token. */
const PREAMBLE = /^((global )?using [^;(]*; |\[ [^\]]*\] )*/;

export const CSHARP_FILES: SourceLanguage = {
  usualExtension: '.cs',
  talk: /\bConsole\b/,
  extension: /\.cs(\.txt|\.cs)?$/i,
  // In lower case, as the tools write them: Bin is also a name.
  clutter: /(^|\/)(bin|obj)$/,
  words: WORDS.split(/\s+/),
  projects: {
    isEntry,
    description: /\.(csproj|slnx?|user|config|resx|settings|DotSettings)$|Settings\.json$/i,
  },
  sourceOf: (_, text) => ({ text }),
  nameOf: (saved) => saved.replace(/\.cs(\.txt|\.cs)?$/i, '.cs'),
  importsOf,
  blocksOf,
  definitionsIn,
};

function definitionsIn(text: string): string[] {
  const tokens = tokensOf(text);
  const types = tokens.filter((_, at) => DECLARES.test(tokens[at - 1]?.text ?? ''));
  return [...types, ...methodsAmong(tokens).flatMap((at) => tokens[at] ?? [])].map(
    (token) => token.text,
  );
}

function isEntry(text: string): boolean {
  const code = tokensOf(text).map((token) => `${token.text} `);
  const words = code.join('').replace(PREAMBLE, '').split(' ');
  const first = words.find((word) => !MODIFIER.test(word));
  return Boolean(first && !DECLARES.test(first)) || definitionsIn(text).includes('Main');
}

/** C# imports no files, but a class usually has a file of its own name. */
function importsOf({ name, text }: Pick<SourceFile, 'name' | 'text'>): string[][] {
  const folder = name.slice(0, name.lastIndexOf('/') + 1);
  const used = new Set(tokensOf(text).map((token) => token.text));
  for (const own of definitionsIn(text)) used.delete(own);
  return [...used].filter((word) => /^\p{Lu}/u.test(word)).map((type) => [`${folder}${type}.cs`]);
}
