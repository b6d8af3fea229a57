import { requireLanguage } from '../../arguments.ts';
import { markup, page, type Html, type NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import type { Seed } from '../../random/random.ts';
import { answerExam } from '../exam.ts';
import { examVersions } from '../versions.ts';
import { examText } from '../words/exam.ts';
import { worksheetText } from '../words/worksheet.ts';
import { typeset, typesetStep } from './typeset.ts';
import { workedExam, type WorkedQuestion } from './worked-exam.ts';

export interface Worksheet {
  readonly version: number;
  readonly sheet: NamedText;
  readonly key: NamedText;
}

interface Version {
  readonly version: number;
  readonly seed: Seed;
  readonly language: Language;
  readonly questions: readonly WorkedQuestion[];
}

/** Lines to write on, per question: questions 1 and 2 fill the front, 3 and 4 the back. */
const WRITING_LINES = [7, 8, 7, 14];

const CSS = `
@page { size: A4; margin: 16mm 18mm; }
body { font: 11pt/1.4 Georgia, 'Times New Roman', serif; color: #000; background: #fff; }
@media screen { body { max-width: 174mm; margin: 2em auto; padding: 0 1em; } }
@media print { body { margin: 0; } }
article + article { break-before: page; }
@media screen { article + article { margin-top: 4em; } }
header { display: flex; justify-content: space-between; align-items: baseline; border-bottom: 1.5pt solid; }
h1 { font-size: 17pt; margin: 0; }
h2 { font-size: 11pt; margin: 0; }
p { margin: 2mm 0; }
math { white-space: nowrap; }
section { break-inside: avoid; margin-top: 4mm; padding-left: 11mm; position: relative; }
.margin { position: absolute; left: 0; font-size: 9.5pt; line-height: 15pt; }
.blanks { display: grid; grid-template-columns: 3fr 1fr 1.4fr; gap: 5mm; margin: 7mm 0 4mm; }
.blanks span, .line { border-bottom: 0.5pt solid #888; }
.line { height: 8mm; }
.key { font-size: 10.5pt; line-height: 1.3; }
.key section { margin-top: 2.5mm; }
.key p { margin: 1mm 0; }
.asked { color: #444; font-style: italic; }
table { border-collapse: collapse; }
.scheme { width: 100%; }
.scheme > tbody > tr > td { border-top: 0.5pt solid #bbb; padding: 0.6mm 0; vertical-align: top; }
.scheme > tbody > tr > td + td { width: 8mm; text-align: right; font-weight: bold; }
.figures th, .figures td { border: 0.5pt solid; padding: 0 2.5mm; font-weight: normal; text-align: right; }
ul { margin: 0; }
`;

/** Each version as two pages that stand alone: the pupil's sheet and the teacher's key. */
export function worksheets(seed: Seed, count: number, language: Language): Worksheet[] {
  const text = worksheetText[requireLanguage(language)];
  return versionsOf(seed, count, language).map((version) => {
    const label = String(version.version).padStart(2, '0');
    const titled = (title: string, body: Html): string =>
      page(language, `${title}, ${text.version(version.version).toLowerCase()}`, CSS, body);
    return {
      version: version.version,
      sheet: { name: text.fileName(label), content: titled(text.title, sheetOf(version)) },
      key: { name: text.keyFileName(label), content: titled(text.keyTitle, keyOf(version)) },
    };
  });
}

/** All sheets, or all keys, as one page to print in one go. */
export function worksheetStack(
  kind: 'sheet' | 'key',
  seed: Seed,
  count: number,
  language: Language,
): string {
  const text = worksheetText[language];
  const [title, bodyOf] = kind === 'sheet' ? [text.title, sheetOf] : [text.keyTitle, keyOf];
  return page(language, title, CSS, versionsOf(seed, count, language).map(bodyOf));
}

function versionsOf(seed: Seed, count: number, language: Language): Version[] {
  return examVersions(seed, count).map((task, index) => ({
    version: index + 1,
    seed,
    language,
    questions: workedExam(answerExam(task), language),
  }));
}

function sheetOf({ version, language, questions }: Version): Html {
  const text = worksheetText[language];
  const sections = questions.map(({ title, question, points }, index) => {
    const lines = Array.from(
      { length: WRITING_LINES[index] ?? 0 },
      () => markup`<div class="line"></div>`,
    );
    return markup`<section><span class="margin">${points} p</span><h2>${title}</h2>
<p>${typeset(question)}</p>${lines}</section>\n`;
  });
  return markup`<article>
<header><h1>${text.title}</h1><span>${text.version(version)}</span></header>
<div class="blanks">${text.blanks.map((blank) => markup`<span>${blank}:</span>`)}</div>
<p>${text.story}</p><p>${examText[language].strategy}</p><p>${text.showWork}</p>
${sections}</article>`;
}

// The seed stands on the key alone: with it, a pupil could make the key.
function keyOf({ version, seed, language, questions }: Version): Html {
  const text = worksheetText[language];
  const total = questions.reduce((sum, { points }) => sum + points, 0);
  const sections = questions.map(({ title, question, answer, steps, points }) => {
    const rows = steps.map(
      (step) => markup`<tr><td>${typesetStep(step)}</td><td>${step.points}</td></tr>`,
    );
    return markup`<section><span class="margin">${points} p</span><h2>${title}: ${typeset(answer)}</h2>
<p class="asked">${typeset(question)}</p><table class="scheme">${rows}</table></section>\n`;
  });
  return markup`<article class="key">
<header><h1>${text.keyTitle}</h1>
<span>${text.version(version)} · seed ${String(seed)} · ${text.points(total)}</span></header>
<p>${text.marking}</p>
${sections}</article>`;
}
