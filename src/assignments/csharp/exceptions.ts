// What an exception of .NET means. One type can have several causes, which its message tells apart.

export interface Thrown {
  /** The name of its type, such as FormatException. */
  readonly error: string;
  readonly message: string;
  /** Whether a `throw` in the work made it. */
  readonly isOwn?: boolean;
}

/** A group in the pattern is the value at fault. */
const CAUSES = [
  ['null', 'NullReferenceException', /^Object reference/],
  ['null', 'ArgumentNullException', /^Value cannot be null/],
  ['array-index', 'IndexOutOfRangeException', /^Index was outside/],
  ['list-index', 'ArgumentOutOfRangeException', /^Index (?:was out of range|must be within)/],
  ['text-index', 'ArgumentOutOfRangeException', /(?:within the|length of) string/],
  ['draw-bounds', 'ArgumentOutOfRangeException', /Parameter 'm(?:in|ax)Value'/],
  ['empty-number', 'FormatException', /^The input string '\s*'/],
  ['no-number', 'FormatException', /^The input string '(.*)' was not/s],
  ['no-char', 'FormatException', /exactly one character/],
  ['no-bool', 'FormatException', /^String '(.*)' was not recognized as a valid Boolean/s],
  ['placeholder', 'FormatException', /^Index \(zero based\)/],
  ['zero-division', 'DivideByZeroException', /^Attempted/],
  ['too-large', 'OverflowException', /^Value was either too large/],
  ['array-length', 'OverflowException', /^Arithmetic operation/],
  ['unknown-key', 'KeyNotFoundException', /^The given key '(.*)' was not/s],
  ['same-key', 'ArgumentException', /same key has already been added\. Key: (.*)/s],
  ['changed-in-loop', 'InvalidOperationException', /^Collection was modified/],
  ['no-items', 'InvalidOperationException', /^Sequence contains no elements|^\w+ empty/],
  ['cast', 'InvalidCastException', /^Unable to cast/],
  ['not-written', 'NotImplementedException', /^/],
  ['recursion', 'StackOverflowException', /^/],
] as const;

export interface CrashMistake {
  readonly kind: (typeof CAUSES)[number][0] | 'thrown';
  readonly value: string;
}

export function crashMistakeOf({ error, message, isOwn }: Thrown): CrashMistake | undefined {
  if (isOwn && error !== 'NotImplementedException') return { kind: 'thrown', value: '' };
  for (const [kind, type, pattern] of CAUSES) {
    const found = type === error && pattern.exec(message);
    if (found) return { kind, value: found[1] ?? '' };
  }
  return undefined;
}
