import type { Command } from 'commander';
import { worksheets } from '../../exam/documents/worksheets.ts';
import { worksheetText } from '../../exam/words/worksheet.ts';
import { LIMITS } from '../../limits.ts';
import { writeFiles } from '../../node/files.ts';
import { forceFlag, jsonFlag, seedFlag, wholeFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';

interface Options {
  readonly versions: number;
  readonly out: string;
  readonly force?: boolean;
  readonly seed: bigint;
  readonly json?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const text = worksheetText[language];
  introduce(command, language, text.about, '--versions 4 --seed 50 --out 4b')
    .addOption(wholeFlag('--versions', text.flags.versions, LIMITS.versions, 2))
    .requiredOption('--out <dir>', text.flags.out)
    .addOption(forceFlag(language))
    .addOption(seedFlag(language))
    .addOption(jsonFlag(language))
    .action(({ versions, out, force, seed, json }: Options) => {
      const pages = worksheets(seed, versions, language).flatMap(({ sheet, key }) => [sheet, key]);
      const files = writeFiles(out, pages, force);
      if (json) session.printJson({ files, seed: String(seed) });
      else session.say(text.written(versions, out, seed));
    });
}
