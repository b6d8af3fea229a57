import type { Language } from '../i18n/language.ts';
import { MESSAGES } from './messages.ts';

type Messages = typeof MESSAGES.en;
export type ErrorCode = keyof Messages;
type ValuesOf<Message> = Message extends (values: infer Values) => string ? Values : never;
export type ErrorValues = { [Code in ErrorCode]: ValuesOf<Messages[Code]> };
type ErrorMessages = { [Code in ErrorCode]: (values: ErrorValues[Code]) => string };

/** What went wrong, as plain data: it survives JSON and workers, and can be said in any language. */
export type Problem<Code extends ErrorCode = ErrorCode> = {
  [Each in Code]: { readonly code: Each; readonly values: ErrorValues[Each] };
}[Code];

/** A problem, or a `RaadlabError`, as one line for a user. */
export function describeProblem<Code extends ErrorCode>(
  problem: { readonly code: Code; readonly values: ErrorValues[Code] },
  language: Language,
): string {
  const messages: ErrorMessages = MESSAGES[language];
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
    super(describeProblem({ code, values }, 'en'), options);
  }
}

/** The problem behind a caught error. Any other error is a bug, and is thrown on. */
export function problemOf(error: unknown): Problem {
  if (!(error instanceof RaadlabError)) throw error;
  const { code, values } = error as RaadlabError;
  return { code, values } as Problem;
}
