import {
  PARTS,
  POINTS_PER_PART,
  PYTHON_NAMES,
  type Fault,
} from '../../assignments/higher-lower/faults.ts';
import { writeCsv } from '../../formats/csv-out.ts';
import { markup, page, type Html, type NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import type { Graded } from '../judge-class.ts';
import { checkText, gradeRows, wordFault, wordNote, wordStatus } from '../words.ts';

const CSS = `
body { font: 16px/1.5 system-ui, sans-serif; max-width: 50rem; margin: 2rem auto; padding: 0 1rem; color: #1d2528; }
h1 { margin-bottom: 0; overflow-wrap: anywhere; }
h2 { font-size: 1.1rem; margin: 0; }
.parts { display: flex; flex-wrap: wrap; gap: 0.5rem; padding: 0; list-style: none; }
.parts li { padding: 0.2rem 0.7rem; border-radius: 1rem; background: #dff1e4; }
.parts .wrong, mark { background: #fde3dc; }
section { margin: 1.5rem 0; padding: 0.2rem 1rem; border-left: 4px solid #b4421f; }
p { margin: 0.4rem 0; overflow-wrap: anywhere; }
.quiet { color: #566266; }
pre { margin: 0.5rem 0; padding: 0.7rem; background: #f3f4f2; white-space: pre-wrap; overflow-wrap: anywhere; }
.code { counter-reset: line; }
.code > * { display: block; }
.code > *::before { counter-increment: line; content: counter(line); display: inline-block; width: 3em; color: #566266; }
`;

const LONGEST_NAME = 60;

/** The grades, and a page for each student. No name in here comes from an archive's paths as is. */
export function classDocuments(
  graded: readonly Graded[],
  python: string,
  language: Language,
): NamedText[] {
  const { fileNames } = checkText[language];
  const names = feedbackNames(
    graded.map(({ student }) => student),
    language,
  );
  return [
    { name: fileNames.grades, content: writeCsv(gradeRows(graded, language), language) },
    ...graded.map((one, index) => ({
      name: names[index] ?? '',
      content: feedbackPage(one, python, language),
    })),
  ];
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
    return `${checkText[language].fileNames.feedback}/${name}.html`;
  });
}

function feedbackPage(graded: Graded, python: string, language: Language): string {
  const text = checkText[language];
  const { student, source, faults, notes, failedParts } = graded;
  const parts = PARTS.map((part) =>
    failedParts.includes(part)
      ? markup`<li class="wrong">✗ ${PYTHON_NAMES[part]}: 0</li>`
      : markup`<li>✓ ${PYTHON_NAMES[part]}: ${POINTS_PER_PART}</li>`,
  );
  const lines = source
    .trimEnd()
    .split('\n')
    .map((line, index) =>
      faults.some((fault) => fault.line === index + 1)
        ? markup`<mark>${line}</mark>`
        : markup`<span>${line}</span>`,
    );
  const judged = markup`<ul class="parts">${parts}</ul>
${faults.map((fault) => faultSection(fault, language))}
${notes.map((note) => markup`<p><b>${text.note}.</b> ${wordNote(note, language)}</p>`)}
<p><b>${text.yourCode}</b></p><pre class="code">${lines}</pre>
<p class="quiet">Raadlab · Python ${python}</p>`;
  const body = markup`<h1>${student}</h1><p>${wordStatus(graded, language)}</p>${graded.status === 'missing' ? '' : judged}`;
  return page(language, student, CSS, body);
}

function faultSection(fault: Fault, language: Language): Html {
  const { title, place, message, hint, games } = wordFault(fault, language);
  return markup`<section><h2>${title}</h2><p class="quiet">${place}</p><p>${message}</p>
${games.map(({ setting, steps }) => markup`<pre>${[setting, ...steps].join('\n  ')}</pre>`)}
<p><b>${checkText[language].hint}:</b> ${hint}</p></section>`;
}
