// The ways to move one statement in or out a level. No line changes places, so there are few: a
// statement can join the block that ends just above it, or leave a block that ends with it.

import type { Program } from '../../../runtimes/source.ts';
import type { Misindented } from '../mistakes.ts';
import { allIn, type Block } from './blocks.ts';

export interface Move {
  /** The statement: one block, or an `if` or `try` with its further clauses. */
  readonly blocks: readonly [Block, ...Block[]];
  readonly direction: Misindented['direction'];
  /** The block that it joins or leaves. */
  readonly host: Block;
}

const CLAUSES = ['elif', 'else', 'except', 'finally'];
const TAKE_CLAUSES = ['if', 'elif', 'for', 'while', 'try', 'except'];
const LOOPS = ['for', 'while'];
const JUMPS = ['return', 'break', 'continue', 'raise'];
/** A definition in the wrong place has a diagnosis of its own. */
const STAYING = ['def', 'class', '@', 'case', 'pass'];

/** The moves that make sense, among blocks at one level and inside them. None leaves a shut parent. */
export function movesAmong(level: readonly Block[], parent?: Block, isShut = false): Move[] {
  return level.flatMap((block, at) => {
    const end = level.findIndex((one, index) => index > at && !isClause(one));
    const blocks = [block, ...level.slice(at + 1, end < 0 ? undefined : end)] as const;
    const above = level[at - 1];
    const moves: Move[] = [];
    if (above && !STAYING.includes(block.word)) {
      if (mayJoin(block, above)) moves.push({ blocks, direction: 'in', host: above });
      if (parent && !isShut && end < 0 && mayLeave(block, parent))
        moves.push({ blocks, direction: 'out', host: parent });
    }
    // What left the block of an `if` would stand between it and its `else`, and what left a
    // method would stand loose in its class.
    const hasSequel = blocks.length > 1;
    const isMethod = parent?.word === 'class' && block.word === 'def';
    return [...moves, ...movesAmong(block.body, block, hasSequel || isMethod)];
  });
}

function mayJoin(block: Block, host: Block): boolean {
  const last = host.body.at(-1);
  if (!last || ['class', 'match'].includes(host.word)) return false;
  if (isClause(block)) return TAKE_CLAUSES.includes(last.word);
  // After a jump it would never run. That may hide a fault, but it mends none.
  if (JUMPS.includes(last.word)) return false;
  // A loop that ends in a jump would go round only once.
  const endsLoop = LOOPS.includes(host.word) && JUMPS.includes(block.word);
  return !endsLoop || has(host, 'continue');
}

function mayLeave(block: Block, host: Block): boolean {
  // The `else` of a loop means nothing without a `break`.
  if (isClause(block) && LOOPS.includes(host.word))
    return block.word === 'else' && has(host, 'break');
  if (isClause(block)) return TAKE_CLAUSES.includes(host.word);
  return block.word !== 'return' || host.word !== 'def';
}

/** Lower is likelier: an editor keeps the level of the line above, so most slips are too far in. */
export function rankOf({ blocks: [block], direction, host }: Move): number {
  const isLoop = LOOPS.includes(host.word);
  if (isClause(block) || (direction === 'out' && host.word === 'def')) return 4;
  if (direction === 'out') return isLoop && block.word === 'return' ? 0 : 1;
  return isLoop ? 2 : 3;
}

/** Lines that go on from another stay as they are, so no string changes. */
export function withMove(program: Program, { blocks, direction, host }: Move): Program {
  const [{ place, indent: from }] = blocks;
  const to = (direction === 'in' ? host.body[0] : host)?.indent ?? '';
  const moved = new Set(blocks.flatMap(allIn).map((block) => block.place.line));
  return program.map((file, index) => {
    if (index !== place.file) return file;
    const lines = file.text.split('\n');
    const shifted = lines.map((line, at) =>
      moved.has(at + 1) ? to + line.slice(from.length) : line,
    );
    return { ...file, text: shifted.join('\n') };
  });
}

export function causeOf({ blocks, direction, host }: Move): Misindented {
  return {
    kind: 'indentation',
    direction,
    host: host.word,
    clause: isClause(blocks[0]) ? blocks[0].word : null,
    hasBody: blocks.flatMap(allIn).length > 1,
  };
}

function has(block: Block, word: string): boolean {
  return allIn(block).some((one) => one.word === word);
}

function isClause({ word }: Block): boolean {
  return CLAUSES.includes(word);
}
