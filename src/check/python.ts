/** A fenced-off Python with the harness in it. The command line and the browser each bring one. */
export interface Python {
  /** Such as "3.14.2". */
  version(): Promise<string>;
  /** Makes the next request meet an interpreter that no submission has touched. */
  reset(): void;
  /** After a failure, too, the next request meets a fresh interpreter. */
  request(request: object, limitMs: number): Promise<Reply>;
}

export type Reply =
  | { readonly answer: unknown; readonly elapsedMs: number }
  | { readonly failure: 'timeout' | 'died'; readonly elapsedMs: number };
