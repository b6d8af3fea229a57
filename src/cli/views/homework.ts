import { totalOf, type HomeworkGroup } from '../../exam/homework/class.ts';
import { classRows, describeSlips } from '../../exam/words/class-table.ts';
import { classText } from '../../exam/words/class.ts';
import { homeworkText } from '../../exam/words/homework.ts';
import { GRID_STEPS, gridOf } from '../../exam/words/step-grid.ts';
import { printable, type Session } from '../session.ts';
import { paragraph } from './paragraph.ts';
import { table } from './table.ts';

export function showHomework(session: Session, group: HomeworkGroup): void {
  const { language, colours } = session;
  const text = classText[language];
  const rows = classRows(group, language).map((row) => row.map(printable));
  const slips = describeSlips(group, language).flatMap(({ slip, names }) => [
    paragraph(session, slip, '  - '),
    paragraph(session, printable(names), '    '),
  ]);
  session.say(colours.bold(text.title(group)), '', table(colours, 'l', rows));
  session.say('', paragraph(session, text.legend));
  showGrid(session, group);
  if (slips.length > 0) session.say('', colours.bold(text.commonest), ...slips);
  session.say('', paragraph(session, homeworkText[language].isPractice));
}

function showGrid(session: Session, group: HomeworkGroup): void {
  const { language, colours } = session;
  const text = classText[language];
  const { rows, missed, legend } = gridOf(group, language);
  const grid = table(colours, 'l', [
    [text.columns.name, ...GRID_STEPS.map(({ label }) => label)],
    ...rows.map(({ name, cells }) => [printable(name), ...cells.map((cell) => cell.text)]),
    [text.missed, ...missed],
  ]);
  session.say('', colours.bold(text.grid), '', grid, '');
  session.say(...legend.map((line) => paragraph(session, line)));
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
