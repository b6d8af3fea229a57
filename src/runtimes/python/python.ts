/** A fenced-off Python with the harness in it. The command line and the browser each bring one. */
export interface Python {
  /** Such as "3.14.2". */
  version(): Promise<string>;
  /** Makes the next request meet an interpreter that no submission has touched. */
  reset(): void;
  /**
   * After a failure, too, the next request meets a fresh interpreter. With `onBeat`, the time
   * limit starts anew at every beat.
   */
  request(request: object, limitMs: number, onBeat?: (beat: Beat) => void): Promise<Reply>;
}

/** A simulation's sign of life: the guess that it is about to ask for. */
export interface Beat {
  readonly game: number;
  readonly turn: number;
}

export type Reply =
  | { readonly answer: unknown; readonly elapsedMs: number }
  | { readonly failure: 'timeout' | 'died'; readonly elapsedMs: number };
