// The one way to run work elsewhere: in a child process, a thread or a web worker.

import { problemOf, RaadlabError, type Problem } from '../errors/error.ts';

/** What the other side can do, by name. Inputs, progress and results are plain data. */
export type Service<Progress> = Readonly<
  Record<string, (input: never, report: (progress: Progress) => void) => unknown>
>;

export interface Order {
  readonly name: string;
  readonly input: unknown;
}

export type News<Progress> =
  | { readonly progress: Progress }
  | { readonly result: unknown }
  | { readonly problem: Problem }
  | { readonly died: string };

/** This side's end of the connection. */
export interface Line {
  send(order: Order): void;
  /** Stops the other side, whatever it is doing. */
  end(): void;
}

export type Connect<Progress> = (hear: (news: News<Progress>) => void) => Line;

const LONGEST_REASON = 500;

/** The other side's end: a listener that carries out each order, and tells how it goes. */
export function serve<Progress>(
  service: Service<Progress>,
  tell: (news: News<Progress>) => void,
): (order: Order) => void {
  async function carryOut({ name, input }: Order): Promise<News<Progress>> {
    try {
      return { result: await service[name]?.(input as never, (progress) => tell({ progress })) };
    } catch (error) {
      return error instanceof RaadlabError
        ? { problem: problemOf(error) }
        : { died: String(error).slice(-LONGEST_REASON) };
    }
  }
  return (order) => void carryOut(order).then(tell);
}
