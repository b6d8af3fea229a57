import { markup, page, type Html, type NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import type { Graded, Results } from '../results.ts';
import { gradingText } from '../words.ts';
import { CHART_CSS, chartHtml } from './comparisons.ts';
import { faultyLines, feedbackOf, partSaid, type FaultCard } from './feedback.ts';
import { forStudent } from './hidden.ts';
import { piecesOf } from './steps.ts';

const CSS = `
body { font: 16px/1.5 system-ui, sans-serif; max-width: 50rem; margin: 2rem auto; padding: 0 1rem; color: #1d2528; }
h1 { margin-bottom: 0; overflow-wrap: anywhere; }
h2 { font-size: 1.1rem; margin: 0; }
.parts { display: flex; flex-wrap: wrap; gap: 0.5rem; padding: 0; list-style: none; }
.parts li { padding: 0.2rem 0.7rem; border-radius: 1rem; background: #dff1e4; }
.parts .wrong, mark { background: #fde3dc; }
section { margin: 1.5rem 0; padding: 0.2rem 1rem; border-left: 4px solid #b4421f; }
p { margin: 0.4rem 0; overflow-wrap: anywhere; }
.comment { padding: 0.7rem 1rem; background: #e6f0ef; white-space: pre-wrap; }
.quiet { color: #566266; }
pre { margin: 0.5rem 0; padding: 0.7rem; background: #f3f4f2; white-space: pre-wrap; overflow-wrap: anywhere; }
kbd { padding: 0 0.4em; border-radius: 0.3em; background: #d5e8e5; font: inherit; font-weight: bold; }
b.correction { color: #a2391a; }
.code { counter-reset: line; }
.code > * { display: block; }
.code > *::before { counter-increment: line; content: counter(line); display: inline-block; width: 3em; color: #566266; }
`;

/** Every release has written this rule into each of its pages. */
const SIGNATURE = '.parts .wrong, mark {';
const LONGEST_NAME = 60;

/** A page for each student. No name in here comes from an archive's paths as is. */
export function feedbackPages(results: Results, language: Language): NamedText[] {
  const names = feedbackNames(
    results.submissions.map(({ student }) => student),
    language,
  );
  return results.submissions.map((one, index) => ({
    name: names[index] ?? '',
    content: feedbackPage(one, results, language),
  }));
}

/** Whether a page is one of these, and not something that a teacher keeps beside them. */
export function isFeedbackPage(html: string): boolean {
  return html.includes(SIGNATURE);
}

/** Safe on every file system, and distinct also where letter case is not. */
export function feedbackNames(students: readonly string[], language: Language): string[] {
  const used = new Set<string>();
  return students.map((student) => {
    const letters = Array.from(student.replace(/[^\p{L}\p{M}\d]+/gu, '-')).slice(0, LONGEST_NAME);
    const stem = letters
      .join('')
      .replace(/^-|-$/g, '')
      .replace(/^(con|prn|aux|nul|com\d|lpt\d|)$/i, '$1_');
    let name = stem;
    for (let number = 2; used.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
    used.add(name.toLowerCase());
    return `${gradingText[language].fileNames.feedback}/${name}.html`;
  });
}

export function feedbackPage(marked: Graded, results: Results, language: Language): string {
  const graded = forStudent(marked);
  const { runtime } = results;
  const text = gradingText[language];
  const feedback = feedbackOf(graded, results, language);
  const chips = feedback.parts.map((part) => {
    const said = `${part.label}: ${partSaid(part, language)}`;
    return part.earned === null || part.isFailed
      ? markup`<li class="wrong">${part.isFailed ? '✗ ' : ''}${said}</li>`
      : markup`<li>✓ ${said}</li>`;
  });
  const body = markup`<h1>${graded.student}</h1><p>${feedback.summary}</p>
${feedback.comment ? markup`<p class="comment"><b>${text.teacher.comment}:</b> ${feedback.comment}</p>` : ''}
${feedback.decisions.map((decision) => markup`<p class="quiet">${decision}</p>`)}
${chips.length > 0 ? markup`<ul class="parts">${chips}</ul>` : ''}
${feedback.cards.map((card) => faultSection(card, language))}
${feedback.remarks.map((remark) => markup`<p>${remark}</p>`)}
${feedback.notes.map((note) => markup`<p><b>${text.note}.</b> ${note}</p>`)}
${feedback.methods ? markup`<p class="quiet">${feedback.methods}</p>` : ''}
${graded.program.map((_, file) => listing(graded, file, language))}
<p class="quiet">Raadlab · ${results.assignment} · ${runtime.name} ${runtime.version}</p>`;
  return page(
    language,
    graded.student,
    CSS + (feedback.cards.some(({ chart }) => chart) ? CHART_CSS : ''),
    body,
  );
}

function faultSection(
  { title, where, quote, message, hint, runs, chart }: FaultCard,
  language: Language,
): Html {
  const shown = runs.map(({ setting, steps }) => {
    const lines = steps.map((step) => {
      const { typed, correction } = step;
      const pieces = piecesOf(step).map(({ text, fact }) =>
        fact === undefined ? markup`${text}` : markup`<u>${text}</u>`,
      );
      return markup`\n  ${pieces}${typed === undefined ? '' : markup`<kbd>${typed}</kbd>`}${correction ? markup`  <b class="correction">← ${correction}</b>` : ''}`;
    });
    return markup`<pre>${setting}${lines}</pre>`;
  });
  return markup`<section><h2>${title}</h2><p class="quiet">${where}</p>
${quote ? markup`<pre>${quote.line} | ${quote.text}</pre>` : ''}<p>${message}</p>${shown}${chart && chartHtml(chart, language)}
<p><b>${gradingText[language].hint}:</b> ${hint}</p></section>`;
}

function listing(graded: Graded, file: number, language: Language): Html {
  const { name = '', text = '', cells = [1] } = graded.program[file] ?? {};
  const faulty = faultyLines(graded, file);
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line, index) =>
      faulty.includes(index + 1) ? markup`<mark>${line}</mark>` : markup`<span>${line}</span>`,
    );
  const blocks = cells.map((start, cell) =>
    lines.slice(start - 1, (cells[cell + 1] ?? Infinity) - 1),
  );
  return markup`<p><b>${gradingText[language][graded.revision?.isMended ? 'mendedCode' : 'yourCode']}: ${name}</b></p>
${blocks.map((block) => markup`<pre class="code">${block}</pre>`)}`;
}
