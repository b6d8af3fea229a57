import type { Command } from 'commander';
import { MODEL } from '../../assignments/houses/assignment.ts';
import { examFiles, examText } from '../../assignments/houses/exam-files.ts';
import { csharpSource } from '../../node/csharp.ts';
import { writeFiles } from '../../node/files.ts';
import { forceFlag, jsonFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';

interface Options {
  readonly out: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const text = examText[language];
  introduce(command, language, text.about, '--out huizen')
    .requiredOption('--out <dir>', text.out)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action(({ out, force, json }: Options) => {
      const files = writeFiles(out, examFiles(csharpSource(MODEL), language), force);
      if (json) session.printJson({ files });
      else session.say(text.written(out));
    });
}
