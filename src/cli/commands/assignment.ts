import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { cautionsOn } from '../../assignments/own/cautions.ts';
import { readFolder, textsIn, type Folder } from '../../assignments/own/folder/folder.ts';
import { writeHandout } from '../../assignments/own/handout.ts';
import type { Runner } from '../../assignments/own/judging/runner.ts';
import { casesIn } from '../../assignments/own/key.ts';
import { CODE_LANGUAGES, FIRST_LANGUAGE } from '../../assignments/own/languages/index.ts';
import { rehearsalReport, rehearse } from '../../assignments/own/rehearsal.ts';
import { tryEdits } from '../../assignments/own/rehearsing/edits.ts';
import { RaadlabError } from '../../errors/error.ts';
import { oneFile } from '../../formats/one-file.ts';
import { PATIENCE_MS } from '../../grading/judge-all.ts';
import { requireChoice } from '../../limits.ts';
import { refuseExisting, requireWritable, writeFiles } from '../../node/files.ts';
import { handInAt } from '../../node/hand-ins.ts';
import { NODE_RUNTIMES } from '../../node/runtimes.ts';
import { isHtml, readSiteFile } from '../../node/site.ts';
import { closing } from '../../remote/remote.ts';
import { forceFlag, jsonFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { withProgress } from '../progress.ts';
import type { Session } from '../session.ts';
import { cautionLines, editLines, rehearsalLines } from '../views/rehearsal.ts';
import { assignmentText } from '../words/assignment.ts';
import { cliText } from '../words/frame.ts';

const LANGUAGE_NAMES = CODE_LANGUAGES.map(({ name }) => name);

interface Options {
  readonly language?: string;
  readonly force?: boolean;
  readonly json?: boolean;
  readonly program?: boolean;
  readonly edits?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { about, flags, folder } = assignmentText[language];
  introduce(command, language, about.assignment, `new ${folder}`).helpCommand(
    `help ${cliText[language].command}`,
    cliText[language].flags.help,
  );
  command
    .command('new')
    .description(about.new)
    .argument('<dir>', flags.newFolder)
    .option('--language <name>', flags.language(LANGUAGE_NAMES))
    .option('--program', flags.program)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action((path: string, options: Options) => start(session, path, options));
  command
    .command('test')
    .description(about.test)
    .argument('<dir>', flags.folder)
    .option('--edits', flags.edits)
    .addOption(jsonFlag(language))
    .action((path: string, options: Options) => test(session, path, options));
  command
    .command('handout')
    .description(about.handout)
    .argument('<dir>', flags.folder)
    .requiredOption('--out <file>', flags.out)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action((path: string, options: Options & { out: string }) => handOut(session, path, options));
}

function start(session: Session, path: string, options: Options): void {
  const { language = FIRST_LANGUAGE.name, program, force, json } = options;
  const name = requireChoice('--language', language, LANGUAGE_NAMES);
  const code = CODE_LANGUAGES.find((one) => one.name === name) ?? FIRST_LANGUAGE;
  // Even `--force` would leave that model there, beside cases in another language.
  for (const { files, runtime } of CODE_LANGUAGES.filter((one) => one !== code)) {
    const model = join(path, files.model);
    if (existsSync(model))
      throw new RaadlabError('other-language', { path: model, language: runtime.name });
  }
  const example = Object.entries(code[program ? 'programExample' : 'example'][session.language]);
  const files = writeFiles(
    path,
    example.map(([name, content]) => ({ name, content })),
    force,
  );
  if (json) session.printJson({ files });
  else session.say(assignmentText[session.language].started(path, code.files.model));
}

async function test(session: Session, path: string, { edits, json }: Options): Promise<void> {
  const folder = await folderAt(path);
  const { report, edited } = await running(session, folder, async (runner, progress) => {
    if (edits && !runner.editsOf)
      throw new RaadlabError('no-edits', { language: folder.language.runtime.name });
    const rehearsal = await rehearse(folder, runner, edits ? undefined : progress);
    return {
      report: rehearsalReport(rehearsal, session.language),
      edited: edits ? await tryEdits(rehearsal, runner, progress) : undefined,
    };
  });
  if (json) session.printJson({ ...report, ...edited });
  else
    session.say(
      ...rehearsalLines(session, report),
      ...(edited ? editLines(session, edited, folder.language.files.model) : []),
    );
}

async function handOut(
  session: Session,
  path: string,
  { out, force, json }: Options & { out: string },
): Promise<void> {
  const folder = await folderAt(path);
  const { runtime } = folder.language;
  if (isHtml(out) && !runtime.runsInBrowser)
    throw new RaadlabError('not-as-one-file', { runtime: runtime.name });
  const [place, name] = [dirname(out), basename(out)];
  if (!force) refuseExisting(place, [name]);
  requireWritable(place, [name]);
  const handout = await running(session, folder, async (runner, report) =>
    writeHandout(await rehearse(folder, runner), runner, report),
  );
  const content = isHtml(out)
    ? await oneFile(readSiteFile, { kind: 'assignment', title: folder.title, handout })
    : handout;
  const [file] = writeFiles(place, [{ name, content }], force);
  const hidden = casesIn(folder).filter(({ isHidden }) => isHidden).length;
  const warnings = cautionsOn(folder, session.language);
  if (json) session.printJson({ file, hidden, warnings });
  else
    session.say(
      assignmentText[session.language].handedOut(
        out,
        hidden,
        isHtml(out) ? 'itself' : runtime.runsInBrowser ? 'page' : 'terminal',
      ),
      ...cautionLines(session, warnings),
    );
}

async function folderAt(path: string): Promise<Folder> {
  const given = await handInAt(path);
  if (given.kind === 'file') throw new RaadlabError('not-a-folder', { name: path });
  return readFolder(await textsIn(given));
}

function running<Result>(
  session: Session,
  { language }: Folder,
  job: (runner: Runner, report: (share: number) => void) => Promise<Result>,
): Promise<Result> {
  return closing(language.start(NODE_RUNTIMES), session.signal, (engine) =>
    withProgress(session, (report) => job(engine.runner(PATIENCE_MS.alone), report)),
  );
}
