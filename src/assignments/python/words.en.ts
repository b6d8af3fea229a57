import type { Crash } from '../../runtimes/python/observed.ts';
import type { Telling } from '../telling.ts';
import { UNWRITTEN } from '../unwritten.ts';
import { indentationInEnglish } from './indentation/words.ts';
import type { PythonCause, PythonSymptom } from './mistakes.ts';
import { recognise } from './pasted.ts';

export function crashInEnglish({ text, detail }: Crash): string {
  if (detail?.kind !== 'partner') return text;
  return detail.isKnown
    ? `a TypeError: ${detail.name} is called with other arguments than the exercise gives it.`
    : `an AttributeError: it uses ${detail.name}, but a player need only have the methods that the exercise names.`;
}

export const PYTHON_EN: Telling<PythonSymptom | PythonCause> = {
  'syntax-error': ({ syntax }) => ({
    title: 'Syntax error',
    message: `Python cannot read the file: ${syntax.text}`,
    hint: 'Look at this line and the one before it: brackets, colons, quotes and indentation.',
  }),
  'missing-name': ({ name, near }) => ({
    title: 'Missing or misspelt name',
    message: `There is no ${name}.${near ? ` There is a ${near}: a slip of the pen?` : ''}`,
    hint: 'Names must be exactly as in the exercise, with the same capitals and underscores.',
  }),
  crash: ({ crash }) => ({
    title: 'Crash',
    message: `The program stops with ${crashInEnglish(crash)}`,
    hint: 'Run this case yourself, and print the values that the line uses.',
  }),
  'endless-loop': () => ({
    title: 'Endless loop',
    message: 'This loop never ends.',
    hint: 'What must become true for the loop to stop? Does anything inside the loop change that?',
  }),

  'pasted-character': ({ character }) => {
    const { kind, typed } = recognise(character);
    const texts: Record<typeof kind, [string, string]> = {
      invisible: [
        'This line holds an invisible character, such as a no-break space. It looks like a space, but Python does not take it for one.',
        'Delete the spaces on this line and type them again.',
      ],
      dash: [
        `The ${character} on this line is a dash, and not a minus sign.`,
        `Type ${typed} in its place.`,
      ],
      quote: [
        `The ${character} on this line is a curly quote.`,
        `Type a straight ${typed} in its place.`,
      ],
      other: [`Python does not know the character ${character}.`, 'Type this line again.'],
    };
    const [message, hint] = texts[kind];
    return {
      title: 'Character from a word processor',
      message,
      hint: `${hint} Code that has been in a document, a web page or a chat often has more of these.`,
    };
  },
  'tabs-and-spaces': () => ({
    title: 'Tabs mixed with spaces',
    message:
      'Some lines are indented with tabs and others with spaces. They look alike, but Python cannot tell what belongs together.',
    hint: 'Delete the indentation of this line, and indent it as the others are. Most editors can turn all tabs into spaces.',
  }),
  'not-written': UNWRITTEN.en,
  'outside-class': ({ name, owner }) => ({
    title: 'Method outside its class',
    message: `${name} stands too far to the left, so it is no method of ${owner}.`,
    hint: 'Indent this line and its body, so that the def stands inside the class.',
  }),
  'indented-too-far': ({ name, parent }) => ({
    title: 'Indented too far',
    message: `${name} stands inside ${parent ?? 'a block that does not run when your file is imported'}, so it cannot be found where it belongs.`,
    hint: 'Move this line and its body to the left.',
  }),
  indentation: indentationInEnglish,
  'no-self-parameter': ({ name }) => ({
    title: 'Forgotten self',
    message: `The first parameter of ${name} must be self, and it is missing.`,
    hint: `Python hands every method its own object first: def ${name}(self, ...).`,
  }),
  'no-self-dot': ({ name }) => ({
    title: 'Forgotten self',
    message: `This line says ${name}, where it means self.${name}.`,
    hint: 'A name without self. in front exists only during one call. What the object must keep needs self.',
  }),
  recursion: ({ name, role }) => ({
    title: 'Endless recursion',
    message: role
      ? `The ${role} of ${name} calls itself without end: this line uses the property again.`
      : `${name} calls itself without end, directly or through another function.`,
    hint: role
      ? `Keep the value under another name, such as self._${name}.`
      : 'In which case must the calls stop? Does each call come closer to that case?',
  }),
  'print-for-return': ({ name }) => ({
    title: 'print instead of return',
    message: `The result of ${name} is printed, not returned, so whoever calls it gets None.`,
    hint: 'print shows a value on the screen. return hands it to the code that called.',
  }),
  'not-called': ({ name }) => ({
    title: 'Method not called',
    message: `Without brackets, ${name} is the method itself, and not what it returns.`,
    hint: `Call it: ${name}(...).`,
  }),
  'no-return': ({ name }) => ({
    title: 'Nothing returned',
    message: `${name} ends here without returning a value, so whoever calls it gets None.`,
    hint: 'Does every way through the function end in a return with a value?',
  }),
};
