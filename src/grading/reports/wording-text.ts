import { translated } from '../../i18n/translated.ts';

/** What the teacher is told of the sentences of a class. */
export const wordingText = translated(
  ({ number, either }) => ({
    missed: (some: number, all: number, fact: string) =>
      `${number(some)} of the ${number(all)} programs do not show ${fact}. Whatever the model shows, every student must show. If the task does not ask for it, take it out of the model and check the class again.`,
    heading: 'What the sentences mean',
    unknown: 'Sentences that Raadlab does not know',
    aboutUnknown:
      'These students have no mark yet. Say what each sentence means to someone who reads it. The first button has the meaning that would fit, which is no proof that the program is right. A # stands for any number.',
    wouldFit: (meanings: readonly string[]) => `would fit as ${either(meanings)}`,
    addToWords:
      'If that is what they mean, add them to these lists in assignment.yaml and check again. A # stands for any number.',
    addToIgnore:
      'If a sentence means something else, move it to that meaning. If it means nothing, move it out of words, for example:',
    settled: 'Sentences that you gave a meaning',
    known: 'Sentences that the assignment gave a meaning',
    nothing: 'nothing',
    means: (meaning: string) => `Means ${meaning}`,
    other: 'Something else…',
    asListed: (meanings: readonly string[]) => `${meanings.join(', ')} (from the assignment)`,
    takeBack: 'Take back',
    settle: 'Say what it means',
    reading: 'How it was read',
    asItWouldFit: 'An unknown sentence has the meaning that would fit.',
    aboutReading: 'One run. What is underlined was taken for a fact, and typed answers are bold.',
  }),
  ({ number, either }) => ({
    missed: (some, all, fact) =>
      `Bij ${number(some)} van de ${number(all)} programma's ontbreekt ${fact}. Wat de modeloplossing toont, moet elke leerling tonen. Vraagt de opgave er niet om, haal het dan uit de modeloplossing en kijk de klas opnieuw na.`,
    heading: 'Wat de zinnen betekenen',
    unknown: 'Zinnen die Raadlab niet kent',
    aboutUnknown:
      'Deze leerlingen hebben nog geen cijfer. Geef aan wat elke zin betekent voor wie hem leest. Op de eerste knop staat de betekenis die zou passen, maar dat bewijst niet dat het programma klopt. Een # staat voor een getal.',
    wouldFit: (meanings) => `zou passen als ${either(meanings)}`,
    addToWords:
      'Betekenen ze dat inderdaad, zet ze dan bij deze lijsten in assignment.yaml en kijk opnieuw na. Een # staat voor een getal.',
    addToIgnore:
      'Betekent een zin iets anders, verplaats hem dan naar die betekenis. Betekent hij niets, haal hem dan uit words en schrijf bijvoorbeeld:',
    settled: 'Zinnen die je zelf een betekenis gaf',
    known: 'Zinnen met een betekenis uit de opdracht',
    nothing: 'niets',
    means: (meaning) => `Betekent ${meaning}`,
    other: 'Iets anders…',
    asListed: (meanings) => `${meanings.join(', ')} (uit de opdracht)`,
    takeBack: 'Trek in',
    settle: 'Geef aan wat het betekent',
    reading: 'Zo is het gelezen',
    asItWouldFit: 'Bij een onbekende zin staat de betekenis die zou passen.',
    aboutReading:
      'Zo verloopt het programma een keer. Wat onderstreept is, telt als feit. Getypte antwoorden staan vet.',
  }),
);
