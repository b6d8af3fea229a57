// What the judges of the three named methods share.

import { cannotObserve, type Loaded, type Script } from '../../../runtimes/csharp/csharp.ts';
import type { Method, Observation, Value } from '../../../runtimes/csharp/observed.ts';
import { eventsOf } from '../../../runtimes/csharp/observed.ts';
import type { Place } from '../../../runtimes/source.ts';
import { following, mishapOf, type ExamFinding, type Replay, type Ruling } from '../findings.ts';
import { printedIn } from '../reading/screen.ts';

export interface MethodRuling extends Ruling {
  /** Whether the other parts are to run beside the model solution's method. */
  readonly needsStandIn?: boolean;
}

const LONGEST_OUTPUT = 300;

/**
 * A faulty method gives way, unless the rest of the program may count on what else it does. Then it
 * stays, and the other parts are held to what it returns.
 */
export function mayGiveWay(calls: readonly Observation[]): boolean {
  const isBroken = ({ ending }: Observation): boolean =>
    !['done', 'unanswered'].includes(ending.kind);
  const doesMore = ({ changesState, events, ending }: Observation): boolean =>
    changesState || ending.kind === 'unanswered' || eventsOf(events, 'print').length > 0;
  return calls.some(isBroken) || !calls.some(doesMore);
}

/** For a method that cannot be called, since the program goes wrong while it makes what that needs. */
export async function outOfReach(program: Loaded, leadIn: Script): Promise<ExamFinding> {
  const mishap = mishapOf(await program.run(leadIn));
  if (!mishap) throw cannotObserve();
  return following(mishap);
}

export function callReplay(
  { declared }: Method,
  args: readonly Value[],
  { events, ending, value }: Observation,
  expected?: number,
): Replay {
  return {
    kind: 'call',
    method: declared,
    args,
    printed: printedIn(events).slice(0, LONGEST_OUTPUT),
    ...(ending.kind === 'done' && { got: value }),
    ...(expected !== undefined && { expected }),
  };
}

/** The `return` that gave the result. */
export function returnOf({ events }: Observation, method: Method): Place {
  return eventsOf(events, 'return').at(-1)?.place ?? method.place;
}

export function isNear(value: Value, expected: number, margin: number): boolean {
  return typeof value === 'number' && Math.abs(value - expected) <= margin;
}
