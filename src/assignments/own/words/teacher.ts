import type { Language } from '../../../i18n/language.ts';
import { translated } from '../../../i18n/translated.ts';
import { shown } from './chances.ts';

/** What a teacher is told about their own assignment, in the terminal and on the page. */
export const teacherText = translated(
  ({ number, count }) => ({
    points: (points: number) => count(points, 'point', 'points'),
    methods: { exact: 'exact', sampled: 'sampled' },
    hidden: 'hidden',
    output: 'what it prints',
    input: (input: string) => `input ${input}`,
    varied: 'Hardly any outcome comes twice, so they are compared by their pieces. For example:',
    rest: (share: string) => `all others together: ${share}`,
    inModel: (line: number) => `solution.py, line ${line}`,
    passes: (cases: number, sampled: number) =>
      `The model passes against itself on ${count(cases, 'case', 'cases')}: ${number(cases - sampled)} exact, ${number(sampled)} sampled.`,
    warning: 'Mind',
    warnings: {
      slow: (runs: number, points: number) =>
        `This case is too slow to see a chance that is 2.5 points off. Its ${number(runs)} runs are only sure to see ${number(points, 1)} points. Use smaller numbers in it.`,
      slowIfSampled: (runs: number, points: number) =>
        `Where a student's work must be sampled, this case is too slow to see a chance that is 2.5 points off. Its ${number(runs)} runs are only sure to see ${number(points, 1)} points.`,
      raises: (type: string, line: number | null) =>
        `The model ends in ${type}${line === null ? '' : ` at line ${line}`}, without a raise of its own. Students must then raise it too. Is that what you meant?`,
      seeds:
        'The model or the case sets a seed, so seeds count here. Only work that draws in the same way may then give the same numbers.',
      noWork: 'This case uses nothing that solution.py defines, so everyone passes it.',
      givesNone: 'The outcome is always None. To compare what is printed, add "compare: output".',
      printsNothing:
        'The model prints nothing here. To compare the value, leave out "compare: output".',
    },
  }),
  ({ number, count }) => ({
    points: (points) => count(points, 'punt', 'punten'),
    methods: { exact: 'exact', sampled: 'steekproef' },
    hidden: 'verborgen',
    output: 'wat er geprint wordt',
    input: (input) => `invoer ${input}`,
    varied:
      'Bijna geen uitkomst komt twee keer voor, dus ze worden per stukje vergeleken. Bijvoorbeeld:',
    rest: (share) => `alle andere samen: ${share}`,
    inModel: (line) => `solution.py, regel ${line}`,
    passes: (cases, sampled) =>
      `De modeloplossing slaagt voor haar eigen ${count(cases, 'test', 'tests')}: ${number(cases - sampled)} exact en ${number(sampled)} met een steekproef.`,
    warning: 'Let op',
    warnings: {
      slow: (runs, points) =>
        `Deze test is te traag om een afwijking van 2,5 procentpunt te zien. Met ${number(runs)} keer uitvoeren valt pas ${number(points, 1)} procentpunt zeker op. Gebruik kleinere getallen.`,
      slowIfSampled: (runs, points) =>
        `Als voor het werk van een leerling een steekproef nodig is, is deze test te traag om een afwijking van 2,5 procentpunt te zien. Met ${number(runs)} keer uitvoeren valt pas ${number(points, 1)} procentpunt zeker op.`,
      raises: (type, line) =>
        `De modeloplossing eindigt${line === null ? '' : ` op regel ${line}`} met een ${type}, zonder eigen raise. Leerlingen moeten die fout dan ook geven. Is dat de bedoeling?`,
      seeds:
        'De modeloplossing of de test zet een seed, dus seeds tellen hier mee. Dezelfde getallen krijgt dan alleen wie op dezelfde manier trekt.',
      noWork: 'Deze test gebruikt niets uit solution.py, dus iedereen slaagt ervoor.',
      givesNone:
        'De uitkomst is altijd None. Voeg "compare: output" toe om te vergelijken wat er geprint wordt.',
      printsNothing:
        'De modeloplossing print hier niets. Laat "compare: output" weg om de waarde te vergelijken.',
    },
  }),
);

/** What stands beside a case: how it is compared, and what is special about it. */
export function tagsOf(
  one: { method: 'exact' | 'sampled'; input: string; compare: string; hidden: boolean },
  language: Language,
): string[] {
  const text = teacherText[language];
  return [
    text.methods[one.method],
    one.input && text.input(shown(one.input)),
    one.compare === 'output' && text.output,
    one.hidden && text.hidden,
  ].filter((tag) => typeof tag === 'string' && tag !== '') as string[];
}
