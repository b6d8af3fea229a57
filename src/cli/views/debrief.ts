import type { Debrief } from '../../debrief/debrief.ts';
import type { Source } from '../../debrief/sources.ts';
import { describeUnreadable } from '../../debrief/words/debrief.ts';
import { letterOf, type Column } from '../../formats/codes/entry.ts';
import { encodeTraining } from '../../houses/code.ts';
import type { Group } from '../../houses/debrief.ts';
import { reportTraining } from '../../houses/report.ts';
import { rankingText, describePitfalls, rankingRows } from '../../houses/words/debrief.ts';
import { describeTrainee, traineeText } from '../../houses/words/trainee.ts';
import type { Language } from '../../i18n/language.ts';
import { printable, type Session } from '../session.ts';
import { homeworkDocument } from './homework.ts';
import { paragraph } from './paragraph.ts';
import { table } from './table.ts';

export function showGroup(session: Session, group: Group): void {
  const { language, colours } = session;
  const text = rankingText[language];
  const rows = rankingRows(group, language).map((row) => row.map(printable));
  const pitfalls = describePitfalls(group, language).map((line) =>
    paragraph(session, line, '  - '),
  );
  session.say(colours.bold(text.group(group)), '', table(colours, 'rl', rows));
  if (pitfalls.length > 0) session.say('', colours.bold(text.pitfalls), ...pitfalls);

  session.say('', colours.bold(traineeText[language].title));
  for (const trainee of group.trainees) {
    session.say(
      `  ${printable(trainee.name ?? encodeTraining(trainee.training))}`,
      ...describeTrainee(trainee, language).map((line) => paragraph(session, line, '    ')),
    );
  }
}

export function debriefDocument(
  { groups, homework, unreadable, repeatedNames, otherNames }: Debrief,
  sources: readonly Source[],
  language: Language,
): object {
  const column = ({ index, heading }: Column): object => ({
    letter: letterOf(index),
    heading: heading || null,
  });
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
    homework: homework.map(homeworkDocument),
    problems: unreadable.map((entry) => ({
      row: entry.row ?? null,
      name: entry.name ?? null,
      code: entry.code,
      message: describeUnreadable(entry, language),
    })),
    repeatedNames,
    otherNames,
    sources: sources.map(({ label, form, entries, nameColumns, codeColumns }) => ({
      source: label,
      form,
      nameColumns: nameColumns.map(column),
      codeColumns: codeColumns.map(column),
      doubts: entries.flatMap(({ row, name, passedOver }) =>
        passedOver ? { row, name, passedOver } : [],
      ),
    })),
  };
}
