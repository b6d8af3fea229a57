import type { Language } from '../../../i18n/language.ts';
import { translated } from '../../../i18n/translated.ts';
import { quoted } from '../outcome.ts';
import { shortened } from './chances.ts';

const READERS = translated(
  () => ({ en: 'Students who read English', nl: 'Students who read Dutch' }),
  () => ({ en: 'Leerlingen die Engels lezen', nl: 'Leerlingen die Nederlands lezen' }),
);

/** What a teacher is told about their own assignment, in the terminal and on the page. */
export const teacherText = translated(
  ({ number, count, all }) => ({
    points: (points: number) => count(points, 'point', 'points'),
    methods: { exact: 'exact', sampled: 'sampled' },
    hidden: 'hidden',
    output: 'what it prints',
    input: (input: string) => `input ${input}`,
    varied: 'Hardly any outcome comes twice, so they are compared by their pieces. For example:',
    rest: (share: string) => `all others together: ${share}`,
    inModel: (file: string, line: number) => `${file}, line ${line}`,
    passes: (cases: number, sampled: number) =>
      `The model passes against itself on ${count(cases, 'case', 'cases')}: ${number(cases - sampled)} exact, ${number(sampled)} sampled.`,
    sees: (reader: Language, file: string, title: string) =>
      `${READERS.en[reader]} get "${title}", from ${file}.`,
    warning: 'Mind',
    cautions: {
      stillReady: (file: string, other: string, reader: Language) =>
        `${other} was adapted, but ${file} is still the text of the ready assignment. ${READERS.en[reader]} get that old text. Adapt it too${file === 'statement.md' ? '' : ', or remove it'}.`,
      behind: (file: string, reader: Language) =>
        `statement.md was changed after ${file}. ${READERS.en[reader]} do not see that change. Adapt ${file} too, or remove it.`,
      omits: (file: string, other: string, reader: Language, names: readonly string[]) =>
        `${other} mentions ${all(names)}, and ${file} does not. ${READERS.en[reader]} get only ${file}. Is it out of date?`,
      oldTitle: (file: string, reader: Language, title: string) =>
        `The title was changed, but not on the first line of ${file}. ${READERS.en[reader]} still see "${title}".`,
      stillExample: (file: string) =>
        `${file} is still the task of the example, so that is what students would read. Write your own, and look at the starter too.`,
      unseen: 'Nobody gets to see statement.md, because each language has a file of its own.',
      publicModel:
        'This model solution comes with Raadlab, so it is public and students can look it up. Use it for practice, or change the task before you give marks for it.',
    },
    warnings: {
      strayDash: (line: number, language: string) =>
        `Line ${line} starts with a dash, which ${language} reads as a minus. If it is a case of its own, take away spaces until it stands under the dash above.`,
      slow: (runs: number, points: number) =>
        `This case is too slow to see a chance that is 2.5 points off. Its ${number(runs)} runs are only sure to see ${number(points, 1)} points. Use smaller numbers in it.`,
      slowIfSampled: (runs: number, points: number) =>
        `Where a student's work must be sampled, this case is too slow to see a chance that is 2.5 points off. Its ${number(runs)} runs are only sure to see ${number(points, 1)} points.`,
      raises: (type: string, line: number | null) =>
        `The model ends in ${type}${line === null ? '' : ` at line ${line}`}, without being asked to. Students must then raise it too. Is that what you meant?`,
      seeds:
        'The model or the case sets a seed, so seeds count here. Only work that draws in the same way may then give the same numbers.',
      setOrder:
        "The model's answer depends on the order of a set, which is not fixed. Correct work with another order would fail. Sort the result in the case, or have the task ask for an order.",
      tryOut: (line: number) =>
        `Line ${line} of the model looks like a try-out, and may change what this case starts from. If students need not do the same, remove it.`,
      noWork: (model: string) =>
        `This case uses nothing that ${model} defines, so everyone passes it.`,
      givesNone: (none: string) =>
        `The outcome is always ${none}. To compare what is printed, add "compare: output".`,
      printsNothing:
        'The model prints nothing here. To compare the value, leave out "compare: output".',
    },
  }),
  ({ number, count, all }) => ({
    points: (points) => count(points, 'punt', 'punten'),
    methods: { exact: 'exact', sampled: 'steekproef' },
    hidden: 'verborgen',
    output: 'wat er geprint wordt',
    input: (input) => `invoer ${input}`,
    varied:
      'Bijna geen uitkomst komt twee keer voor, dus ze worden per stukje vergeleken. Bijvoorbeeld:',
    rest: (share) => `alle andere samen: ${share}`,
    inModel: (file, line) => `${file}, regel ${line}`,
    passes: (cases, sampled) =>
      `De modeloplossing slaagt voor haar eigen ${count(cases, 'test', 'tests')}: ${number(cases - sampled)} exact en ${number(sampled)} met een steekproef.`,
    sees: (reader, file, title) => `${READERS.nl[reader]}, krijgen "${title}", uit ${file}.`,
    warning: 'Let op',
    cautions: {
      stillReady: (file, other, reader) =>
        `${other} is aangepast, maar in ${file} staat nog de tekst van de kant-en-klare opdracht. ${READERS.nl[reader]}, krijgen die oude tekst. Pas dat bestand ook aan${file === 'statement.md' ? '' : ', of verwijder het'}.`,
      behind: (file, reader) =>
        `statement.md is later gewijzigd dan ${file}. ${READERS.nl[reader]}, zien die wijziging niet. Pas ${file} ook aan, of verwijder het.`,
      omits: (file, other, reader, names) =>
        `${other} noemt ${all(names)}, maar ${file} niet. ${READERS.nl[reader]}, krijgen alleen ${file}. Is dat bestand verouderd?`,
      oldTitle: (file, reader, title) =>
        `De titel is veranderd, maar niet op de eerste regel van ${file}. ${READERS.nl[reader]}, zien nog "${title}".`,
      stillExample: (file) =>
        `In ${file} staat nog de opgave van het voorbeeld, en die zouden je leerlingen dus lezen. Schrijf je eigen opgave, en kijk ook naar de startcode.`,
      unseen: 'Niemand krijgt statement.md te zien, want elke taal heeft een eigen bestand.',
      publicModel:
        'Deze modeloplossing wordt met Raadlab meegeleverd. Ze is dus openbaar, en leerlingen kunnen haar opzoeken. Gebruik haar om te oefenen, of verander de opgave voordat je er punten voor geeft.',
    },
    warnings: {
      strayDash: (line, language) =>
        `Regel ${line} begint met een streepje, en ${language} leest dat als een minteken. Is het een aparte test, haal dan spaties weg tot het onder het vorige streepje staat.`,
      slow: (runs, points) =>
        `Deze test is te traag om een afwijking van 2,5 procentpunt te zien. Met ${number(runs)} keer uitvoeren valt pas ${number(points, 1)} procentpunt zeker op. Gebruik kleinere getallen.`,
      slowIfSampled: (runs, points) =>
        `Als voor het werk van een leerling een steekproef nodig is, is deze test te traag om een afwijking van 2,5 procentpunt te zien. Met ${number(runs)} keer uitvoeren valt pas ${number(points, 1)} procentpunt zeker op.`,
      raises: (type, line) =>
        `De modeloplossing eindigt${line === null ? '' : ` op regel ${line}`} met een ${type}, zonder dat de code daar zelf om vraagt. Leerlingen moeten die fout dan ook geven. Is dat de bedoeling?`,
      seeds:
        'De modeloplossing of de test zet een seed, dus seeds tellen hier mee. Dezelfde getallen krijgt dan alleen wie op dezelfde manier trekt.',
      setOrder:
        'Het antwoord van de modeloplossing hangt af van de volgorde in een set, en die ligt niet vast. Goed werk met een andere volgorde wordt dan fout gerekend. Sorteer de uitkomst in de test, of vraag in de opgave om een volgorde.',
      tryOut: (line) =>
        `Regel ${line} van de modeloplossing lijkt iets uit te proberen, en kan veranderen waarmee deze test begint. Haal hem weg als leerlingen niet hetzelfde hoeven te doen.`,
      noWork: (model) => `Deze test gebruikt niets uit ${model}, dus iedereen slaagt ervoor.`,
      givesNone: (none) =>
        `De uitkomst is altijd ${none}. Voeg "compare: output" toe om te vergelijken wat er geprint wordt.`,
      printsNothing:
        'De modeloplossing print hier niets. Laat "compare: output" weg om de waarde te vergelijken.',
    },
  }),
);

/** What stands beside a case: how it is compared, and what is special about it. */
export function tagsOf(
  one: Record<'name' | 'code' | 'input' | 'compare', string> & {
    method: 'exact' | 'sampled';
    reply: string | null;
    holds: string | null;
    hidden: boolean;
  },
  language: Language,
): string[] {
  const text = teacherText[language];
  return [
    !/^\d+$/.test(one.name) && one.name,
    text.methods[one.method],
    one.code && one.input && text.input(shortened(quoted(one.input))),
    one.reply && `reply: ${shortened(one.reply)}`,
    one.holds && `holds: ${shortened(one.holds)}`,
    one.compare === 'text' && 'compare: text',
    one.compare === 'output' && text.output,
    one.hidden && text.hidden,
  ].filter((tag) => typeof tag === 'string' && tag !== '') as string[];
}
