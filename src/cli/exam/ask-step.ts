import type { ExamAnswers, QuestionIndex } from '../../exam/exam.ts';
import { markSteps } from '../../exam/steps/mark-steps.ts';
import type { StepName } from '../../exam/steps/scheme.ts';
import { explainStep } from '../../exam/words/slips.ts';
import { reasonsFor, stepsText } from '../../exam/words/steps.ts';
import { parseWhole } from '../../formats/numbers-in.ts';
import { WrongAnswer, type Ask } from '../dialogue.ts';
import type { Session } from '../session.ts';
import { paragraph } from '../views/paragraph.ts';
import { examCliText } from '../words/exam.ts';

interface Place {
  readonly answers: ExamAnswers;
  readonly question: QuestionIndex;
  readonly step: StepName;
}

/** The fields of one step. A line that cannot be read is asked again, and an empty one is passed over. */
export async function askStep(session: Session, ask: Ask, place: Place): Promise<string[]> {
  const { language } = session;
  const { answers, question, step } = place;
  const [text, cli] = [stepsText[language], examCliText[language]];
  const field = (prompt: string, at = 0): Promise<string[]> =>
    ask({
      prompt,
      read(line) {
        const marks = markSteps(answers, question, {
          [step]: [...Array<string>(at).fill(''), line],
        });
        const unread = marks.find(({ verdict }) => verdict === 'unreadable');
        if (unread) throw new WrongAnswer(explainStep(unread, language).join(' '));
        return line.trim() ? [line] : [];
      },
    });

  const title = text.titles[step];
  if (step === 'reason') return askReason(session, ask, answers);
  if (step === 'table') return field(`${title} ${cli.inOneLine} `);
  if (step !== 'series' && step !== 'powers') return field(`${title} `);

  session.say(paragraph(session, step === 'series' ? `${title}. ${cli.untilEmpty}` : title));
  const fields: string[] = [];
  if (step === 'powers') {
    for (const label of text.powers) fields.push(...(await field(`  ${label}: `)));
    return fields;
  }
  for (;;) {
    const typed = await field(`  ${text.series(fields.length + 1)}: `, fields.length);
    if (typed.length === 0) return fields;
    fields.push(...typed);
  }
}

function askReason(session: Session, ask: Ask, { task }: ExamAnswers): Promise<string[]> {
  const text = stepsText[session.language];
  const reasons = reasonsFor(task);
  const label = examCliText[session.language].reason;
  session.say(
    text.titles.reason,
    ...reasons.map((reason, at) => paragraph(session, text.reasons[reason], `  ${at + 1}. `)),
  );
  return ask({
    prompt: `${label}: `,
    read(line) {
      if (!line.trim()) return [];
      const chosen = parseWhole(label, line, { min: 1, max: reasons.length });
      return reasons.slice(chosen - 1, chosen);
    },
  });
}
