import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import { oneFile } from '../../formats/one-file.ts';
import { writeFiles } from '../../node/files.ts';
import { isHtml, readSiteFile, siteFiles } from '../../node/site.ts';
import { forceFlag, jsonFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';
import { siteText } from '../words/site.ts';

interface Options {
  readonly out: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const text = siteText[language];
  introduce(command, language, text.about, '--out raadlab.html')
    .requiredOption('--out <path>', text.out)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action(async ({ out, force, json }: Options) => {
      const files = isHtml(out)
        ? writeFiles(
            dirname(out),
            [{ name: basename(out), content: await oneFile(readSiteFile) }],
            force,
          )
        : writeFiles(out, siteFiles(), force);
      if (json) session.printJson({ files });
      else session.say(isHtml(out) ? text.inFile(out) : text.inFolder(out));
    });
}
