import { isAlias, LineCounter, parseDocument, type Node } from 'yaml';
import { RaadlabError } from '../../../errors/error.ts';
import type { Line } from '../../../errors/topics/own.ts';

export interface Yaml {
  readonly root: Node | null;
  readonly placeOf: (node: Node | null) => Line;
  /** As it was typed, with later lines indented from where the first one starts. */
  readonly sourceOf: (node: Node | null) => string;
  /** The node itself, or what an alias stands for. */
  readonly resolved: (node: unknown) => Node | null;
}

/** A line that holds a title, a name or a case, and that text. A key or `{key:` is no such text. */
const WITH_TEXT =
  /^( *(?:- +)?(?:title|name|code): +(?![|>])| *- +(?!\{? *\w+:(?:\s|$)|[|>]))(\S.*?)\s*$/;
/** What stands before a line's value. Pasted from a web page, its spaces are often no-break ones. */
const FRAME = /^[\s-]*(?:\w+:\s*)?/;
const MOST_REPAIRS = 500;

/** A line that YAML stumbles over, such as `- f({'a': 1, 'b': 2})`, is taken as the text that it is. */
export function parseYaml(file: string, text: string): Yaml {
  const lines = text
    .split('\n')
    .map((line) => line.replace(FRAME, (frame) => frame.replaceAll('\u00a0', ' ')));
  const quoted = new Set<number>();
  let firstTrouble: RaadlabError | undefined;
  for (;;) {
    const source = lines.join('\n');
    const lineCounter = new LineCounter();
    const document = parseDocument(source, {
      schema: 'failsafe',
      lineCounter,
      prettyErrors: false,
    });
    const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
    const placeOf: Yaml['placeOf'] = (node) => ({ file, line: lineAt(node?.range?.[0]) });
    const [error] = document.errors;
    if (!error) {
      return {
        root: document.contents,
        placeOf,
        sourceOf(node) {
          const [start = 0, end = 0] = node?.range ?? [];
          const margin = new RegExp(`\\r?\\n {0,${lineCounter.linePos(start).col - 1}}`, 'g');
          return source.slice(start, end).replace(margin, '\n').trim();
        },
        resolved(node) {
          const target = isAlias(node) ? node.resolve(document) : (node as Node | null);
          if (target !== undefined) return target;
          throw new RaadlabError('bad-yaml', {
            ...placeOf(node as Node),
            kind: 'other',
            reason: '*',
          });
        },
      };
    }

    const line = lineAt(error.pos[0]);
    const kind =
      error.code === 'TAB_AS_INDENT' ? 'tab' : error.code === 'DUPLICATE_KEY' ? 'twice' : 'other';
    if (!quoted.has(line))
      firstTrouble = new RaadlabError('bad-yaml', { file, line, kind, reason: error.message });
    const [, start, rest = ''] = WITH_TEXT.exec(lines[line - 1] ?? '') ?? [];
    if (start === undefined || kind === 'tab' || quoted.has(line) || quoted.size > MOST_REPAIRS)
      throw firstTrouble ?? error;
    lines[line - 1] = start + JSON.stringify(rest);
    quoted.add(line);
  }
}
