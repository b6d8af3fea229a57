import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { debriefing } from '../../debrief/debrief.ts';
import { ANY_CODE } from '../../debrief/kinds.ts';
import { entriesIn, openSource, type Entry, type Source } from '../../debrief/sources.ts';
import {
  debriefRows,
  debriefText,
  describeDoubts,
  describeUnreadable,
} from '../../debrief/words/debrief.ts';
import {
  describeNameless,
  describePassedOver,
  describeSource,
  sourcesText,
} from '../../debrief/words/sources.ts';
import { findCodes } from '../../formats/codes/scan.ts';
import { writeCsv } from '../../formats/csv-out.ts';
import { resemblesCode } from '../../houses/code.ts';
import type { Language } from '../../i18n/language.ts';
import { LIMITS } from '../../limits.ts';
import { readBytes } from '../../node/files.ts';
import { expanded } from '../../node/wildcards.ts';
import { EXIT } from '../exit.ts';
import { csvFlag, jsonFlag, repeatedFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { drive } from '../progress.ts';
import { printable, type Session } from '../session.ts';
import { debriefDocument, showGroup } from '../views/debrief.ts';
import { showHomework } from '../views/homework.ts';

interface Options {
  readonly nameColumn?: readonly string[];
  readonly codeColumn?: readonly string[];
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const text = debriefText[language];
  introduce(command, language, text.about, 'codes.xlsx')
    .argument('<code|file...>', text.input)
    .addOption(repeatedFlag('--name-column <column>', text.nameColumn, String))
    .addOption(repeatedFlag('--code-column <column>', text.codeColumn, String))
    .addOption(jsonFlag(language))
    .addOption(csvFlag(language))
    .action((inputs: string[], options: Options) => run(session, expanded(inputs), options));
}

async function run(session: Session, inputs: readonly string[], options: Options): Promise<void> {
  const { language } = session;
  const choice = { nameColumns: options.nameColumn, codeColumns: options.codeColumn };
  const sources: Source[] = [];
  const problems: string[] = [];
  for (const path of inputs.filter(isPath)) {
    const read = await drive(
      session,
      await openSource(path, readBytes(path, LIMITS.tableBytes), choice, session.signal),
    );
    if (read.length === 0) problems.push(sourcesText[language].empty(path));
    sources.push(...read);
  }
  const entries = [
    ...typedEntries(inputs.filter((input) => !isPath(input))),
    ...entriesIn(sources),
  ];
  const result = await drive(session, debriefing(entries));

  session.say(...sources.map((source) => printable(describeSource(source, language))));
  if (options.json) session.printJson(debriefDocument(result, sources, language));
  else if (options.csv) session.print(writeCsv(debriefRows(result, language), language));
  else {
    const tables = [
      ...result.groups.map((group) => () => showGroup(session, group)),
      ...result.homework.map((group) => () => showHomework(session, group)),
    ];
    for (const [at, show] of tables.entries()) {
      if (at > 0 || sources.length > 0) session.say('');
      show();
    }
  }

  problems.push(...result.unreadable.map((entry) => describeUnreadable(entry, language)));
  const doubts = [
    ...sources.flatMap((source) => askForNames(source, language)),
    ...sources.flatMap((source) => describePassedOver(source, language)),
    ...describeDoubts(result, language),
  ];
  for (const line of [...doubts, ...problems]) session.complain(line);
  if (problems.length > 0) session.exitCode = EXIT.badInput;
}

function isPath(input: string): boolean {
  const isLink = input.includes('://') && resemblesCode(input);
  return existsSync(input) || (!isLink && /[/\\]|\.[a-z]{3,4}$/i.test(input));
}

function typedEntries(inputs: readonly string[]): Entry[] {
  // The shell splits a code that was typed with spaces.
  const line = inputs.join('\n').replace(/(?<=^\w{4})\n(\w{4})\n(\w{4})\n(\w{4})$/gm, ' $1 $2 $3');
  return (inputs.length > 0 ? line.split('\n') : []).flatMap((input) => {
    const found = findCodes(input, ANY_CODE);
    return found.length > 0 ? found.map(({ code }) => ({ code })) : { code: input };
  });
}

function askForNames(source: Source, language: Language): string[] {
  const text = sourcesText[language];
  const doubt = describeNameless(source, language);
  return doubt ? [`${doubt} ${source.form === 'table' ? text.useFlag : text.writeName}`] : [];
}
