import { CommanderError } from 'commander';
import { describeProblem, problemOf, RaadlabError } from '../errors/error.ts';
import { languageOf, LANGUAGES, type Language } from '../i18n/language.ts';
import { EXIT, UsageError } from './exit.ts';
import { createProgram } from './program.ts';
import { Session, type Terminal } from './session.ts';
import { cliText } from './words/frame.ts';

/** These go on until someone ends them, so they must not outlive their reader. */
const OPEN_ENDED = ['play', 'houses', 'serve'];
/** A reader that has seen enough, such as `head`, is no error. */
const READER_GONE = ['EPIPE', 'ECONNRESET'];
const DISK_FULL = ['ENOSPC', 'EDQUOT'];

/** Runs one command line and returns its exit code. It never throws. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const session = new Session(terminal, chosenLanguage(args) ?? systemLanguage(terminal));
  const exitCode = await runCommand(args, session);
  const failure = await session.stdoutFailure();
  if (failure === undefined || READER_GONE.includes(failure)) return exitCode;
  const text = cliText[session.language];
  session.complain(DISK_FULL.includes(failure) ? text.diskFull(failure) : text.outputLost(failure));
  return Math.max(exitCode, EXIT.badInput);
}

async function runCommand(args: readonly string[], session: Session): Promise<number> {
  try {
    const program = await createProgram(args, session);
    program.hook('preAction', (_, command) => {
      session.needsReader = OPEN_ENDED.includes(command.name());
    });
    await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
    return session.exitCode;
  } catch (error) {
    return report(error, session);
  }
}

function report(error: unknown, session: Session): number {
  const text = cliText[session.language];
  if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
  if (session.stoppedUnheard) return session.exitCode;
  if (session.signal.aborted) {
    session.complain(text.interrupted);
    return EXIT.interrupted;
  }
  if (error instanceof RaadlabError) {
    session.complain(describeProblem(problemOf(error), session.language));
    return EXIT.badInput;
  }
  if (error instanceof UsageError) {
    session.complain(error.message);
    return EXIT.badInput;
  }
  session.complain(text.bug(String(error)));
  return EXIT.bug;
}

/** Read ahead of the parser, whose own help and errors need the language. */
function chosenLanguage(args: readonly string[]): Language | undefined {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const chosen = own
    .flatMap((arg, index) =>
      own[index - 1] === '--lang' ? arg : (/^--lang=(.*)/.exec(arg)?.[1] ?? []),
    )
    .at(-1);
  return LANGUAGES.find((language) => language === chosen?.trim().toLowerCase());
}

function systemLanguage({ env }: Terminal): Language {
  // An empty variable counts as unset. Windows sets none of them, so there Intl is asked. That is
  // slow, and elsewhere it knows no more than these.
  const locale = [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean);
  const isWindows = process.platform === 'win32';
  return languageOf(locale ?? (isWindows ? Intl.DateTimeFormat().resolvedOptions().locale : 'C'));
}
