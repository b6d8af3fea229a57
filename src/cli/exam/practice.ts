// Working the task through in the terminal, a step at a time.

import { workedExam, type WorkedQuestion } from '../../exam/documents/worked-exam.ts';
import {
  forEachQuestion,
  QUESTIONS,
  type ExamAnswers,
  type Four,
  type QuestionIndex,
} from '../../exam/exam.ts';
import { markSteps, pointsIn } from '../../exam/steps/mark-steps.ts';
import {
  afterCheck,
  afterHelp,
  isSettled,
  NOT_BEGUN,
  resultOf,
  type Progress,
  type QuestionResult,
} from '../../exam/steps/progress.ts';
import { pointsFor, STEPS, TOTAL_POINTS } from '../../exam/steps/scheme.ts';
import { examText } from '../../exam/words/exam.ts';
import { explainStep } from '../../exam/words/slips.ts';
import { stepsText } from '../../exam/words/steps.ts';
import { worksheetText } from '../../exam/words/worksheet.ts';
import { withDialogue, WrongAnswer, type Ask } from '../dialogue.ts';
import type { Session } from '../session.ts';
import { paragraph } from '../views/paragraph.ts';
import { plainMaths, questionLines, solutionLines } from '../views/worked-exam.ts';
import { examCliText } from '../words/exam.ts';
import { askStep } from './ask-step.ts';

/** One pupil's go at the task. Whatever was checked can be read at any moment. */
export class Sitting {
  readonly #progress: Progress[] = [];

  constructor(
    private readonly session: Session,
    readonly answers: ExamAnswers,
  ) {}

  get results(): Four<QuestionResult> {
    return forEachQuestion((question) =>
      resultOf(this.answers, question, this.#progress[question] ?? NOT_BEGUN),
    );
  }

  async workThrough(ask: Ask): Promise<void> {
    const { session } = this;
    const { language } = session;
    const introduction = [
      worksheetText[language].story,
      examText[language].strategy,
      examCliText[language].howTo,
    ];
    session.say(...introduction.map((line) => paragraph(session, line)));
    const questions = workedExam(this.answers, language);
    for (const question of QUESTIONS) await this.#question(ask, question, questions[question]);
    const total = stepsText[language].score(pointsIn(this.results), TOTAL_POINTS);
    session.say('', session.colours.bold(examCliText[language].total(total)));
  }

  async #question(ask: Ask, question: QuestionIndex, worked: WorkedQuestion): Promise<void> {
    const { session, answers } = this;
    session.say(...questionLines(session, worked));
    let progress = NOT_BEGUN;
    for (let choice: Choice = 'again'; choice !== 'next';) {
      progress =
        choice === 'again'
          ? await this.#attempt(ask, question, progress)
          : afterHelp(answers, question, progress);
      this.#progress[question] = progress;
      const { result } = progress;
      if (result.help === 'answer') session.say(...solutionLines(session, worked));
      else if (choice === 'help')
        session.say(paragraph(session, `Hint: ${plainMaths(worked.hint)}`));
      choice = isSettled(question, result) ? 'next' : await askChoice(session, ask, result);
    }
  }

  /** Asks for the steps that are not right yet, and marks them together. */
  async #attempt(ask: Ask, question: QuestionIndex, before: Progress): Promise<Progress> {
    const { session, answers } = this;
    const text = stepsText[session.language];
    const done = markSteps(answers, question, before.working).filter(
      ({ verdict }) => verdict === 'right',
    );
    const open = STEPS[question].filter((step) => !done.some((mark) => mark.step === step));
    let { working } = before;
    for (const step of open) {
      const typed = await askStep(session, ask, { answers, question, step });
      if (typed.length > 0) working = { ...working, [step]: typed };
    }
    const progress = afterCheck(answers, question, { ...before, working });
    for (const mark of markSteps(answers, question, working)) {
      const said = explainStep(mark, session.language).join(' ');
      const line = `${text.titles[mark.step].replace(/[^?]$/, '$&:')} ${said || '–'}`;
      session.say(paragraph(session, line, `  ${mark.points}/${mark.outOf}  `));
    }
    session.say(session.colours.bold(text.score(progress.result.points, pointsFor(question))));
    return progress;
  }
}

type Choice = 'again' | 'help' | 'next';

const CHOICES: Partial<Record<string, Choice>> = {
  '': 'next',
  ...{ r: 'again', retry: 'again', o: 'again', opnieuw: 'again' },
  ...{ h: 'help', hint: 'help', a: 'help', answer: 'help', antwoord: 'help' },
};

function askChoice(session: Session, ask: Ask, { help }: QuestionResult): Promise<Choice> {
  const text = examCliText[session.language];
  const offered = help === 'none' ? 'hint' : 'answer';
  return ask({
    prompt: text.choose[offered],
    read(line) {
      const word = line.trim().toLowerCase();
      const choice = Object.hasOwn(CHOICES, word) ? CHOICES[word] : undefined;
      // Asking for the hint once more must not show the answer.
      if (choice && (choice !== 'help' || offered.startsWith(word.charAt(0)))) return choice;
      throw new WrongAnswer(text.notAChoice);
    },
  });
}

export async function practise(
  session: Session,
  answers: ExamAnswers,
  json = false,
): Promise<void> {
  const sitting = new Sitting(session, answers);
  try {
    const { inputEnded } = examCliText[session.language];
    await withDialogue(session, inputEnded, (ask) => sitting.workThrough(ask));
  } finally {
    const questions = sitting.results;
    if (json) session.printJson({ task: answers.task, points: pointsIn(questions), questions });
  }
}
