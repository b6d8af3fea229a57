export const EXIT = { done: 0, faults: 1, badInput: 2, bug: 70, interrupted: 130 } as const;

/** Bad usage that only the command line can have. Its message is already in the user's language. */
export class UsageError extends Error {}
