import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { describeProblem, problemOf } from '../errors/error.ts';
import { UsageError } from './exit.ts';
import { printable, type Session } from './session.ts';

/** Thrown by a question's `read`, to explain a wrong answer and have it asked again. */
export class WrongAnswer extends Error {}

export interface Question<Value> {
  readonly prompt: string;
  /** Throws a `WrongAnswer` or a `RaadlabError` for a line that will not do. */
  readonly read: (line: string) => Value;
  readonly hidden?: boolean;
}

export type Ask = <Value>(question: Question<Value>) => Promise<Value>;

/**
 * Runs `talk` with a way to ask questions, the same from a keyboard as from a pipe.
 * Where the input ends too early, a question throws a `UsageError` that says `inputEnded`.
 */
export async function withDialogue<Result>(
  session: Session,
  inputEnded: string,
  talk: (ask: Ask) => Promise<Result>,
): Promise<Result> {
  const lines = openLines(session);
  try {
    return await talk(async ({ prompt, read, hidden = false }) => {
      for (;;) {
        const line = await lines.next(prompt, hidden);
        session.signal.throwIfAborted();
        if (line === undefined) throw new UsageError(inputEnded);
        try {
          return read(line);
        } catch (error) {
          const why =
            error instanceof WrongAnswer
              ? error.message
              : describeProblem(problemOf(error), session.language);
          session.say(session.colours.yellow(printable(why)));
        }
      }
    });
  } finally {
    lines.close();
  }
}

interface Lines {
  next(prompt: string, hidden: boolean): Promise<string | undefined>;
  close(): void;
}

function openLines(session: Session): Lines {
  const { stdin, stderr, interrupt } = session.terminal;
  const keyboard = stdin.isTTY === true;
  const screen = keyboard && !session.screen.isTTY ? stderr : session.screen;
  let muted = false;
  let closed = false;
  const echo = new Writable({
    write(chunk: Buffer, _, done) {
      if (!muted) screen.write(chunk);
      done();
    },
  });
  const reader = createInterface({
    input: stdin,
    output: Object.assign(echo, { columns: screen.columns }),
    terminal: keyboard,
    // With a history, the up arrow would show the guesser a hidden secret.
    historySize: 0,
    crlfDelay: Infinity,
    signal: session.signal,
  });
  reader.on('SIGINT', () => interrupt.abort()).on('close', () => (closed = true));
  // An iterator keeps the lines that a pipe sends before they are asked for; `question` loses them.
  const iterator = reader[Symbol.asyncIterator]();

  return {
    async next(prompt, hidden) {
      reader.setPrompt(prompt);
      if (closed) screen.write(prompt);
      else reader.prompt();
      muted = hidden;
      const step = await iterator.next();
      muted = false;
      const line = step.done ? undefined : step.value;
      if (hidden || line === undefined) screen.write('\n');
      else if (!keyboard) screen.write(`${printable(line)}\n`);
      return line;
    },
    close: () => reader.close(),
  };
}
