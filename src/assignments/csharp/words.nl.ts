import type { Telling } from '../telling.ts';
import type { CompileMistake, Mismatch } from './compile-errors.ts';
import type { CrashMistake } from './exceptions.ts';
import type { Advice, CSHARP_EN } from './words.en.ts';

const BRACES =
  'Laat je editor de code opmaken: aan het inspringen zie je waar het misgaat met de accolades.';

const MISSING: Partial<Record<string, Advice>> = {
  ';': ['Er lijkt een puntkomma te ontbreken.', 'Sluit elke instructie af met een puntkomma.'],
  ')': ['Er lijkt een haakje niet gesloten te zijn.', 'Tel de ( en de ) op deze regel.'],
  '}': ['Er lijkt een accolade niet gesloten te zijn, hier of hogerop.', BRACES],
  ',': [
    'De compiler ziet niet waar het ene ophoudt en het volgende begint.',
    'Zoek op deze regel en de vorige naar een vergeten puntkomma, komma, haakje of +.',
  ],
};

const MISMATCHES: Record<Mismatch, (to: string) => string> = {
  'from-text': (to) => `Tekst wordt niet vanzelf een getal. Zet hem om met ${to}.Parse(...).`,
  'to-text': () => 'Maak er tekst van met .ToString(), of verander het type waar je het in stopt.',
  'to-char': () =>
    `Een char staat tussen enkele aanhalingstekens: 'a'. Met dubbele is "a" een string.`,
  'to-bool': () =>
    'Een voorwaarde is true of false. Vergelijken doe je met ==; met één = ken je een waarde toe.',
  fraction: (to) =>
    `De cijfers na de komma zouden verloren gaan. Bewaar ze in een double, of kap ze af met (${to}).`,
  void: () => 'Een methode met void geeft niets terug. Geef ze een returntype en een return.',
  other: () => 'Verander de waarde, of het type waar je die in stopt.',
};

const COMPILING: Telling<CompileMistake, Advice> = {
  'missing-symbol': ({ symbol }) =>
    MISSING[symbol] ?? [`Er lijkt een ${symbol} te ontbreken.`, 'Bekijk deze regel en de vorige.'],
  'stray-symbol': ({ symbol }) => [
    `Hier hoort een waarde te staan, maar de compiler vindt ${symbol}.`,
    'Ben je een waarde vergeten, of staat er een teken of een woord te veel?',
  ],
  'pasted-character': () => [
    'Op deze regel staat een teken dat C# niet kent.',
    'Typ deze regel opnieuw. In code uit een document of een chat staan vaak gekrulde aanhalingstekens of lange streepjes.',
  ],
  'missing-word': () => [
    'Er ontbreekt een naam.',
    'Een variabele of parameter heeft een type én een naam nodig. Een woord van C# zelf kan geen naam zijn.',
  ],
  'open-text': () => [
    'Een tekst wordt niet afgesloten.',
    'Zet er op dezelfde regel een aanhalingsteken achter. Een backslash in een tekst schrijf je als \\\\.',
  ],
  'long-char': () => [
    'Tussen enkele aanhalingstekens past maar één teken.',
    'Een tekst zet je tussen dubbele aanhalingstekens.',
  ],
  'stray-else': () => [
    'Deze else hoort bij geen enkele if.',
    'Zet geen puntkomma vlak na if (...), en zet accolades rond de instructies van de if.',
  ],
  'extra-brace': () => ['Er lijkt een } te veel te staan, hier of hogerop.', BRACES],
  'misplaced-code': () => [
    'Deze code staat op een verkeerde plek, misschien buiten de methode of de klasse.',
    BRACES,
  ],
  'nested-method': ({ name }) => [
    `Het woord ${name} mag hier niet staan.`,
    `Alleen wat direct in een klasse staat, kan ${name} zijn. Verplaats het daarheen, of laat dat woord weg.`,
  ],
  'no-return-type': () => [
    'Deze methode heeft geen returntype.',
    'Zet een type of void voor de naam. Een constructor heet precies zoals de klasse.',
  ],
  'no-statement': () => [
    'Deze regel noemt of berekent een waarde, maar doet er niets mee.',
    'Bewaar de waarde met één =, of roep de methode aan met ().',
  ],
  'no-break': () => [
    'Een case van deze switch wordt niet afgesloten.',
    'Eindig elke case met break of return.',
  ],
  'no-main': () => [
    'Het programma weet niet waar het moet beginnen.',
    'Er moet een methode static void Main() zijn, met een hoofdletter M.',
  ],
  'optional-first': () => [
    'Een parameter met een standaardwaarde staat vóór een zonder.',
    'Zet de parameters met een standaardwaarde achteraan.',
  ],
  'not-called': () => [
    'Je noemt hier een methode, maar je roept ze niet aan.',
    'Zet haakjes achter de naam om het resultaat te krijgen.',
  ],
  'unknown-name': ({ name }) => [
    `De naam ${name} is hier niet bekend.`,
    'Controleer de spelling en de hoofdletters. Een variabele bestaat alleen binnen de accolades waarin je die maakt.',
  ],
  'unknown-type': ({ name }) => [
    `Er is geen klasse of type ${name}.`,
    'Controleer de spelling, de hoofdletters en de regels met using. Heb je alle bestanden ingeleverd?',
  ],
  'unknown-member': ({ owner, name }) => [
    `${owner} heeft geen methode of property ${name}.`,
    'Controleer de spelling en de hoofdletters. Een array en een string hebben een Length, een lijst heeft een Count.',
  ],
  private: ({ name }) => [
    `${name} kun je buiten de eigen klasse niet gebruiken.`,
    'Waar geen public voor staat, is private. Maak het public, of gebruik een property of methode die dat al is.',
  ],
  'less-public': ({ name }) => [
    `Iets wat public is, gebruikt het type ${name}, en dat is zelf niet public.`,
    `Zet public voor de declaratie van ${name}.`,
  ],
  'needs-object': ({ name }) => [
    `${name} is niet static, dus je hebt er een object voor nodig.`,
    'Maak het ook static, of maak met new een object en gebruik dat.',
  ],
  'needs-class': ({ name }) => [
    `${name} is static, en hoort dus bij de klasse en niet bij een object.`,
    'Zet de naam van de klasse voor de punt, of haal static weg.',
  ],
  'no-return': ({ name }) => [
    `${name} kan eindigen zonder een waarde terug te geven.`,
    'Elke weg door de methode heeft een return nodig, ook als geen enkele if klopt of een lus nooit begint.',
  ],
  'void-return': ({ name }) => [
    `${name} is void, maar geeft toch een waarde terug.`,
    'Vervang void door het type van die waarde.',
  ],
  unassigned: ({ name }) => [
    `De variabele ${name} heeft op deze regel misschien nog geen waarde.`,
    'Geef de variabele meteen een waarde als je die declareert.',
  ],
  'declared-twice': ({ name }) => [
    `De naam ${name} wordt twee keer gedeclareerd.`,
    'Geef een van de twee een andere naam, of haal die weg. Wil je een bestaande variabele veranderen, laat het type dan weg.',
  ],
  'declared-later': ({ name }) => [
    `Je gebruikt de variabele ${name} voordat je die declareert.`,
    'Zet de declaratie hoger.',
  ],
  'read-only': ({ name }) => [
    `${name} kun je hier wel lezen, maar niet veranderen.`,
    'Een eigen property heeft een set nodig die je hier mag gebruiken. Een string verandert nooit: maak een nieuwe.',
  ],
  'no-method': ({ name }) => [
    `${name} is geen methode.`,
    'Na een property komen geen haakjes, een index staat tussen [ ], en een nieuw object maak je met new.',
  ],
  'missing-argument': ({ name, parameter }) => [
    `Bij de aanroep van ${name} ontbreekt een waarde voor de parameter ${parameter}.`,
    'Geef voor elke parameter een waarde mee, in de volgorde van de header.',
  ],
  'argument-count': ({ name, count }) => [
    `${name} kun je niet aanroepen met ${count} ${count === 1 ? 'argument' : 'argumenten'}.`,
    'Vergelijk de aanroep met de parameters in de header.',
  ],
  operands: ({ operator, left, right }) => [
    `${operator} werkt niet tussen de typen ${left} en ${right}.`,
    `Zet eerst een van de twee om. Let op: 'a' is een char en "a" een string, en aan elke kant van && of || hoort een hele vergelijking.`,
  ],
  conversion: ({ from, to, mismatch }) => [
    `Hier is het type ${to} nodig, maar de waarde heeft het type ${from}.`,
    MISMATCHES[mismatch](to),
  ],
};

const FROM_ZERO = 'Het tellen begint bij 0, dus de laatste index is één minder dan';
const READ_IN = 'Ga na welk antwoord deze regel leest, en of je in de juiste volgorde vraagt.';

const RUNNING: Telling<CrashMistake, Advice> = {
  null: () => [
    'Iets op deze regel is null: het heeft nog geen waarde.',
    'Maak een object, array of lijst met new voordat je die gebruikt.',
  ],
  'array-index': () => [
    'Deze regel gebruikt een index die in de array of de tekst niet bestaat.',
    `${FROM_ZERO} Length. Gebruik in een lus < en niet <=.`,
  ],
  'list-index': () => [
    'Deze regel gebruikt een index die in de lijst niet bestaat.',
    `${FROM_ZERO} Count. Een nieuwe lijst is leeg tot je er met Add iets in zet.`,
  ],
  'text-index': () => [
    'Deze regel vraagt een stuk dat buiten de tekst valt.',
    'Substring krijgt een begin, geteld vanaf 0, en daarna een lengte.',
  ],
  'draw-bounds': () => [
    'De bovengrens van Next ligt onder de ondergrens.',
    'De ondergrens komt eerst. Geef je maar één getal mee, dan is de ondergrens 0.',
  ],
  'empty-number': () => ['Van een lege tekst kun je geen getal maken.', READ_IN],
  'no-number': ({ value }) => [
    `Van de tekst "${value}" kun je geen getal van dit type maken.`,
    `In een int staan geen letters of cijfers na de komma. ${READ_IN}`,
  ],
  'no-char': () => [
    'Alleen van een tekst van precies één teken kun je een char maken.',
    'Bewaar het antwoord als string, of neem het eerste teken.',
  ],
  'no-bool': ({ value }) => [
    `Van de tekst "${value}" kun je geen bool maken: dat kan alleen met "true" en "false".`,
    'Vergelijk de tekst met ==, dan krijg je een bool.',
  ],
  placeholder: () => [
    'In de tekst staat een plek zoals {1} waarvoor je geen waarde meegeeft.',
    'De eerste waarde na de tekst is {0}.',
  ],
  'zero-division': () => [
    'Deze regel deelt door 0.',
    'Zoek uit wanneer het getal na / of % 0 is, en vang dat geval eerst op.',
  ],
  'too-large': () => [
    'Een getal past niet in zijn type.',
    'Een int gaat tot ongeveer 2 miljard. In een long of een double past meer.',
  ],
  'array-length': () => [
    'Een array krijgt een negatieve lengte, of de uitkomst van een berekening past niet in het type.',
    'Toon de getallen die deze regel gebruikt eens op het scherm.',
  ],
  'unknown-key': ({ value }) => [
    `In de dictionary staat geen sleutel ${value}.`,
    'Voeg de sleutel toe voordat je die leest, of controleer het eerst met ContainsKey.',
  ],
  'same-key': ({ value }) => [
    `De sleutel ${value} staat al in de dictionary.`,
    'Add is alleen voor nieuwe sleutels. Een waarde vervang je met [sleutel] = ...',
  ],
  'changed-in-loop': () => [
    'Je verandert een verzameling terwijl foreach erdoorheen loopt.',
    'Loop door een kopie, of gebruik een for-lus die achteraan begint.',
  ],
  'no-items': () => [
    'Deze regel heeft minstens één element nodig, en er is er geen.',
    'Vang eerst het geval op dat de verzameling leeg is.',
  ],
  cast: () => [
    'Je cast een waarde naar een type dat ze niet heeft.',
    'Een cast verandert de waarde niet. Gebruik Convert, of controleer het type eerst met is.',
  ],
  'not-written': () => [
    'Deze methode is nog niet geschreven.',
    'Vervang de regel met throw door je eigen code.',
  ],
  recursion: () => [
    'Een methode of property blijft zichzelf aanroepen.',
    'Wanneer moeten de aanroepen stoppen? Een property moet het veld gebruiken, en niet de eigen naam.',
  ],
  thrown: () => ['Je code geeft die fout zelf.', 'Controleer de voorwaarde voor deze throw.'],
};

export const CSHARP_NL: typeof CSHARP_EN = {
  compiling: {
    title: 'Het programma compileert niet',
    quote: (code, text) => `De compiler meldt: ${text} (${code})`,
    hint: 'Bouw het programma en los eerst de bovenste fout op.',
    mistakes: COMPILING,
  },
  running: {
    title: 'Het programma crasht',
    stops: (error) => `Het stopt met een ${error}.`,
    quote: (message) => `De melding is: ${message}`,
    hint: 'Doe dit na met de debugger en bekijk de variabelen op deze regel.',
    mistakes: RUNNING,
  },
};
