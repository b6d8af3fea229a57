import type { Readable, Writable } from 'node:stream';
import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import picocolors from 'picocolors';
import type { Language } from '../i18n/language.ts';
import { EXIT } from './exit.ts';

export type Output = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** The outside world of one run. Tests bring their own. */
export interface Terminal {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Aborted by Ctrl-C. */
  readonly interrupt: AbortController;
}

export type Colours = ReturnType<typeof picocolors.createColors>;

/** One run of one command: its language, where its words go, and how it ends. */
export class Session {
  exitCode: number = EXIT.done;
  /** Whether stdout is kept for one JSON or CSV document. */
  dataOnly = false;
  /** Whether the command stops when its output fails. Others finish their work unheard. */
  needsReader = false;
  stoppedUnheard = false;
  #stdoutFailure: string | undefined;

  constructor(
    readonly terminal: Terminal,
    readonly language: Language,
  ) {
    terminal.stdout.on('error', (error: NodeJS.ErrnoException) => {
      this.#stdoutFailure ??= error.code ?? error.message;
      this.#stopIfUnheard();
    });
    terminal.stderr.on('error', () => this.#stopIfUnheard());
  }

  /** Where words for people go. */
  get screen(): Output {
    return this.dataOnly ? this.terminal.stderr : this.terminal.stdout;
  }

  get colours(): Colours {
    const { NO_COLOR, TERM } = this.terminal.env;
    return picocolors.createColors(this.screen.isTTY === true && !NO_COLOR && TERM !== 'dumb');
  }

  get signal(): AbortSignal {
    return this.terminal.interrupt.signal;
  }

  say(...lines: readonly string[]): void {
    this.screen.write(lines.map((line) => `${line}\n`).join(''));
  }

  complain(line: string): void {
    this.terminal.stderr.write(`${printable(line)}\n`);
  }

  print(document: string): void {
    this.terminal.stdout.write(document);
  }

  printJson(document: object): void {
    this.print(`${JSON.stringify(document, null, 2)}\n`);
  }

  /** Waits until all is written, and gives the system's code if stdout refused any of it. */
  async stdoutFailure(): Promise<string | undefined> {
    const { stdout } = this.terminal;
    if (stdout.writable && stdout.writableLength > 0)
      await new Promise((resolve) => stdout.write('', resolve));
    // A stream reports its error after the write has returned.
    await nextTurnOfLoop();
    return this.#stdoutFailure;
  }

  #stopIfUnheard(): void {
    if (!this.needsReader || this.signal.aborted) return;
    this.stoppedUnheard = true;
    this.terminal.interrupt.abort();
  }
}

/** Users' text on one line, without the control codes that could steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(/\p{Cc}/gu, '\uFFFD');
}
