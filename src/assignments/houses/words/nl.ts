import { STYLES } from '../../../i18n/translated.ts';
import { told, type Telling } from '../../telling.ts';
import type { Chance, Remark, Symptom } from '../findings.ts';
import { METHODS, SIGNATURES } from '../parts.ts';
import { asFraction } from './chance.ts';

const { number, count, share } = STYLES.nl;

function vaak(chance: Chance): string {
  if (chance.share === 0) return 'nooit';
  const { times, of } = asFraction(chance) ?? {};
  if (times && times === of) return 'altijd';
  return times && of
    ? `${number(times)} op de ${number(of)} keer`
    : `in ongeveer ${share(chance.share)} van de gevallen`;
}

const kamers = (bedrooms: number): string => count(bedrooms, 'slaapkamer', 'slaapkamers');

const COMPILER_HINTS: Partial<Record<string, string>> = {
  CS0029: 'De waarde heeft een ander type dan de variabele of parameter waar je die in stopt.',
  CS0103:
    'Controleer de spelling en de hoofdletters. Een variabele bestaat alleen binnen de accolades waarin je die maakt.',
  CS0120: 'Vanuit een static methode kun je alleen static methoden en velden zomaar gebruiken.',
  CS0161: 'Elke weg door de methode moet eindigen met een return.',
  CS0165: 'Geef de variabele meteen een waarde als je die declareert.',
  CS0266: 'De waarde heeft een ander type dan de variabele of parameter waar je die in stopt.',
  CS1002: 'Sluit de opdracht af met een puntkomma.',
  CS1513: 'Er ontbreekt een sluitende accolade, op deze regel of erboven.',
};
const CRASH_HINTS: Partial<Record<string, string>> = {
  DivideByZeroException: 'Zoek uit hoe het getal waardoor je deelt 0 kan worden.',
  FormatException:
    'De tekst past niet bij het type waarnaar je die omzet. Het antwoord is een getal, j of n.',
  IndexOutOfRangeException: 'In een array van 20 lopen de plaatsen van 0 tot en met 19.',
  NullReferenceException: 'Je gebruikt iets dat nog niet met new is gemaakt.',
};
const NEXT = 'Next(a, b) geeft a tot en met b - 1: de bovengrens doet niet mee.';
const DEFAULTS = {
  difficulty: ['moeilijkheidsgraad', '5'],
  bonus: ['startbonus', 'true'],
} as const;

export const FAULTS_NL: Telling<Symptom> = {
  'compile-error': ({ code, text }) =>
    told(
      'Het programma compileert niet',
      `De compiler meldt: ${text} (${code})`,
      COMPILER_HINTS[code] ?? 'Bouw het programma en los eerst de bovenste fout op.',
    ),
  crash: ({ error, message }) =>
    told(
      'Het programma crasht',
      `Het stopt met een ${error}. ${message}`.trim(),
      CRASH_HINTS[error] ?? 'Doe dit na met de debugger en bekijk de variabelen op deze regel.',
    ),
  'endless-loop': () =>
    told(
      'Een lus stopt nooit',
      'Het programma blijft bij deze regel rondjes draaien.',
      'Zorg dat er in de lus iets verandert waar de voorwaarde naar kijkt.',
    ),
  'stack-overflow': () =>
    told(
      'Een methode blijft zichzelf aanroepen',
      'De aanroepen stapelen zich eindeloos op, en dat geeft een stack overflow.',
      'Zorg voor een geval waarin de methode zichzelf niet aanroept.',
    ),
  'output-flood': () =>
    told(
      'De uitvoer houdt niet op',
      'Het programma blijft in deze lus tekst tonen.',
      'Zorg dat er in de lus iets verandert waar de voorwaarde naar kijkt.',
    ),
  'early-exit': () =>
    told(
      'Het programma stopt te vroeg',
      'Environment.Exit sluit hier het hele programma af.',
      'Met return of break verlaat je alleen de methode of de lus.',
    ),
  'extra-question': () =>
    told(
      'Een vraag te veel',
      'Het programma wacht hier op een antwoord dat niet in de opgave staat, of het keurt een geldig antwoord af.',
      'Accepteer 1 tot en met 9 als moeilijkheidsgraad, en verder j of n. De drie methoden uit de opgave vragen zelf niets.',
    ),
  'not-reached': () =>
    told(
      'Niet bereikt',
      'Het programma komt niet tot de training of het overzicht, dus daar zijn geen punten voor.',
      '',
    ),
  'missing-method': ({ part }) =>
    told(
      `${METHODS[part]} ontbreekt`,
      `Er is geen methode met de naam ${METHODS[part]}.`,
      `Schrijf die zo: ${SIGNATURES[part]}`,
    ),
  'wrong-signature': ({ part }) =>
    told(
      `${METHODS[part]} heeft een andere kop`,
      'De parameters of het returntype zijn anders dan in de opgave.',
      `Schrijf die zo: ${SIGNATURES[part]}`,
    ),
  'method-not-used': ({ part }) =>
    told(
      `${METHODS[part]} wordt niet gebruikt`,
      'De methode klopt, maar het programma doet hetzelfde werk ergens anders opnieuw.',
      `Vervang die code door een aanroep van ${METHODS[part]}.`,
    ),

  'question-missing': () =>
    told(
      'De voorbereiding stelt niet beide vragen',
      'Vóór het eerste huis moet de gebruiker de moeilijkheidsgraad geven, en daarna zeggen of er een bonus is.',
      'Lees beide antwoorden in met Console.ReadLine.',
    ),
  'questions-swapped': () =>
    told(
      'De vragen staan in de verkeerde volgorde',
      'Het programma vraagt eerst naar de bonus.',
      'Vraag eerst de moeilijkheidsgraad en dan de bonus.',
    ),
  'read-twice': () =>
    told(
      'Het antwoord wordt twee keer gelezen',
      'Elke ReadLine wacht op een nieuw antwoord, dus hier moet de gebruiker het nog een keer typen.',
      'Lees het antwoord één keer in, bewaar het in een variabele en vergelijk die.',
    ),
  'answers-not-passed': ({ passed }) =>
    told(
      'De antwoorden komen niet bij BudgetGenerator aan',
      `De aanroep komt neer op BudgetGenerator(${passed.join(', ')}), en dat heeft de gebruiker niet ingetypt.`,
      'Geef de moeilijkheidsgraad mee als getal, en alleen true als het antwoord j is.',
    ),
  'wrong-start': ({ got, expected }) =>
    told(
      'De training begint met een ander budget',
      `Ze begint met ${number(got)} euro, en dat moet ${number(expected)} zijn.`,
      'Geef het resultaat van BudgetGenerator door aan de training. Wat je aan een parameter verandert, blijft binnen die methode: geef het budget dus terug met return.',
    ),
  'wrong-budget': () =>
    told(
      'Het budget klopt niet',
      'BudgetGenerator rekent anders dan in de opgave.',
      'Begin met 5000, tel er 2500 bij als er een bonus is, en trek er per graad 100 af.',
    ),
  'default-missing': ({ parameter }) =>
    told(
      'Er ontbreekt een standaardwaarde',
      `Je kunt BudgetGenerator niet aanroepen zonder de ${DEFAULTS[parameter][0]}.`,
      `Zet = ${DEFAULTS[parameter][1]} achter die parameter. Ze hebben allebei een standaardwaarde: 5 en true.`,
    ),
  'wrong-default': ({ parameter }) =>
    told(
      'Een standaardwaarde klopt niet',
      `Zonder de ${DEFAULTS[parameter][0]} geeft BudgetGenerator een ander budget.`,
      `De standaardwaarde van die parameter is ${DEFAULTS[parameter][1]}.`,
    ),

  'house-not-shown': () =>
    told(
      'HuisPrijs toont het huis niet',
      'De methode moet eerst het aantal slaapkamers tonen en dan de prijs.',
      'Toon een regel zoals: Huis met 2 slaapkamers en geen terras: 1240 euro',
    ),
  'wrong-price': () =>
    told(
      'De prijs past niet bij het huis',
      'De getoonde prijs hoort niet bij deze slaapkamers en dit terras.',
      'Een huis kost 1000, plus 120 per slaapkamer, plus 450 als er een terras is. Noem het terras dan ook in de regel.',
    ),
  'price-not-returned': () =>
    told(
      'HuisPrijs geeft een andere prijs terug',
      'De methode toont de goede prijs, maar geeft iets anders terug.',
      'Bewaar de prijs in één variabele. Toon die, en geef die ook terug.',
    ),
  'no-draw': () =>
    told(
      'Elk huis is hetzelfde',
      'HuisPrijs trekt geen toevalsgetal.',
      'Trek de slaapkamers en het terras in de methode zelf, bij elke aanroep.',
    ),
  'fixed-seed': () =>
    told(
      'Elk huis is hetzelfde',
      'Elke aanroep maakt een Random met dezelfde seed, en die geeft steeds dezelfde getallen.',
      'Schrijf new Random() zonder getal.',
    ),
  'house-remembered': () =>
    told(
      'Een huis hangt af van het vorige',
      'Het eerste huis klopt, maar er blijft iets van hangen in het volgende.',
      'Maak de variabelen van een huis binnen HuisPrijs, zodat elke aanroep opnieuw begint.',
    ),
  'bedrooms-never': ({ bedrooms, draw }) =>
    told(
      `Geen enkel huis heeft ${kamers(bedrooms)}`,
      `${draw ?? 'HuisPrijs'} geeft nooit ${kamers(bedrooms)}.`,
      `${NEXT} Voor 1, 2 of 3 schrijf je dus Next(1, 4).${draw ? '' : ' Trek dat getal bij elke aanroep opnieuw.'}`,
    ),
  'bedrooms-impossible': ({ bedrooms, draw }) =>
    told(
      `Een huis kan ${kamers(bedrooms)} hebben`,
      `${draw ?? 'Het toevalsgetal'} kan ${number(bedrooms)} geven, maar een huis heeft 1, 2 of 3 slaapkamers.`,
      `${NEXT} Voor 1, 2 of 3 schrijf je dus Next(1, 4).`,
    ),
  'bedrooms-uneven': ({ bedrooms, chance }) =>
    told(
      'Niet elk aantal slaapkamers heeft evenveel kans',
      `Een huis heeft ${vaak(chance)} ${kamers(bedrooms)}. Dat moet 1 op de 3 keer zijn.`,
      'Next(1, 4) geeft 1, 2 en 3 even vaak.',
    ),
  'terrace-chance': ({ chance, draw }) =>
    told(
      'De kans op een terras klopt niet',
      `${draw ? `Met ${draw} is er` : 'Er is'} ${vaak(chance)} een terras. Dat moet 1 op de 3 keer zijn.`,
      `${NEXT} Trek één van drie getallen, en geef bij één daarvan een terras.`,
    ),
  'terrace-depends': ({ bedrooms, chance }) =>
    told(
      'Het terras hangt af van de slaapkamers',
      `Bij ${kamers(bedrooms)} is er ${vaak(chance)} een terras. Dat moet bij elk huis 1 op de 3 keer zijn.`,
      'Trek voor het terras een apart toevalsgetal.',
    ),

  'no-house': () =>
    told(
      'Er wordt geen huis aangeboden',
      'Na de voorbereiding roept het programma HuisPrijs nooit aan.',
      'Controleer of je de training aanroept, en of de voorwaarde van de lus in het begin waar is.',
    ),
  'question-before-house': () =>
    told(
      'De vraag komt vóór het huis',
      'De gebruiker moet al kiezen voordat het huis en de prijs te zien zijn.',
      'Roep eerst HuisPrijs aan, en stel daarna de vraag.',
    ),
  'house-drawn-once': () =>
    told(
      'Elke ronde hetzelfde huis',
      'Je roept HuisPrijs maar één keer aan, voordat de rondes beginnen.',
      'Zet de aanroep in de lus.',
    ),
  'no-question': () =>
    told(
      'Een huis zonder vraag',
      'Het budget is genoeg voor dit huis, maar het programma vraagt niet of je het wilt kopen.',
      'Stel de vraag na elk huis. Een huis dat precies het budget kost, kun je ook kopen.',
    ),
  'price-drawn-twice': () =>
    told(
      'De prijs wordt twee keer getrokken',
      'Elke aanroep van HuisPrijs maakt een nieuw huis, en in deze ronde roep je de methode nog een keer aan.',
      'Roep HuisPrijs één keer per ronde aan, en bewaar de prijs in een variabele.',
    ),
  'too-many-houses': () =>
    told(
      'Meer dan 20 huizen',
      'De training gaat door met een 21ste huis.',
      'Tel je vanaf 0, ga dan door zolang de teller < 20 is. Een geweigerd huis telt ook mee, en na 20 huizen stop je ook als er nog budget is.',
    ),
  'too-few-houses': ({ budget }) =>
    told(
      'Maar 19 huizen',
      `De training stopt na 19 huizen, terwijl er nog ${number(budget)} euro is.`,
      'Tel vanaf 0 zolang de teller < 20 is, of vanaf 1 zolang die <= 20 is.',
    ),
  'stops-early': ({ houses, budget }) =>
    told(
      'De training stopt te vroeg',
      `Ze stopt na ${count(houses, 'huis', 'huizen')}, terwijl ${number(budget)} euro genoeg is voor nog een huis.`,
      'Ga door tot er 20 huizen zijn geweest of het budget op is. Het goedkoopste huis kost 1120 euro.',
    ),
  'goes-on-when-spent': ({ budget }) =>
    told(
      'De training gaat door zonder budget',
      `Er komt nog een huis, terwijl het budget ${number(budget)} euro is.`,
      'Ga alleen door zolang het budget groter is dan 0.',
    ),
  'budget-not-shown': ({ budget }) =>
    told(
      'Het juiste budget is niet te zien',
      `Vóór deze vraag moet de gebruiker het budget zien: ${number(budget)} euro.`,
      'Toon het budget in elke ronde, en trek bij een aankoop de prijs er één keer af.',
    ),
  'budget-not-lowered': ({ budget }) =>
    told(
      'Het budget daalt niet',
      `Na een j blijft het budget gelijk. Het moet ${number(budget)} euro zijn.`,
      'Vergelijk het antwoord met "j", trek de prijs af van de variabele die je toont, en zet die niet terug. Wat je aan een parameter verandert, blijft binnen die methode.',
    ),
  'budget-lowered-on-no': ({ budget }) =>
    told(
      'Het budget daalt zonder aankoop',
      `Na een n gaat de prijs er toch af. Het budget moet nog ${number(budget)} euro zijn.`,
      'Trek de prijs er alleen af als het antwoord j is.',
    ),

  'house-not-listed': ({ price }) =>
    told(
      'Er ontbreekt een huis in het overzicht',
      `Er is een huis van ${number(price)} euro aangeboden dat niet in het overzicht staat.`,
      'Bewaar de prijs van elk huis, gekocht of niet, en toon ze van het eerste tot en met het laatste.',
    ),
  'unused-places': () =>
    told(
      'In het overzicht staan lege plaatsen',
      'Het overzicht toont ook plaatsen van de array waarvoor geen huis is aangeboden.',
      'Tel hoeveel huizen er zijn aangeboden, en toon er niet meer dan dat.',
    ),
  'not-told-apart': () =>
    told(
      'Je ziet niet wat er gekocht is',
      'Een huis ziet er in het overzicht hetzelfde uit, of het nu gekocht is of niet.',
      'Bewaar het antwoord op dezelfde plaats als de prijs, en laat het zien met een woord, een kopje of een kleur.',
    ),
  'bought-reversed': () =>
    told(
      'Gekocht en niet gekocht zijn verwisseld',
      'Het overzicht zegt het omgekeerde van wat de gebruiker antwoordde.',
      'Controleer welke tekst bij true hoort.',
    ),
  'listed-as-both': () =>
    told(
      'Een huis is gekocht én niet gekocht',
      'Bij een gekocht huis staat ook de regel voor huizen die niet gekocht zijn.',
      'Zet die regel achter een else.',
    ),
  'mean-not-shown': ({ mean }) =>
    told(
      'Het juiste gemiddelde is niet te zien',
      `De afsluiting moet een gemiddelde van ${number(mean, 2)} euro tonen.`,
      'Toon wat BerekenGemiddelde teruggeeft, en noteer een huis pas als gekocht als het betaald is.',
    ),
  'whole-division': () =>
    told(
      'Het gemiddelde verliest zijn decimalen',
      'Als je twee gehele getallen deelt, krijg je een geheel getal, ook als je het resultaat in een double stopt.',
      'Maak van de som een double, of schrijf (double)som / aantal.',
    ),
  'mean-rounded': () =>
    told(
      'Het gemiddelde is afgerond',
      'BerekenGemiddelde moet het gemiddelde onafgerond teruggeven.',
      'Rond pas af bij het tonen.',
    ),
  'mean-over-all-places': () =>
    told(
      'Het gemiddelde gaat over alle plaatsen',
      'Je deelt de som door de lengte van de array, met de lege plaatsen erbij.',
      'Tel de gekochte huizen, en deel door dat aantal.',
    ),
  'mean-with-unbought': () =>
    told(
      'Niet-gekochte huizen tellen mee',
      'Het gemiddelde gaat alleen over de gekochte huizen.',
      'Tel de prijs op én tel het huis mee binnen dezelfde if.',
    ),
  'wrong-mean': () =>
    told(
      'Het gemiddelde klopt niet',
      'BerekenGemiddelde geeft niet de gemiddelde prijs van de gekochte huizen.',
      'Loop alle plaatsen van de twee parameters af, tel de gekochte prijzen op en deel door hun aantal.',
    ),

  'logic-in-main': ({ keyword }) =>
    told(
      'Main doet zelf werk',
      `In Main staat "${keyword}". Main hoort alleen de drie fasen aan te roepen.`,
      'Verplaats dit naar de methode van de juiste fase.',
    ),
  'question-in-main': () =>
    told(
      'Main stelt een vraag',
      'Main hoort alleen de drie fasen aan te roepen.',
      'Stel de vraag in de methode van de juiste fase, en geef het antwoord terug.',
    ),
  'too-few-phases': ({ count: calls }) =>
    told(
      'Main roept geen drie fasen aan',
      `Main roept ${count(calls, 'methode', 'methoden')} voor een fase aan.`,
      'Schrijf een methode voor de voorbereiding, de training en de afsluiting, en roep ze alle drie aan vanuit Main.',
    ),
};

export const NOTES_NL: Record<Remark['kind'], string> = {
  'chances-sampled':
    'De toevalsgetallen hebben te veel uitkomsten om ze allemaal te proberen, dus de kansen zijn geschat. Een afwijking van een procent of twee valt dan niet op.',
  'only-twenty-places':
    'Dit klopt alleen voor arrays van precies 20 plaatsen, zoals in de training.',
  'crash-without-purchase':
    'De afsluiting gaat mis als er niets gekocht is. De opgave zegt daar niets over, dus het kost geen punten.',
};
