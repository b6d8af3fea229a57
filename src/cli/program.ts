import { Command, type CommanderError } from 'commander';
import { LANGUAGES } from '../i18n/language.ts';
import { requireChoice } from '../limits.ts';
import { UsageError } from './exit.ts';
import { translatedHelp } from './help.ts';
import type { Session } from './session.ts';
import { describeUsageError } from './usage-errors.ts';
import { VERSION } from './version.ts';
import { cliText } from './words/frame.ts';

interface CommandModule {
  /** Gives `command` its description, flags and action. */
  define(command: Command, session: Session): void;
}

const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  compare: () => import('./commands/compare.ts'),
  play: () => import('./commands/play.ts'),
  exam: () => import('./commands/exam.ts'),
  worksheet: () => import('./commands/worksheet.ts'),
  houses: () => import('./commands/houses.ts'),
  debrief: () => import('./commands/debrief.ts'),
  analyse: () => import('./commands/analyse.ts'),
  solve: () => import('./commands/solve.ts'),
  check: () => import('./commands/check.ts'),
  assignment: () => import('./commands/assignment.ts'),
  'house-exam': () => import('./commands/house-exam.ts'),
  dodona: () => import('./commands/dodona.ts'),
  referee: () => import('./commands/referee.ts'),
  site: () => import('./commands/site.ts'),
  serve: () => import('./commands/serve.ts'),
};

export async function createProgram(args: readonly string[], session: Session): Promise<Command> {
  const text = cliText[session.language];
  const program = new Command('raadlab')
    .description(text.about)
    .option('--lang <nl|en>', text.flags.lang, (value) => requireChoice('--lang', value, LANGUAGES))
    .version(VERSION, '-V, --version', text.flags.version)
    .helpOption('-h, --help', text.flags.help)
    .helpCommand(`help ${text.command}`, text.flags.help)
    .configureHelp(translatedHelp(session.language))
    .configureOutput({
      writeOut: (help) => session.print(help),
      // Commander's own errors are English; `refuse` words them anew.
      writeErr: () => undefined,
    })
    .hook('preAction', (_, command) => {
      const { json, csv } = command.opts<{ json?: boolean; csv?: boolean }>();
      session.dataOnly = json === true || csv === true;
    });
  program.exitOverride(refuse(program, session));

  // Loading code is most of a short run's time, so only the overview loads every command.
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === args[0]);
  for (const [name, load] of named.length > 0 ? named : all) {
    const command = program.command(name);
    (await load()).define(command, session);
    for (const one of [command, ...command.commands]) one.exitOverride(refuse(one, session));
  }
  return program;
}

function refuse(command: Command, session: Session): (error: CommanderError) => never {
  return (error) => {
    if (error.exitCode === 0) throw error;
    throw new UsageError(describeUsageError(error, command, session.language));
  };
}
