import { totalOf, type HomeworkGroup } from '../../exam/homework/class.ts';
import { classRows, describeSlips } from '../../exam/words/class-table.ts';
import { classText } from '../../exam/words/class.ts';
import { homeworkText } from '../../exam/words/homework.ts';
import { printable, type Session } from '../session.ts';
import { paragraph } from './paragraph.ts';
import { table } from './table.ts';

export function showHomework(session: Session, group: HomeworkGroup): void {
  const { language, colours } = session;
  const text = classText[language];
  const rows = classRows(group, language).map((row) => row.map(printable));
  const slips = describeSlips(group, language).map((line) => paragraph(session, line, '  - '));
  session.say(colours.bold(text.title(group)), '', table(colours, 'l', rows));
  session.say('', paragraph(session, text.legend));
  if (slips.length > 0) session.say('', colours.bold(text.commonest), ...slips);
  session.say('', paragraph(session, homeworkText[language].isPractice));
}

export function homeworkDocument({ pupils, ...group }: HomeworkGroup): object {
  return {
    ...group,
    pupils: pupils.map(({ name, code, result }) => ({
      name,
      code,
      points: totalOf(result),
      questions: result.questions,
    })),
  };
}
