import { worthOf, type Value } from '../../../runtimes/python/observed.ts';
import {
  having,
  innermost,
  lineAt,
  type Line,
  type Outline,
} from '../../../runtimes/python/outline.ts';
import { isSamePlace } from '../../../runtimes/source.ts';
import { at, pastTheEnd, type Better, type Evidence } from './evidence.ts';

export async function diagnoseGame(evidence: Evidence): Promise<Better> {
  const {
    finding: { symptom, place },
    observer,
    made,
    last,
  } = evidence;
  if (!place) return undefined;
  const seenAt = lineAt(observer.outline, place);
  const before = last.slice(
    0,
    last.findLastIndex((line) => isSamePlace(line.place, place)),
  );

  switch (symptom.kind) {
    case 'secret-range':
      return pastTheEnd(symptom.draw, symptom.range, [...made, ...last]);
    case 'bounds-told':
      return having('adds-one')(seenAt) ? { cause: { kind: 'bound-past-end' } } : undefined;
    case 'hint-sign':
      return at(comparisonBehind(seenAt, before, observer.outline));
    case 'hint-value':
      return at(sourceOf(seenAt, before).at(-1));
    case 'game-flow': {
      const loop = symptom.due ? undefined : innermost(observer.outline.loops, place);
      return loop && having('compares')(lineAt(observer.outline, loop.place))
        ? { place: loop.place }
        : undefined;
    }
    case 'turn-count':
      return isOffByOne(symptom.result, symptom.turns)
        ? at(sourceOfCount(seenAt, before, symptom.turns))
        : undefined;
    case 'turn-limit': {
      const { asked, limit, result } = symptom;
      if (asked === limit)
        return isOffByOne(result, limit) ? at(sourceOfCount(seenAt, before, limit)) : undefined;
      const limits = await observer.limitNames();
      const test = last.find(
        (line) => having('tests')(line) && line.reads.some((name) => limits.includes(name)),
      );
      return at(test ?? last.find((line) => isLoopHead(line, observer.outline)));
    }
    default:
      return undefined;
  }
}

/** A line that only hands a variable on is right: the fault lies where that variable was set. */
function sourceOf(line: Line, trail: readonly Line[]): Line[] {
  if (having('computes', 'compares', 'has-number')(line)) return [];
  return trail.filter(
    ({ writes, place }) =>
      !isSamePlace(place, line.place) && writes.some((name) => line.reads.includes(name)),
  );
}

/** Two hints that are swapped are mended in one place: where guess and secret are compared. */
function comparisonBehind(call: Line, before: readonly Line[], outline: Outline): Line | undefined {
  const [source = call] = sourceOf(call, before).slice(-1);
  if (having('compares', 'computes')(source)) return source;
  const upToSource = before.slice(0, source === call ? undefined : before.lastIndexOf(source));
  return upToSource.findLast((line) => having('compares')(line) && !isLoopHead(line, outline));
}

function isLoopHead({ place }: Line, { loops }: Outline): boolean {
  return loops.some((loop) => isSamePlace(loop.place, place));
}

function isOffByOne(result: Value | undefined, turns: number): boolean {
  return Math.abs((worthOf(result) ?? NaN) - turns) === 1;
}

/** A count that is off in a game of one turn starts wrongly. Otherwise it goes up wrongly, or not at all. */
function sourceOfCount(result: Line, trail: readonly Line[], turns: number): Line | undefined {
  const [start, ...steps] = sourceOf(result, trail);
  return turns === 1 ? start : steps.at(-1);
}
