import { translated } from '../../../i18n/translated.ts';

/** The sentences for a plain difference. `got` is what a call does, such as "roll() gives 0". */
export const contrastText = translated(
  ({ number }) => ({
    wrongType: 'Wrong type of result',
    noRaise: 'Missing exception',
    suchAs: (type: string, value: string) => `${type}, such as ${value}`,
    whichIs: (value: string, type: string) => `${value}, which is ${type}`,
    mayGive: (value: string) => `can give ${value}`,
    anException: 'an exception',
    neverRaises: (call: string, type: string, got: string) =>
      `${call} should raise ${type} in some runs, and never does. For example, it ${got}.`,
    whole: (call: string, value: string, allowed: string) =>
      `${call} can give ${value}; it should give ${allowed}.`,
    piece: (subject: string, value: string, allowed: string) =>
      `Here ${subject} is ${value}; it should be ${allowed}.`,
    neverRight: (call: string, value: string, right: string) =>
      `${call} can give ${value}, which is never right. A right result is ${right}, for example.`,
    like: (value: string) => `something like ${value}`,
    range: (low: string, high: string, isWhole: boolean) =>
      `a ${isWhole ? 'whole ' : ''}number from ${low} to ${high}`,
    seenRange: (range: string) => `${range} or thereabouts`,
    lineIs: (n: number, line: string, wanted: string) =>
      `line ${number(n)} is ${line}; it should be ${wanted}.`,
    lineExtra: (n: number, line: string) =>
      `line ${number(n)} is ${line}; there should be no such line.`,
    lineMissing: (n: number, wanted: string) =>
      `line ${number(n)} is missing; it should be ${wanted}.`,
    startsWith: (line: string) => `lines that start with ${line}`,
    empty: 'empty',
    hints: {
      type: 'Look at what stands behind return. Is that the kind of value that the task asks for?',
      none: 'Does every way through the function end in a return with a value?',
      raise:
        'When does the task ask for an exception? Check that your condition holds in this case too, and that you raise the exception, and do not print or return it.',
      print: 'This task asks you to print. A value that you return does not reach the screen.',
      text: 'Compare letter by letter, with capitals, spaces and punctuation.',
    },
  }),
  ({ number }) => ({
    wrongType: 'Verkeerd soort uitkomst',
    noRaise: 'Foutmelding ontbreekt',
    suchAs: (type, value) => `${type}, zoals ${value}`,
    whichIs: (value, type) => `${value} (${type})`,
    mayGive: (value) => `geeft soms ${value}`,
    anException: 'foutmelding',
    neverRaises: (call, type, got) =>
      `${call} hoort soms een ${type} te geven, maar doet dat nooit. Een voorbeeld: je code ${got}.`,
    whole: (call, value, allowed) =>
      `${call} kan ${value} geven; de uitkomst hoort ${allowed} te zijn.`,
    piece: (subject, value, allowed) =>
      `Hier is ${subject} gelijk aan ${value}; dat hoort ${allowed} te zijn.`,
    neverRight: (call, value, right) =>
      `${call} kan ${value} geven, en dat is nooit goed. Een goede uitkomst is bijvoorbeeld ${right}.`,
    like: (value) => `zoiets als ${value}`,
    range: (low, high, isWhole) =>
      `een ${isWhole ? 'geheel ' : ''}getal van ${low} tot en met ${high}`,
    seenRange: (range) => `${range} (ongeveer)`,
    lineIs: (n, line, wanted) => `regel ${number(n)} is ${line}; die hoort ${wanted} te zijn.`,
    lineExtra: (n, line) => `regel ${number(n)} is ${line}; die regel hoort er niet te staan.`,
    lineMissing: (n, wanted) => `regel ${number(n)} ontbreekt; die hoort ${wanted} te zijn.`,
    startsWith: (line) => `om te beginnen ${line}`,
    empty: 'leeg',
    hints: {
      type: 'Kijk wat er achter return staat. Is dat het soort waarde dat de opgave vraagt?',
      none: 'Eindigt elke weg door de functie met een return en een waarde?',
      raise:
        'Wanneer vraagt de opgave om een foutmelding? Kijk of je voorwaarde ook in dit geval klopt, en of je de fout echt opwerpt in plaats van hem te printen of terug te geven.',
      print:
        'In deze opgave moet je printen. Wat je met return teruggeeft, komt niet op het scherm.',
      text: 'Vergelijk letter voor letter, ook hoofdletters, spaties en leestekens.',
    },
  }),
);
