import { MESSAGES } from './messages.ts';

export type ErrorCode = keyof typeof MESSAGES;
type ValuesOf<Message> = Message extends (values: infer Values) => string ? Values : never;
export type ErrorValues = { [Code in ErrorCode]: ValuesOf<(typeof MESSAGES)[Code]> };
export type ErrorMessages = { [Code in ErrorCode]: (values: ErrorValues[Code]) => string };

/** What went wrong, as plain data: it survives JSON and workers, and can be said in any language. */
export interface Problem<Code extends ErrorCode = ErrorCode> {
  readonly code: Code;
  readonly values: ErrorValues[Code];
}

export function wordProblem<Code extends ErrorCode>(
  problem: Problem<Code>,
  messages: ErrorMessages = MESSAGES,
): string {
  return messages[problem.code](problem.values);
}

/** Bad input or a misbehaving player; never a bug in Raadlab. */
export class RaadlabError<Code extends ErrorCode = ErrorCode> extends Error {
  override readonly name = 'RaadlabError';

  constructor(
    readonly code: Code,
    readonly values: ErrorValues[Code],
    options?: ErrorOptions,
  ) {
    super(wordProblem({ code, values }), options);
  }
}

/** The problem behind a caught error. Any other error is a bug, and is thrown on. */
export function problemOf(error: unknown): Problem {
  if (!(error instanceof RaadlabError)) throw error;
  const { code, values } = error as RaadlabError;
  return { code, values };
}
