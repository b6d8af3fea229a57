import type { FaultWords, NoteWords } from './en.ts';

export const FAULTS_NL: FaultWords = {
  'syntax-error': {
    title: 'Syntaxfout',
    says: ({ actual = '' }) => `Python kan het bestand niet lezen: ${actual}`,
    hint: 'Kijk naar deze regel en de regel ervoor: haakjes, dubbele punten, aanhalingstekens en inspringen.',
  },
  'missing-name': {
    title: 'Naam ontbreekt of is verkeerd gespeld',
    says: ({ actual, expected = '' }) =>
      `${expected} ontbreekt.${actual ? ` Er staat wel ${actual}: een tikfout?` : ''}`,
    hint: 'Namen moeten precies zo zijn als in de opgave, met dezelfde hoofdletters en liggende streepjes. Let ook op het inspringen.',
  },
  crash: {
    title: 'Programma stopt met een fout',
    says: ({ actual }) =>
      actual ? `Het programma stopt met ${actual}` : 'Het programma laat Python zelf crashen.',
    hint: 'Voer dit geval zelf uit en print de waarden die de regel gebruikt.',
  },
  'endless-loop': {
    title: 'Oneindige lus',
    says: () => 'Het programma stopt nooit.',
    hint: 'Wat moet er gebeuren om de lus te laten stoppen? Verandert daar in de lus iets aan?',
  },
  'state-kept': {
    title: 'Restjes van het vorige spel',
    says: () => 'Op zichzelf gaat dit spel goed, maar na een eerder spel niet meer.',
    hint: 'Eén object speelt een heleboel spellen. Wat weet het nog als het volgende spel begint?',
  },
  'too-many-draws': {
    title: 'Te vaak geloot',
    says: ({ actual = '', expected }) =>
      `Er wordt geloot met ${actual}, terwijl dat hier ${expected === '0' ? 'niet' : 'maar één keer'} hoort.`,
    hint: 'Door elke extra loting schuiven alle latere toevalsgetallen op. Tel hoe vaak deze regel wordt uitgevoerd.',
  },
  'too-few-draws': {
    title: 'Te weinig geloot',
    says: () =>
      'Er kan meer dan één getal, maar er wordt geen functie van de module random aangeroepen.',
    hint: 'Waar hoort het toeval? Gebruik de module random zelf, geen eigen generator.',
  },
  'draw-moment': {
    title: 'Op het verkeerde moment geloot',
    says: ({ actual = '', expected }) =>
      `${actual} wordt ${expected === 'earlier' ? 'pas geloot als de speler al heeft gegokt' : 'geloot bij het maken van het object, en niet in elk spel'}.`,
    hint: 'Elk spel loot zijn eigen getal voordat er wordt geraden, en een speler loot pas als hij moet gokken.',
  },
  reseed: {
    title: 'Seed opnieuw ingesteld',
    says: ({ actual = '' }) =>
      `Door random.${actual} beginnen de toevalsgetallen weer van voren af aan.`,
    hint: 'De seed instellen doet degene die jouw code gebruikt.',
  },
  'secret-range': {
    title: 'Geheim getal uit het verkeerde bereik',
    says: ({ actual = '', expected = '' }) =>
      `Het geheime getal komt uit ${actual}. Het moet uit ${expected} komen, met voor elk getal dezelfde kans.`,
    hint: 'Wat is het laagste en wat het hoogste getal dat uit jouw loting kan komen?',
  },
  'bounds-told': {
    title: 'Speler krijgt de verkeerde grenzen',
    says: ({ actual = '', expected = '' }) =>
      `Het spel roept ${actual} aan in plaats van ${expected}.`,
    hint: 'De speler moet precies de grenzen van het spel te horen krijgen.',
  },
  'hint-sign': {
    title: 'Hint verkeerd om',
    says: ({ actual, expected = '' }) =>
      actual
        ? `Het spel roept ${actual} aan in plaats van ${expected}.`
        : 'Na een hint zoekt de speler aan de verkeerde kant van zijn gok verder.',
    hint: 'Lees nog eens wat +1 en -1 betekenen. Gaan ze over de gok of over het geheime getal?',
  },
  'hint-value': {
    title: 'Verkeerde hint',
    says: ({ actual = '', expected = '' }) =>
      `Het spel roept ${actual} aan in plaats van ${expected}.`,
    hint: 'Er bestaan maar twee hints, en ze gaan altijd over de laatste gok.',
  },
  'game-flow': {
    title: 'Spel gaat verkeerd door of stopt verkeerd',
    says: ({ actual = '', expected = '' }) =>
      `Hier hoort ${expected} te komen, maar er komt ${actual}.`,
    hint: 'Loop je lus voor dit spel met de hand na. Wanneer vraagt hij om een gok, en wanneer stopt hij?',
  },
  'turn-limit': {
    title: 'Maximum aantal beurten',
    says: ({ actual, expected = '' }) =>
      actual
        ? `Als de beurten op zijn, geeft speel ${actual} terug in plaats van ${expected}.`
        : expected === 'more'
          ? 'Het spel stopt voordat de speler al zijn beurten heeft gehad.'
          : 'Het spel blijft om gokken vragen als de beurten al op zijn.',
    hint: 'Tel het met de hand na voor een maximum van 1 en van 2. Hoe vaak mag de speler gokken, en voor hoeveel telt een verloren spel?',
  },
  'turn-count': {
    title: 'Beurten verkeerd geteld',
    says: ({ actual = '', expected = '' }) =>
      `speel geeft ${actual} terug in plaats van ${expected}.`,
    hint: 'Hoeveel beurten zijn het als de eerste gok meteen goed is?',
  },
  'guess-not-integer': {
    title: 'Gok is geen geheel getal',
    says: ({ actual = '' }) => `De gok is ${actual}, en dat is geen int.`,
    hint: 'Geeft de methode in alle gevallen iets terug? En welke deling levert in Python een int op?',
  },
  'bounds-not-moved': {
    title: 'Grens schuift niet voorbij de gok',
    says: () => 'Na een hint kiest de speler niet uit precies de getallen die nog kunnen.',
    hint: 'Kan een foute gok nog het geheime getal zijn? En het getal ernaast? Controleer allebei de hints.',
  },
  'midpoint-rounding': {
    title: 'Midden verkeerd afgerond',
    says: ({ actual = '', expected = '' }) => `De speler gokt ${actual} in plaats van ${expected}.`,
    hint: 'Een even aantal getallen heeft twee middelste. Welke vraagt de opgave, en welke komt er bij jou uit?',
  },
  'guess-range': {
    title: 'Gok uit de verkeerde getallen',
    says: ({ actual = '', expected = '' }) =>
      `De gok komt uit ${actual}. Hij moet uit ${expected} komen, met voor elk getal dezelfde kans.`,
    hint: 'Uit welke getallen mag deze speler op dit moment kiezen? Doen beide grenzen mee?',
  },
  'wrong-guess': {
    title: 'Niet het midden',
    says: ({ actual = '', expected = '' }) => `De speler gokt ${actual} in plaats van ${expected}.`,
    hint: 'Schrijf de getallen op die nog kunnen. Klopt je formule ook als ze niet bij 0 beginnen?',
  },
  'arguments-ignored': {
    title: 'Ander spel of andere speler gebruikt',
    says: () => 'De functie speelt niet met het spel en de speler die je meegeeft.',
    hint: 'Welke namen gebruikt de functie: haar eigen parameters, of variabelen van daarbuiten?',
  },
  'mean-rounded': {
    title: 'Gemiddelde afgerond',
    says: ({ actual = '', expected = '' }) =>
      `Het gemiddelde wordt ${actual} in plaats van ${expected}.`,
    hint: 'Een gemiddelde hoeft geen rond getal te zijn. Waar raak je de decimalen kwijt?',
  },
  'mean-miscounted': {
    title: 'Spellen verkeerd geteld',
    says: ({ actual = '', expected = '' }) =>
      `Bij aantal = ${expected} wordt er ${actual} keer gespeeld.`,
    hint: 'Hoe vaak wordt je lus herhaald, en hoe vaak roep je per ronde speel aan?',
  },
  'mean-wrong': {
    title: 'Gemiddelde verkeerd berekend',
    says: ({ actual = '', expected = '' }) =>
      `De functie geeft ${actual} terug in plaats van ${expected}.`,
    hint: 'Reken dit geval met de hand uit. Wat tel je op, waardoor deel je, en geef je de uitkomst ook terug?',
  },
};

export const NOTES_NL: NoteWords = {
  'other-draw': ({ actual = '' }) =>
    `${actual} is een eerlijke loting. Met dezelfde seed kun je wel andere uitkomsten krijgen dan met randint.`,
  'no-draw-for-one': () =>
    'Als er één getal over is, wordt er niet geloot. Dat mag, maar een seed geeft dan andere uitkomsten dan het voorbeeld.',
  'guess-past-limit': () =>
    'Het spel vraagt na het maximum nog één gok. Dat mag, want het spel telt toch als het maximum.',
  'capped-in-mean': () =>
    'Niet speel maar het gemiddelde telt een verloren spel als het maximum. Dat mag.',
  'top-level-error': ({ actual = '' }) =>
    `Een regel buiten de vijf onderdelen geeft een fout en is overgeslagen: ${actual}`,
};
