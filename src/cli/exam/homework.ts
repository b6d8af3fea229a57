import { answerExam } from '../../exam/exam.ts';
import { encodeHomework } from '../../exam/homework/code.ts';
import {
  homeworkMark,
  homeworkParams,
  homeworkResult,
  homeworkTask,
  pupilKey,
  type Homework,
} from '../../exam/homework/homework.ts';
import { pointsIn } from '../../exam/steps/mark-steps.ts';
import { homeworkText } from '../../exam/words/homework.ts';
import { withDialogue } from '../dialogue.ts';
import { UsageError } from '../exit.ts';
import { printable, type Session } from '../session.ts';
import { paragraph } from '../views/paragraph.ts';
import { qrLines } from '../views/qr-code.ts';
import { examCliText } from '../words/exam.ts';
import { Sitting } from './practice.ts';

export function handOut(
  session: Session,
  homework: Homework,
  { handOut: site, json }: { handOut?: string | true; json?: boolean },
): void {
  const { language } = session;
  const text = examCliText[language];
  const mark = homeworkMark(homework);
  const link = typeof site === 'string' ? linkTo(session, site, homework) : null;
  const flags = Object.entries(homework.own ?? {}).map(([name, value]) => ` --${name} ${value}`);
  const settings = `--homework ${homework.setCode}${flags.join('')}`;
  const command = `raadlab exam ${settings}`;
  if (json) {
    session.printJson({ seed: homework.setCode, mark, link, command });
    return;
  }
  session.say(
    session.colours.bold(homeworkText[language].title(mark)),
    ...(link ? [...qrLines(session, link), text.link(link)] : []),
    text.command(command),
    ...[
      link ? [] : [text.noSite],
      text.collect,
      text.again(homework.setCode, settings),
      homeworkText[language].isPractice,
    ]
      .flat()
      .map((line) => paragraph(session, line)),
  );
}

function linkTo({ language }: Session, site: string, homework: Homework): string {
  const address = site.trim();
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new UsageError(examCliText[language].notASite(printable(address)));
  const params = new URLSearchParams({ lang: language, ...homeworkParams(homework) });
  return new URL(`#/exam?${params.toString()}`, address).href;
}

export async function doHomework(
  session: Session,
  homework: Homework,
  options: { name?: string; json?: boolean },
): Promise<void> {
  const text = homeworkText[session.language];
  let begun: { name: string; sitting: Sitting } | undefined;
  try {
    await withDialogue(session, examCliText[session.language].inputEnded, async (ask) => {
      session.say(session.colours.bold(text.title(homeworkMark(homework))));
      session.say(paragraph(session, text.whatIsSent));
      const read = (line: string): string => pupilKey(line) && line.trim();
      const name = options.name ?? (await ask({ prompt: `${text.yourName}: `, read }));
      begun = { name, sitting: new Sitting(session, answerExam(homeworkTask(homework, name))) };
      await begun.sitting.workThrough(ask);
    });
  } finally {
    // However the run ends, the code keeps what was checked.
    if (begun) {
      const { name, sitting } = begun;
      const questions = sitting.results;
      const code = encodeHomework(homeworkResult(homework, name, questions));
      session.say(text.handIn, session.colours.bold(`${printable(name)}: ${code}`));
      const { task } = sitting.answers;
      if (options.json) session.printJson({ task, points: pointsIn(questions), questions, code });
    }
  }
}
