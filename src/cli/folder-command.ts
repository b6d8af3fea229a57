import type { Command } from 'commander';
import type { NamedText } from '../formats/html.ts';
import { writeFiles } from '../node/files.ts';
import { forceFlag, jsonFlag } from './flags.ts';
import { introduce } from './help.ts';
import type { Session } from './session.ts';

interface Folder {
  readonly text: {
    readonly about: string;
    readonly out: string;
    readonly written: (folder: string) => string;
  };
  /** The folder's name in the help. */
  readonly example: string;
  readonly contents: () => NamedText[];
}

interface Options {
  readonly out: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** A command that only writes ready-made files to `--out`. */
export function defineFolderCommand(
  command: Command,
  session: Session,
  { text, example, contents }: Folder,
): void {
  const { language } = session;
  introduce(command, language, text.about, `--out ${example}`)
    .requiredOption('--out <dir>', text.out)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action(({ out, force, json }: Options) => {
      const files = writeFiles(out, contents(), force);
      if (json) session.printJson({ files });
      else session.say(text.written(out));
    });
}
