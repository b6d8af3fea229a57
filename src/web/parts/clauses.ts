// `else:`, `elif`, `except` and `finally:` move left as they are typed. CodeMirror's own rule
// leaves a bare `except:` where it is, and puts an `else:` under one that is there already.

import { pythonLanguage } from '@codemirror/lang-python';
import { indentOnInput, indentService, syntaxTree, type IndentContext } from '@codemirror/language';
import type { Extension } from '@codemirror/state';

/** The blocks that each clause can go on from. */
const FOLLOWS: Readonly<Record<string, readonly string[]>> = {
  elif: ['if', 'elif'],
  else: ['if', 'elif', 'except'],
  except: ['try', 'except'],
  finally: ['try', 'except', 'else'],
};
/** An `else` of a loop is rare, so it is only taken for one where nothing else fits. */
const LOOPS = ['for', 'while'];

interface Opener {
  readonly word: string;
  readonly indent: number;
}

export const CLAUSES_MOVE_LEFT: Extension = [
  indentOnInput(),
  pythonLanguage.data.of({ indentOnInput: /^\s*((else|finally) *:|(elif|except)[ (:])$/ }),
  indentService.of(indentOfClause),
];

function indentOfClause(context: IndentContext, at: number): number | undefined {
  const word = firstWordOf(context.state.doc.lineAt(at).text);
  const follows = Object.hasOwn(FOLLOWS, word) ? FOLLOWS[word] : undefined;
  if (!follows || context.simulatedBreak !== null || isInString(context, at)) return undefined;
  const own = context.lineIndent(at);
  const openers = openersAbove(context, at);
  const loop = openers.find((one) => word === 'else' && LOOPS.includes(one.word));
  if (loop?.indent === own) return own;
  return (openers.find((one) => follows.includes(one.word)) ?? loop)?.indent ?? own;
}

/** The last line at this line's level and at each level to its left, the nearest first. */
function openersAbove(context: IndentContext, at: number): Opener[] {
  const { doc } = context.state;
  const openers: Opener[] = [];
  let limit = context.lineIndent(at) + 1;
  for (let number = doc.lineAt(at).number - 1; number > 0; number--) {
    const { from, text } = doc.line(number);
    const [word, indent] = [firstWordOf(text), context.lineIndent(from)];
    if (word === '' || indent >= limit || isInString(context, from)) continue;
    openers.push({ word, indent });
    limit = indent;
  }
  return openers;
}

function firstWordOf(line: string): string {
  return /^\s*(\w*)/.exec(line)?.[1] ?? '';
}

function isInString({ state }: IndentContext, at: number): boolean {
  return syntaxTree(state).resolveInner(at).name.endsWith('String');
}
