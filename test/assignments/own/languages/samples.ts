// The small assignment of the contract suite. Each language writes it out in a file beside this one.

/** A program, and the line of it that a fault should point at. */
type Pointed = readonly [source: string, line: number];

export interface Samples {
  /** Throws a die, draws a number from 0 up to 1, and prints a name that it asks for after "Hello ". */
  readonly model: string;
  /** The case that calls each of the three. */
  readonly cases: { readonly die: string; readonly spin: string; readonly greet: string };
  /** The names that those cases need. */
  readonly names: readonly [string, string, string];
  /** The model in other words, with other draws. */
  readonly right: string;
  /** Gives 1 to 6 with a 1 twice in seven times, the square of the number, and "Hi ". */
  readonly wrong: string;
  /** The model, with a die that divides by zero. */
  readonly crashing: Pointed;
  /** The model, with a die that loops without drawing. */
  readonly endless: Pointed;
  readonly unreadable: Pointed;
  /** All three, with nothing in them. */
  readonly starter: string;
}
