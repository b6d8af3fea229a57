import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { filesOf, FORMATS, type Format } from '../../exam/documents/worksheets.ts';
import { requireOwnNumbers, type ExamTask } from '../../exam/exam.ts';
import { versionsIn, type PrintedSet } from '../../exam/sets/printed-set.ts';
import { isSameSet, openSet, saveSet } from '../../exam/sets/saved-set.ts';
import { freshSetCode, parseSetSeed, type SetSeed } from '../../exam/sets/set-code.ts';
import { describeSet, worksheetText } from '../../exam/words/worksheet.ts';
import { LIMITS, requireChoice } from '../../limits.ts';
import { readBytes, refuseExisting, writeFiles } from '../../node/files.ts';
import { addTaskFlags } from '../exam/task-flags.ts';
import { UsageError } from '../exit.ts';
import { forceFlag, jsonFlag, wholeFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';
import { paragraph } from '../views/paragraph.ts';

interface Options extends Partial<ExamTask> {
  readonly versions?: number;
  readonly out: string;
  readonly format: Format;
  readonly seed?: SetSeed;
  readonly new?: boolean;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** With this a folder remembers its set, so that a second run gives the keys of the same sheets. */
const SET_FILE = 'set.json';
const DEFAULT_COUNT = 2;

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { about, flags } = worksheetText[language];
  const format = (typed: string): Format => requireChoice('--format', typed, FORMATS);
  introduce(command, language, about, '--versions 30 --format docx --out 4b')
    .addOption(wholeFlag('--versions', flags.versions(DEFAULT_COUNT), LIMITS.versions))
    .requiredOption('--out <dir>', flags.out)
    .option('--format <html|docx>', flags.format, format, 'html')
    .option('--seed <code>', flags.seed, (typed) => parseSetSeed('--seed', typed))
    .addOption(new Option('--new', flags.new).conflicts('seed'));
  addTaskFlags(command, language)
    .addOption(forceFlag(language))
    .addOption(jsonFlag(language))
    .action((options: Options) => worksheet(session, options));
}

async function worksheet(session: Session, options: Options): Promise<void> {
  const { language } = session;
  const text = worksheetText[language];
  const { out, force } = options;
  const saved = savedIn(out);
  const earlier = options.seed === undefined && !options.new ? saved : undefined;
  const set: PrintedSet = {
    seed: options.seed ?? earlier?.seed ?? freshSetCode(),
    count: options.versions ?? earlier?.count ?? DEFAULT_COUNT,
    own: requireOwnNumbers({ ...earlier?.own, ...options }, '--'),
  };
  if (!force && !saved) refuseExisting(out, [SET_FILE]);
  if (!force && saved && !isSameSet(saved, set))
    throw new UsageError(text.otherSet(out, describeSet(saved, language)));

  const sheets = await filesOf(set, language, options.format);
  const names = sheets.map(({ name }) => name);
  if (!force) refuseExisting(out, names);
  const setFile = { name: SET_FILE, content: `${saveSet(set)}\n` };
  const files = writeFiles(out, [...sheets, setFile], true).slice(0, -1);
  if (options.json) {
    session.printJson(report(set, files));
    return;
  }
  const lines = [
    text.written(set.count, out, describeSet(set, language)),
    earlier && isSameSet(earlier, set) ? text.sameSet : text.keepSecret,
    ...(typeof set.seed === 'string' ? [] : [text.numbered]),
    text.next[options.format],
  ];
  session.say(...lines.map((line) => paragraph(session, line)));
}

/** Programs take `files` as pairs of a sheet and its key, so the table of answers stands apart. */
function report(set: PrintedSet, files: readonly string[]): object {
  const versions = versionsIn(set);
  return {
    files: files.slice(0, -1),
    answerTable: files.at(-1),
    seed: String(set.seed),
    versions: versions.map(({ answers }) => {
      const { task, easyCount, turnCounts, formulaBound, worstCase } = answers;
      return { task, easyCount, turnCounts, formulaBound, worstCase };
    }),
    marks: versions.map(({ mark }) => mark),
  };
}

function savedIn(folder: string): PrintedSet | undefined {
  const path = join(folder, SET_FILE);
  return existsSync(path)
    ? openSet(new TextDecoder().decode(readBytes(path, LIMITS.sourceBytes)))
    : undefined;
}
