import type { Language } from '../../../i18n/language.ts';
import { translated } from '../../../i18n/translated.ts';
import type { EditsReport } from '../languages/edit.ts';
import { shortened } from './chances.ts';

const quoted = (text: string): string => `"${shortened(text)}"`;

/** What a teacher is told of the model's dialogues, and of wrong edits of it. */
export const authoringText = translated(
  ({ number, count, all }) => ({
    legend:
      'What is marked in a run is a fact: every student must show it, in any wording. An outcome lists the facts between the typed ‹answers›.',
    sample: 'One run of the model',
    endings: { ends: 'ends', asks: 'asks again' },
    warnings: {
      constant: (line: string, facts: readonly string[]) =>
        `The question ${quoted(line)} always shows ${all(facts.map(quoted))}, so every student must show that too. If the task does not ask for it, take it out of the model's question.`,
      answer: (line: string, facts: readonly string[]) =>
        `In ${quoted(line)}, ${all(facts.map(quoted))} repeats an answer in every run that was tried, and every student must show it too. If the task does not ask for that, take it out of the model. If it is chance, add a case in which they differ.`,
      earlier: (line: string, facts: readonly string[]) =>
        `In ${quoted(line)}, ${all(facts.map(quoted))} repeats an earlier number in every run that was tried, and every student must show it again. If the task does not ask for that, take it out of the model. If it is chance, add a case in which they differ.`,
      raises:
        '"reply" never answers: it fails at the first question that it gets, and the run stops there. It can use "screen" and "numbers", which hold only what was shown since the last answer.',
      unasked: '"reply" never answers, because the model asks no more than "input" has.',
      showsNothing:
        'The model shows nothing here that is compared, so a program passes whatever it says. List the phrases that matter under "words", or use "compare: text".',
    },
    edits: {
      title: 'Wrong edits of the model',
      none: 'The model has no bound, comparison or constant to edit.',
      tried: (tried: number, found: number) =>
        tried < found
          ? `Of ${number(found)} small edits, ${number(tried)} were tried, which is the most.`
          : `Tried: ${count(tried, 'small edit', 'small edits')}.`,
      unjudged: (edits: number) => `${count(edits, 'edit', 'edits')} could not be judged.`,
      caught: 'None passes.',
      survive: (edits: number) =>
        `${count(edits, 'edit still passes', 'edits still pass')}. Where an edit makes the model wrong, add a case that shows it. One that changes nothing needs no case.`,
    },
  }),
  ({ number, count, all }) => ({
    legend:
      'Wat in een voorbeeld gemarkeerd is, is een feit: elke leerling moet het tonen, in eigen woorden. Een uitkomst noemt de feiten tussen de getypte ‹antwoorden›.',
    sample: 'Zo kan de modeloplossing verlopen',
    endings: { ends: 'stopt', asks: 'vraagt verder' },
    warnings: {
      constant: (line, facts) =>
        `In de vraag ${quoted(line)} staat altijd ${all(facts.map(quoted))}, dus elke leerling moet dat ook tonen. Vraagt de opgave daar niet om, haal het dan uit de vraag van de modeloplossing.`,
      answer: (line, facts) =>
        `In ${quoted(line)} herhaalt ${all(facts.map(quoted))} bij elke proef een antwoord, en elke leerling moet dat ook tonen. Vraagt de opgave daar niet om, haal het dan uit de modeloplossing. Is het toeval, voeg dan een test toe waarin ze verschillen.`,
      earlier: (line, facts) =>
        `In ${quoted(line)} herhaalt ${all(facts.map(quoted))} bij elke proef een eerder getal, en elke leerling moet dat ook opnieuw tonen. Vraagt de opgave daar niet om, haal het dan uit de modeloplossing. Is het toeval, voeg dan een test toe waarin ze verschillen.`,
      raises:
        '"reply" geeft nooit antwoord: het gaat al mis bij de eerste vraag, en daar stopt de test. Je kunt "screen" en "numbers" gebruiken, met daarin alleen wat sinds het vorige antwoord is getoond.',
      unasked:
        '"reply" geeft nooit antwoord, want de modeloplossing vraagt niet meer dan er in "input" staat.',
      showsNothing:
        'De modeloplossing toont hier niets wat vergeleken wordt, dus een programma slaagt wat het ook zegt. Zet de woorden die ertoe doen onder "words", of gebruik "compare: text".',
    },
    edits: {
      title: 'Foutjes in de modeloplossing',
      none: 'De modeloplossing heeft geen grens, vergelijking of constante om te wijzigen.',
      tried: (tried, found) =>
        tried < found
          ? `Van de ${number(found)} kleine wijzigingen zijn er ${number(tried)} geprobeerd, het maximum.`
          : `Geprobeerd: ${count(tried, 'kleine wijziging', 'kleine wijzigingen')}.`,
      unjudged: (edits) =>
        `${count(edits, 'wijziging kon', 'wijzigingen konden')} niet worden nagekeken.`,
      caught: 'Geen enkele slaagt.',
      survive: (edits) =>
        `${count(edits, 'wijziging slaagt', 'wijzigingen slagen')} toch. Maakt een wijziging de oplossing fout, voeg dan een test toe die dat laat zien. Verandert er niets door, dan is er geen test nodig.`,
    },
  }),
);

/** On how the edits fared, before those that pass are listed. */
export function editsSaid({ edits, survivors }: EditsReport, language: Language): string {
  const text = authoringText[language].edits;
  if (edits.found === 0) return text.none;
  return [
    text.tried(edits.tried, edits.found),
    ...(edits.unjudged > 0 ? [text.unjudged(edits.unjudged)] : []),
    survivors.length > 0 ? text.survive(survivors.length) : text.caught,
  ].join(' ');
}
