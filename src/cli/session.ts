import type { Readable, Writable } from 'node:stream';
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

  constructor(
    readonly terminal: Terminal,
    readonly language: Language,
  ) {}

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
}

/** Users' text on one line, without the control codes that could steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(/\p{Cc}/gu, '\uFFFD');
}
