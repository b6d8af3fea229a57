import type { Command } from 'commander';
import { DRIVER } from '../../assignments/higher-lower/assignment.ts';
import { dodonaExercise, dodonaText } from '../../assignments/higher-lower/dodona/exercise.ts';
import { writeFiles } from '../../node/files.ts';
import { pythonSources } from '../../node/python.ts';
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
  const text = dodonaText[language];
  introduce(command, language, text.about, '--out hoger-lager')
    .requiredOption('--out <dir>', text.out)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action(({ out, force, json }: Options) => {
      const files = writeFiles(
        out,
        dodonaExercise(pythonSources(DRIVER)['model.py'] ?? '', language),
        force,
      );
      if (json) session.printJson({ files });
      else session.say(text.written(out));
    });
}
