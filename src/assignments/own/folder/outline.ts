// A YAML parser says where it gave up, which is seldom what was mistyped. This reads the lines as a
// teacher means them, by their keys. It is only asked about a file that was refused already.

import { RaadlabError } from '../../../errors/error.ts';
import { KEYS, levelOf, type Level } from './keys.ts';
import { maskedLines } from './masked.ts';

interface Row {
  readonly line: number;
  readonly indent: number;
  /** Also what a word processor makes of one, with the spaces behind it. */
  readonly dash: string;
  readonly word: string;
  readonly rest: string;
}

/** The first line of a part or a case, or of the file. */
interface Opening extends Row {
  readonly isKeyed: boolean;
}

const ROW = /^( *)((?:[-–—•]|\*(?= )) *|)([a-z]*\b|)(.*)$/s;
const BLOCK = /^(?::? +)?[|>][-+\d]*$/;

/** The first slip of the pen in the outline, if one can be named. */
export function slipIn(file: string, text: string): RaadlabError | undefined {
  const open: Partial<Record<Level, Opening>> = {};
  let previousKey = '';
  let meaning: Row | undefined;
  for (const row of rowsIn(text)) {
    const { line, indent, dash, word, rest } = row;
    const place = { file, line, key: word };
    const isTopKey = !dash && levelOf(word) === 'top' && indent !== meaning?.indent;
    if (['words', 'ignore'].includes(previousKey) && (indent > 0 || dash) && !isTopKey) {
      // Phrases are free text, so only the lines that open a meaning can be held to a shape.
      if (previousKey === 'ignore' || dash || !word || !/^: ?\[/.test(rest)) continue;
      if (rest.startsWith(':[')) return new RaadlabError('colon-needs-space', place);
      meaning ??= row;
      if (indent !== meaning.indent) return misaligned(file, row, meaning, meaning.indent);
      continue;
    }
    const keyLevel = keyLevelOf(row, open, previousKey);
    const level = keyLevel ?? 'case';
    const first = open[level];
    if (!keyLevel && previousKey === 'input' && indent > (first?.indent ?? 0) + 1) continue;

    if (!word && rest.startsWith('```')) return new RaadlabError('code-fence', { file, line });
    if (dash && !dash.startsWith('-'))
      return new RaadlabError('not-a-dash', { file, line, text: dash.trim() });
    if (dash === '-' && word + rest && (keyLevel || indent <= (first?.indent ?? Infinity) + 1))
      return new RaadlabError('dash-needs-space', { file, line });
    if (keyLevel && !/^ *:/.test(rest)) return new RaadlabError('needs-colon', place);
    if (keyLevel && /^ *:\S/.test(rest)) return new RaadlabError('colon-needs-space', place);
    if (/^(?:: +)?["']/.test(keyLevel ? rest : word + rest))
      return new RaadlabError('open-quote', { file, line });

    if (dash.startsWith('- ') || (level === 'top' && !first)) {
      if (first && indent !== first.indent) return misaligned(file, row, first, first.indent);
      open[level] = { ...row, isKeyed: keyLevel !== undefined };
    } else if (first && keyLevel) {
      if (!first.isKeyed && word !== 'code') return new RaadlabError('key-under-plain-case', place);
      if (['name', 'code'].includes(word) && (first.word === word || !first.isKeyed))
        return new RaadlabError('needs-dash', { file, line });
      if (indent !== columnOf(first)) return misaligned(file, row, first, columnOf(first));
    } else if (first && !dash && indent === first.indent && !rest.startsWith(':')) {
      return new RaadlabError('needs-dash', { file, line });
    }
    if (level !== 'case') delete open.case;
    if (keyLevel || dash) previousKey = keyLevel && (word !== 'input' || rest === ':') ? word : '';
  }
  return undefined;
}

const columnOf = ({ indent, dash }: Row): number => indent + dash.length;

/** Without its colon a word may be code, so it is a key only where that key is due. */
function keyLevelOf(
  row: Row,
  open: Partial<Record<Level, Opening>>,
  previousKey: string,
): Level | undefined {
  // Some keys stand at two levels, and that of a case stands furthest in.
  const isInCases = open.case !== undefined || previousKey === 'cases';
  const isFarIn = isInCases && open.part !== undefined && columnOf(row) > columnOf(open.part) + 1;
  const level = isFarIn && KEYS.case.some((key) => key === row.word) ? 'case' : levelOf(row.word);
  if (!level || /^ *:/.test(row.rest)) return level;
  if (!/^( |;|=|$)/.test(row.rest)) return undefined;
  const first = open[level];
  if (!first) return level === 'top' || previousKey === 'parts' ? level : undefined;
  const isDue = first.isKeyed && columnOf(row) === columnOf(first);
  return isDue && !(level === 'case' && row.dash) ? level : undefined;
}

function misaligned(file: string, row: Row, first: Row, wanted: number): RaadlabError {
  const { line, indent, dash, word } = row;
  return new RaadlabError('misaligned', {
    file,
    line,
    key: dash ? null : word,
    like: { line: first.line, key: first.word },
    spaces: indent,
    wanted,
  });
}

/** The lines that hold something, without the text below a `|`. */
function* rowsIn(text: string): Generator<Row> {
  let block: { outside: number; inside?: number } | undefined;
  for (const [at, masked] of maskedLines(text.replaceAll('\u00a0', ' ')).entries()) {
    const [, { length: indent } = '', dash = '', word = '', rest = ''] = ROW.exec(masked) ?? [];
    if (!masked || masked.startsWith('---')) continue;
    if (block && indent > block.outside && indent >= (block.inside ??= indent)) continue;
    block = BLOCK.test(rest) ? { outside: indent + (word ? dash.length : 0) } : undefined;
    yield { line: at + 1, indent, dash, word, rest };
  }
}
