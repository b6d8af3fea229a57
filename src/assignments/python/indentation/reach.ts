// Which code a check depends on, as far as names tell. It spares us moves that cannot help, and
// checks that a move cannot touch.

import { groupBy, reachable } from '../../../grading/intake/collections.ts';
import { holds, type Outline } from '../../../runtimes/python/outline.ts';
import { isSamePlace, type Place, type Program } from '../../../runtimes/source.ts';
import { functionAt } from '../diagnose.ts';
import type { Block } from './blocks.ts';

/** With these, code can get at other code without naming it. */
const INDIRECT = /\b(globals?|vars|eval|exec|[gs]etattr|__subclasses__)\b/;

/** A block at the top level, with the names whose value it may set and those that it needs. */
interface Unit {
  readonly block: Block;
  readonly gives: readonly string[];
  readonly needs: readonly string[];
}

interface Mention {
  readonly place: Place;
  readonly names: readonly string[];
}

export class Reach {
  /** Whether the names tell all. If not, a check may depend on code that it does not reach. */
  readonly isComplete: boolean;
  readonly #variables: readonly string[];
  readonly #units: readonly Unit[];

  constructor(
    program: Program,
    private readonly outline: Outline,
    top: readonly Block[],
  ) {
    this.#variables = outline.lines
      .filter(({ place }) => !outline.definitions.some((one) => holds(one, place)))
      .flatMap(({ writes }) => writes);
    const mentions = globalsIn(outline);
    this.#units = top.map((block) => this.#unitOf(block, mentions));
    this.isComplete =
      program.length === 1 &&
      !program.some(({ text }) => INDIRECT.test(text)) &&
      !this.#variables.some((name) => name.startsWith('.'));
  }

  /** The top-level blocks that `names` lead to: their own first, then those that these use. */
  of(names: readonly string[]): Block[] {
    const giving = (wanted: readonly string[]): Unit[] =>
      this.#units.filter(({ gives }) => gives.some((name) => wanted.includes(name)));
    const start = names.length > 0 ? giving(names) : this.#units;
    return reachable(start, ({ needs }) => giving(needs)).map(({ block }) => block);
  }

  #unitOf(block: Block, mentions: readonly Mention[]): Unit {
    const { definitions } = this.outline;
    const definition = definitions.find(({ place }) => isSamePlace(place, block.place));
    const names = mentions.flatMap((one) => (holds(block, one.place) ? one.names : []));
    // Whatever reads a list may well fill it.
    const variables = names.filter((name) => this.#variables.includes(name));
    return {
      block,
      gives: definition ? [definition.name, ...variables] : variables,
      // `dice.roll` may be a function in another file.
      needs: [...names, ...(definition?.decorators ?? [])].map((name) =>
        definitions.some((one) => `.${one.name}` === name) ? name.slice(1) : name,
      ),
    };
  }
}

/** Each line with the names on it that are not its function's own. */
function globalsIn(outline: Outline): Mention[] {
  const byFunction = groupBy(outline.lines, ({ place }) => functionAt(outline, place));
  return [...byFunction].flatMap(([owner, lines]) => {
    const locals = owner ? [...owner.parameters, ...lines.flatMap(({ writes }) => writes)] : [];
    return lines.map(({ place, reads, writes }) => ({
      place,
      names: [...reads, ...writes].filter((name) => !locals.includes(name)),
    }));
  });
}
