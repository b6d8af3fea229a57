import { isAlias, LineCounter, parseDocument, type Node } from 'yaml';
import { RaadlabError } from '../../../errors/error.ts';
import type { Line } from '../../../errors/topics/own.ts';
import { aliasesIn } from './aliases.ts';

export interface Yaml {
  readonly root: Node | null;
  readonly placeOf: (node: Node | null) => Line;
  readonly columnOf: (node: Node) => number;
  readonly typed: (node: Node | null) => string;
  /** As it was typed, with later lines indented from where the first one starts. */
  readonly sourceOf: (node: Node | null) => string;
  /** The node itself, or what an alias stands for. */
  readonly resolved: (node: unknown) => Node | null;
}

/** A line that holds a title, a name or a case, and that text. A key or `{key:` is no such text. */
const WITH_TEXT =
  /^( *(?:- +)?(?:title|name|code): +(?![|>])| *- +(?!\{? *\w+:(?:\s|$)|[|>]))(\S(?:.*\S)?)\s*$/;
/** What stands before a line's value. Pasted from a web page, its spaces are often no-break ones. */
const FRAME = /^[\s-]*(?:\w+:\s*)?/;
const MOST_REPAIRS = 500;
/** Each repair reads the whole text again, so a long one gets fewer. */
const MOST_REREAD = 5_000_000;
const MOST_ERRORS = 5000;

/** A line that YAML stumbles over, such as `- f({'a': 1, 'b': 2})`, is taken as the text that it is. */
export function parseYaml(file: string, text: string): Yaml {
  const lines = text
    .split('\n')
    .map((line) => line.replace(FRAME, (frame) => frame.replaceAll('\u00a0', ' ')));
  const quoted = new Set<number>();
  const mostRepairs = Math.min(MOST_REPAIRS, MOST_REREAD / text.length);
  let firstTrouble: RaadlabError | undefined;
  for (;;) {
    const source = lines.join('\n');
    const lineCounter = new LineCounter();
    const document = parseDocument(source, {
      schema: 'failsafe',
      lineCounter,
      prettyErrors: false,
      // The library holds each key against every other. `Fields` finds one that is given twice.
      uniqueKeys: false,
    });
    const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
    const placeOf: Yaml['placeOf'] = (node) => ({ file, line: lineAt(node?.range?.[0]) });
    const [error] = document.errors;
    if (!error) {
      const targets = aliasesIn(document, placeOf);
      const columnOf = (node: Node | null): number =>
        lineCounter.linePos(node?.range?.[0] ?? 0).col - 1;
      const typed: Yaml['typed'] = (node) => source.slice(node?.range?.[0], node?.range?.[1] ?? 0);
      return {
        root: document.contents,
        placeOf,
        columnOf,
        typed,
        sourceOf(node) {
          const margin = new RegExp(`\\r?\\n {0,${columnOf(node)}}`, 'g');
          return typed(node).replace(margin, '\n').trim();
        },
        resolved(node) {
          if (!isAlias(node)) return node as Node | null;
          const target = targets.get(node);
          if (target) return target;
          throw new RaadlabError('unknown-alias', { ...placeOf(node), name: node.source });
        },
      };
    }

    const line = lineAt(error.pos[0]);
    const kind = error.code === 'TAB_AS_INDENT' ? 'tab' : 'other';
    if (!quoted.has(line))
      firstTrouble = new RaadlabError('bad-yaml', { file, line, kind, reason: error.message });
    const [, start, rest = ''] = WITH_TEXT.exec(lines[line - 1] ?? '') ?? [];
    const isHopeless = quoted.size > mostRepairs || document.errors.length > MOST_ERRORS;
    if (start === undefined || kind === 'tab' || quoted.has(line) || isHopeless)
      throw firstTrouble ?? error;
    lines[line - 1] = start + JSON.stringify(rest);
    quoted.add(line);
  }
}
