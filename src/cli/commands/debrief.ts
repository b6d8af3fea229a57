import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { writeCsv } from '../../formats/csv-out.ts';
import { debrief, type Debrief, type Group } from '../../houses/debrief.ts';
import { entriesOf, type Entry } from '../../houses/entries.ts';
import { reportTraining } from '../../houses/report.ts';
import {
  debriefRows,
  debriefText,
  describePitfalls,
  describeUnreadable,
  rankingRows,
} from '../../houses/words/debrief.ts';
import type { Language } from '../../i18n/language.ts';
import { readTableFile } from '../../node/tables.ts';
import { EXIT } from '../exit.ts';
import { csvFlag, jsonFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import { printable, type Session } from '../session.ts';
import { paragraph } from '../views/paragraph.ts';
import { table } from '../views/table.ts';

interface Options {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const text = debriefText[language];
  introduce(command, language, text.about, 'codes.xlsx')
    .argument('<code|file...>', text.input)
    .addOption(jsonFlag(language))
    .addOption(csvFlag(language))
    .action(async (inputs: string[], { json, csv }: Options) => {
      const result = debrief((await Promise.all(inputs.map(entriesIn))).flat());
      if (json) session.printJson(documentOf(result, language));
      else if (csv) session.print(writeCsv(debriefRows(result, language), language));
      else for (const group of result.groups) showGroup(session, group);

      for (const entry of result.unreadable) session.complain(describeUnreadable(entry, language));
      if (result.unreadable.length > 0) session.exitCode = EXIT.badInput;
    });
}

async function entriesIn(input: string): Promise<Entry[]> {
  const isPath = existsSync(input) || /[/\\]|\.[a-z]{3,4}$/i.test(input);
  return isPath ? entriesOf(await readTableFile(input)) : [{ code: input }];
}

function showGroup(session: Session, group: Group): void {
  const { language, colours } = session;
  const text = debriefText[language];
  const rows = rankingRows(group, language).map((row) => row.map(printable));
  const pitfalls = describePitfalls(group, language).map((line) =>
    paragraph(session, line, '  - '),
  );
  if (group.number > 1) session.say('');
  session.say(colours.bold(text.group(group)), '', table(colours, 'rl', rows));
  if (pitfalls.length > 0) session.say('', colours.bold(text.pitfalls), ...pitfalls);
}

function documentOf({ groups, unreadable }: Debrief, language: Language): object {
  return {
    trainees: groups.flatMap((group) =>
      group.trainees.map(({ name, rank, training }) => ({
        name,
        group: group.number,
        rank,
        ...reportTraining(training),
      })),
    ),
    pitfalls: groups.flatMap((group) =>
      group.pitfalls.map((pitfall) => ({ group: group.number, ...pitfall })),
    ),
    problems: unreadable.map((entry) => ({
      row: entry.row ?? null,
      name: entry.name ?? null,
      code: entry.code,
      message: describeUnreadable(entry, language),
    })),
  };
}
