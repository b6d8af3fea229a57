import { translated } from '../../i18n/translated.ts';

export const examCliText = translated(
  () => ({
    flags: {
      practise: 'work the task through yourself, with points for each step',
      handOut: 'set homework; with the address of the site, you get a link and a QR code',
      homework: 'do the homework with this set code',
      name: 'your name, for --homework',
    },
    howTo: 'Answer a step at a time. Enter passes a step over, or keeps what you gave before.',
    inOneLine: '(on one line)',
    untilEmpty: 'Put commas or spaces between the guesses, and end with an empty line.',
    reason: 'Your choice',
    choose: {
      hint: 'Retry (r), hint (h) or go on (Enter)? ',
      answer: 'Retry (r), see the answer (a) or go on (Enter)? ',
    },
    notAChoice: 'Type one of those letters, or press Enter.',
    total: (score: string) => `In all: ${score}`,
    inputEnded: 'The input ended before the task did. Give one line for each step.',
    link: (link: string) => `Link for pupils: ${link}`,
    command: (command: string) => `In a terminal, pupils start with: ${command}`,
    noSite:
      'For a link with a QR code, put the address of the site after --hand-out. "raadlab serve --share" shows one.',
    notASite: (text: string) =>
      `--hand-out: "${text}" is not the address of a site. Give it whole, as in http://192.168.1.20:5868/.`,
    again: (code: string, flags: string) =>
      `Pupils see the set code ${code}, so do not print a test with it. To show this homework again, add ${flags} to --hand-out.`,
    collect: 'Each pupil ends with a code. Give those to "raadlab debrief" for the class table.',
  }),
  () => ({
    flags: {
      practise: 'maak de opgave zelf, met punten voor elke stap',
      handOut: 'geef huiswerk op; met het adres van de site krijg je een link en een QR-code',
      homework: 'maak het huiswerk met deze setcode',
      name: 'je naam, bij --homework',
    },
    howTo:
      'Je antwoordt stap voor stap. Met Enter sla je een stap over, of houd je wat je al had ingevuld.',
    inOneLine: '(op één regel)',
    untilEmpty: 'Zet komma’s of spaties tussen de pogingen en sluit af met een lege regel.',
    reason: 'Jouw keuze',
    choose: {
      hint: 'Opnieuw (o), hint (h) of verder (Enter)? ',
      answer: 'Opnieuw (o), antwoord bekijken (a) of verder (Enter)? ',
    },
    notAChoice: 'Typ een van die letters, of druk op Enter.',
    total: (score) => `Totaal: ${score}`,
    inputEnded: 'De invoer hield op voordat de opgave af was. Geef voor elke stap één regel.',
    link: (link) => `Link voor leerlingen: ${link}`,
    command: (command) => `In een terminal beginnen leerlingen met: ${command}`,
    noSite:
      'Wil je een link met QR-code? Zet dan het adres van de site achter --hand-out. Met "raadlab serve --share" krijg je zo’n adres.',
    notASite: (text) =>
      `--hand-out: "${text}" is geen adres van een site. Geef het hele adres, zoals http://192.168.1.20:5868/.`,
    again: (code, flags) =>
      `Leerlingen zien de setcode ${code}, dus druk er geen toets mee af. Wil je dit huiswerk later terugzien? Geef dan ${flags} mee bij --hand-out.`,
    collect:
      'Elke leerling eindigt met een code. Geef die codes aan "raadlab debrief" voor het klasoverzicht.',
  }),
);
