import { STYLES } from '../../../i18n/translated.ts';
import { told } from '../../telling.ts';
import type { Chance } from '../findings.ts';
import { METHODS, SIGNATURES } from '../parts.ts';
import { asFraction, type ExamWords } from './wording.ts';

const { number, count, share, all } = STYLES.nl;

function vaak(chance: Chance): string {
  if (chance.share === 0) return 'nooit';
  const { times, of } = asFraction(chance) ?? {};
  if (times && times === of) return 'altijd';
  return times && of
    ? `${number(times)} op de ${number(of)} keer`
    : `in ongeveer ${share(chance.share)} van de gevallen`;
}

const kamers = (bedrooms: number): string => count(bedrooms, 'slaapkamer', 'slaapkamers');

const NEXT = 'Bij Next doet de ondergrens wel mee, en de bovengrens niet.';
const DEFAULTS = {
  difficulty: ['moeilijkheidsgraad', '5'],
  bonus: ['startbonus', 'true'],
} as const;

const faults: ExamWords['faults'] = (names) => ({
  'endless-loop': () => [
    'Een lus stopt nooit',
    'Het programma blijft bij deze regel rondjes draaien.',
    'Zorg dat er in de lus iets verandert waar de voorwaarde naar kijkt.',
  ],
  'output-flood': () => [
    'De uitvoer houdt niet op',
    'Het programma blijft in deze lus tekst tonen.',
    'Zorg dat er in de lus iets verandert waar de voorwaarde naar kijkt.',
  ],
  'early-exit': () => [
    'Het programma stopt te vroeg',
    'Environment.Exit sluit hier het hele programma af.',
    'Met return of break verlaat je alleen de methode of de lus.',
  ],
  'extra-question': () => [
    'Een vraag te veel',
    'Het programma wacht hier op een antwoord dat niet in de opgave staat, of het keurt een geldig antwoord af.',
    'Vraag alleen de moeilijkheidsgraad, de bonus en bij elk huis of je het koopt, en accepteer elk geldig antwoord. De drie methoden uit de opgave vragen zelf niets.',
  ],
  'missing-method': ({ part }) => [
    `${METHODS[part]} ontbreekt`,
    `De opgave vraagt om een methode ${SIGNATURES[part]}.`,
    'Zet dat werk in een eigen methode, en roep die aan.',
  ],
  'wrong-signature': ({ part }) => [
    `${METHODS[part]} heeft een andere kop`,
    `De kop van ${names[part]} moet zijn: ${SIGNATURES[part]}`,
    'Vergelijk de naam, het returntype, en de types en de volgorde van de parameters.',
  ],
  'method-not-used': ({ part }) => [
    `${METHODS[part]} wordt niet gebruikt`,
    'De methode staat er wel, maar het programma doet dat werk ergens anders.',
    `Vervang die code door een aanroep van ${names[part]}.`,
  ],

  'question-missing': () => [
    'De voorbereiding stelt niet beide vragen',
    'Vóór het eerste huis moet de gebruiker de moeilijkheidsgraad geven, en daarna zeggen of er een bonus is.',
    'Lees beide antwoorden in met Console.ReadLine.',
  ],
  'questions-swapped': () => [
    'De vragen staan in de verkeerde volgorde',
    'Het programma vraagt eerst naar de bonus.',
    'Vraag eerst de moeilijkheidsgraad en dan de bonus.',
  ],
  'read-twice': () => [
    'Het antwoord wordt twee keer gelezen',
    'Elke ReadLine wacht op een nieuw antwoord, dus hier moet de gebruiker het nog een keer typen.',
    'Lees het antwoord één keer in, bewaar het in een variabele en vergelijk die.',
  ],
  'answers-not-passed': ({ passed }) => [
    `De antwoorden komen niet bij ${METHODS.budget} aan`,
    `De aanroep komt neer op ${names.budget}(${passed.join(', ')}), en dat heeft de gebruiker niet ingetypt.`,
    'Geef de moeilijkheidsgraad mee als getal, en alleen true als het antwoord j is.',
  ],
  'wrong-start': ({ got, expected }) => [
    'De training begint met een ander budget',
    `De training begint ${got === 0 ? 'zonder geld' : `met ${number(got)} euro`}, maar het budget moet ${number(expected)} euro zijn.`,
    `Geef het resultaat van ${names.budget} door aan de training. Wat je aan een parameter verandert, blijft binnen die methode: geef het budget dus terug met return.`,
  ],
  'wrong-budget': () => [
    'Het budget klopt niet',
    `${names.budget} moet 5000 geven, plus 2500 met de bonus, min 100 per graad.`,
    'Reken dit geval zelf na. Controleer elk bedrag, elke + en -, en de haakjes.',
  ],
  'default-missing': ({ parameter }) => [
    'Er ontbreekt een standaardwaarde',
    `Je kunt ${names.budget} niet aanroepen zonder de ${DEFAULTS[parameter][0]}. Die hoort dan ${DEFAULTS[parameter][1]} te zijn.`,
    'Zet in de kop achter beide parameters een = en de standaardwaarde.',
  ],
  'wrong-default': ({ parameter }) => [
    'Een standaardwaarde klopt niet',
    `Als je de ${DEFAULTS[parameter][0]} in de aanroep weglaat, moet ${names.budget} daarvoor ${DEFAULTS[parameter][1]} gebruiken.`,
    'Kijk welke waarde deze parameter krijgt als je die weglaat.',
  ],

  'house-not-shown': () => [
    `${METHODS.price} toont het huis niet`,
    'De methode moet het aantal slaapkamers en de prijs tonen.',
    'Toon in de methode zelf één regel met de slaapkamers, het terras en de prijs.',
  ],
  'house-misdescribed': () => [
    'De regel past niet bij het huis',
    'De slaapkamers, het terras of de prijs op het scherm hoort niet bij het huis waarvan je de prijs teruggeeft.',
    'Toon de regel pas als de prijs helemaal berekend is, en meld een terras alleen als er een is.',
  ],
  'wrong-price': () => [
    'De prijs past niet bij het huis',
    'Een huis kost 1000, plus 120 per slaapkamer, plus 450 als er een terras is.',
    'Reken dit huis zelf na, en vergelijk elke stap met je code.',
  ],
  'price-not-returned': () => [
    `${METHODS.price} geeft een andere prijs terug`,
    'De methode toont de goede prijs, maar geeft iets anders terug.',
    'Bewaar de prijs in één variabele. Toon die, en geef die ook terug.',
  ],
  'no-draw': () => [
    'Elk huis is hetzelfde',
    `${names.price} trekt geen toevalsgetal.`,
    'Trek de slaapkamers en het terras in de methode zelf, bij elke aanroep.',
  ],
  'fixed-seed': () => [
    'Elk huis is hetzelfde',
    'Elke aanroep maakt een Random met dezelfde seed, en die geeft steeds dezelfde getallen.',
    'Schrijf new Random() zonder getal.',
  ],
  'house-remembered': () => [
    'Een huis hangt af van het vorige',
    'Het eerste huis klopt, maar er blijft iets van hangen in het volgende.',
    `Maak de variabelen van een huis binnen ${names.price}, zodat elke aanroep opnieuw begint.`,
  ],
  'bedrooms-never': ({ bedrooms, draw }) => [
    `Geen enkel huis heeft ${kamers(bedrooms)}`,
    `${draw ?? names.price} geeft nooit ${kamers(bedrooms)}.`,
    draw ? NEXT : `${NEXT} Trek het aantal slaapkamers bij elke aanroep opnieuw.`,
  ],
  'bedrooms-impossible': ({ bedrooms, draw }) => [
    `Een huis kan ${kamers(bedrooms)} hebben`,
    `${draw ?? 'Het toevalsgetal'} kan ${number(bedrooms)} geven, maar een huis heeft 1, 2 of 3 slaapkamers.`,
    NEXT,
  ],
  'bedrooms-uneven': ({ bedrooms, chance }) => [
    'Niet elk aantal slaapkamers heeft evenveel kans',
    `Een huis heeft ${vaak(chance)} ${kamers(bedrooms)}. Dat moet 1 op de 3 keer zijn.`,
    'Trek het aantal slaapkamers rechtstreeks: bij Next heeft elk geheel getal evenveel kans.',
  ],
  'terrace-chance': ({ chance, draw }) => [
    'De kans op een terras klopt niet',
    `${draw ? `Met ${draw} is er` : 'Er is'} ${vaak(chance)} een terras. Dat moet 1 op de 3 keer zijn.`,
    `${NEXT} Trek één van drie getallen, en geef bij één daarvan een terras.`,
  ],
  'terrace-depends': ({ bedrooms, chance }) => [
    'Het terras hangt af van de slaapkamers',
    `Bij ${kamers(bedrooms)} is er ${vaak(chance)} een terras. Dat moet bij elk huis 1 op de 3 keer zijn.`,
    'Trek voor het terras een apart toevalsgetal.',
  ],

  'no-house': () => [
    'Er wordt geen huis aangeboden',
    `Na de voorbereiding roept het programma ${names.price} nooit aan.`,
    'Controleer of je de training aanroept, en of de voorwaarde van de lus in het begin waar is.',
  ],
  'question-before-house': () => [
    'De vraag komt vóór het huis',
    'De gebruiker moet al kiezen voordat het huis en de prijs te zien zijn.',
    `Roep eerst ${names.price} aan, en stel daarna de vraag.`,
  ],
  'house-drawn-once': () => [
    'Elke ronde hetzelfde huis',
    `Je roept ${names.price} maar één keer aan, voordat de rondes beginnen.`,
    'Zet de aanroep in de lus.',
  ],
  'no-question': () => [
    'Een huis zonder vraag',
    'Het budget is genoeg voor dit huis, maar het programma vraagt niet of je het wilt kopen.',
    'Stel de vraag na elk huis.',
  ],
  'exact-price-refused': ({ budget }) => [
    'Een huis van precies het budget wordt geweigerd',
    `Met nog ${number(budget)} euro kun je een huis van ${number(budget)} euro niet kopen.`,
    'Weiger een huis alleen als het meer kost dan er over is. Kijk of er een = in je vergelijking hoort.',
  ],
  'price-drawn-twice': () => [
    'De prijs wordt twee keer getrokken',
    `Elke aanroep van ${names.price} maakt een nieuw huis, en in deze ronde roep je de methode nog een keer aan.`,
    `Roep ${names.price} één keer per ronde aan, en bewaar de prijs in een variabele.`,
  ],
  'too-many-houses': () => [
    'Meer dan 20 huizen',
    'De training gaat door met een 21ste huis.',
    'Tel elk aangeboden huis, ook als het niet gekocht wordt. Let daarna op < of <=, en op && of ||.',
  ],
  'too-few-houses': ({ budget }) => [
    'Maar 19 huizen',
    `De training stopt na 19 huizen, terwijl er nog ${number(budget)} euro is.`,
    'Kijk waar je teller begint, en let op < of <=.',
  ],
  'stops-early': ({ houses, budget }) => [
    'De training stopt te vroeg',
    `De training stopt na ${count(houses, 'huis', 'huizen')}, terwijl ${number(budget)} euro genoeg is voor nog een huis. Stoppen mag pas na 20 huizen, of als het budget op is.`,
    'Controleer de voorwaarde van de lus, en elke break of return erin.',
  ],
  'goes-on-when-spent': ({ budget }) => [
    'De training gaat door zonder budget',
    `Er komt nog een huis, terwijl het budget ${number(budget)} euro is.`,
    'Ga alleen door zolang er nog geld is. Let op > of >=, en op && of ||.',
  ],
  'budget-not-shown': ({ budget }) => [
    'Het juiste budget is niet te zien',
    `Vóór deze vraag moet de gebruiker het budget zien: ${number(budget)} euro.`,
    'Toon binnen de lus de variabele waar je de prijzen van aftrekt.',
  ],
  'wrong-payment': ({ budget }) => [
    'Na een aankoop klopt het budget niet',
    `De prijs moet eraf, en dan blijft er ${number(budget)} euro over.`,
    'Trek de prijs van dit huis precies één keer van het budget af.',
  ],
  'budget-not-lowered': ({ budget }) => [
    'Het budget daalt niet',
    `Na een j blijft het budget gelijk. Het moet ${number(budget)} euro zijn.`,
    'Vergelijk het antwoord met "j", trek de prijs af van de variabele die je toont, en zet die niet terug. Wat je aan een parameter verandert, blijft binnen die methode.',
  ],
  'budget-lowered-on-no': ({ budget }) => [
    'Het budget daalt zonder aankoop',
    `Na een n gaat de prijs er toch af. Het budget moet nog ${number(budget)} euro zijn.`,
    'Trek de prijs er alleen af als het antwoord j is.',
  ],

  'house-not-listed': ({ price }) => [
    'Er ontbreekt een huis in het overzicht',
    `Er is een huis van ${number(price)} euro aangeboden dat niet in het overzicht staat.`,
    'Bewaar de prijs van elk huis, gekocht of niet, en toon ze van het eerste tot en met het laatste.',
  ],
  'price-not-kept': ({ price }) => [
    'Een prijs wordt niet bewaard',
    `Er is een huis van ${number(price)} euro aangeboden, maar die prijs staat niet in de array die de afsluiting krijgt.`,
    'Bewaar elke prijs op een eigen plaats, nog vóór een if: ook van een huis dat niet gekocht wordt of te duur is.',
  ],
  'refused-as-bought': ({ price }) => [
    'Een geweigerd huis telt als gekocht',
    `Een huis van ${number(price)} euro was te duur en is niet betaald, maar telt wel mee in het gemiddelde.`,
    'Noteer een huis pas als gekocht op de plek waar je de prijs van het budget aftrekt.',
  ],
  'unused-places': () => [
    'In het overzicht staan lege plaatsen',
    'Het overzicht toont ook plaatsen van de array waarvoor geen huis is aangeboden.',
    'Tel hoeveel huizen er zijn aangeboden, en toon er niet meer dan dat.',
  ],
  'not-told-apart': () => [
    'Je ziet niet wat er gekocht is',
    'Een huis ziet er in het overzicht hetzelfde uit, of het nu gekocht is of niet.',
    'Bewaar het antwoord op dezelfde plaats als de prijs, en laat het zien met een woord, een kopje of een kleur.',
  ],
  'bought-reversed': () => [
    'Gekocht en niet gekocht zijn verwisseld',
    'Het overzicht zegt het omgekeerde van wat de gebruiker antwoordde.',
    'Controleer welke tekst bij true hoort.',
  ],
  'listed-as-both': () => [
    'Een huis is gekocht én niet gekocht',
    'Bij een gekocht huis staat ook de regel voor huizen die niet gekocht zijn.',
    'Zet die regel achter een else.',
  ],
  'mean-not-shown': ({ mean }) => [
    'Het juiste gemiddelde is niet te zien',
    `De afsluiting moet een gemiddelde van ${number(mean, 2)} euro tonen.`,
    'Toon het gemiddelde, en controleer of je het berekent met de arrays die de training heeft gevuld.',
  ],
  'whole-division': () => [
    'Het gemiddelde verliest zijn decimalen',
    'Als je twee gehele getallen deelt, krijg je een geheel getal, ook als je het resultaat in een double stopt.',
    'Maak van de som een double, of zet er in de deling (double) voor.',
  ],
  'mean-rounded': () => [
    'Het gemiddelde is afgerond',
    `${names.average} moet het gemiddelde onafgerond teruggeven.`,
    'Rond pas af bij het tonen.',
  ],
  'mean-over-all-places': () => [
    'Het gemiddelde gaat over alle plaatsen',
    'Je deelt de som door de lengte van de array, met de lege plaatsen erbij.',
    'Tel de gekochte huizen, en deel door dat aantal.',
  ],
  'mean-with-unbought': () => [
    'Niet-gekochte huizen tellen mee',
    'Het gemiddelde gaat alleen over de gekochte huizen.',
    'Tel de prijs op én tel het huis mee binnen dezelfde if.',
  ],
  'wrong-mean': () => [
    'Het gemiddelde klopt niet',
    `${names.average} geeft niet de gemiddelde prijs van de gekochte huizen.`,
    'Loop alle plaatsen van de twee parameters af, tel de gekochte prijzen op en deel door hun aantal.',
  ],

  'logic-in-main': ({ keyword }) => [
    'Main doet zelf werk',
    `In Main staat "${keyword}". Main hoort alleen de drie fasen aan te roepen.`,
    'Verplaats dit naar de methode van de juiste fase.',
  ],
  'question-in-main': () => [
    'Main stelt een vraag',
    'Main hoort alleen de drie fasen aan te roepen.',
    'Stel de vraag in de methode van de juiste fase, en geef het antwoord terug.',
  ],
  'too-few-phases': ({ count: calls }) => [
    'Main roept niet alle drie de fasen aan',
    `Main roept ${count(calls, 'methode', 'methoden')} voor een fase aan.`,
    'Schrijf een methode voor de voorbereiding, de training en de afsluiting, en roep ze alle drie aan vanuit Main.',
  ],
});

export const EXAM_NL: ExamWords = {
  faults,
  follows: (cause, parts) =>
    told(
      'Gevolg van een andere fout',
      `Van ${all(parts)} konden we niet alles testen, en wat niet getest is, levert geen punten op. Dat komt door “${cause}”.`,
      '',
    ),
  miss: ({ index, length }) =>
    `Deze array heeft ${count(length, 'plaats', 'plaatsen')} en het tellen begint bij nul, dus plaats ${number(index)} bestaat niet. Controleer de lengte, en kijk waar je lus stopt.`,
  repaired: (tokens) =>
    told(
      'Het programma compileert pas na een reparatie',
      `Er ${tokens.length > 1 ? 'ontbreken' : 'ontbreekt'} ${all(tokens.map((token) => `een “${token}”`))}. We hebben dat aangevuld en het programma daarna nagekeken.`,
      'Bouw je programma voordat je het inlevert: de compiler vertelt je wat er ontbreekt.',
    ),
  asRepaired: 'Na de reparatie',
  notes: {
    'chances-sampled':
      'De toevalsgetallen hebben te veel uitkomsten om ze allemaal te proberen, dus de kansen zijn geschat. Een afwijking van een procent of twee valt dan niet op.',
    'mean-in-cents':
      'Het gemiddelde is afgerond op centen. Dat kost geen punten, maar de opgave vraagt het onafgerond.',
    'only-twenty-places':
      'Dit klopt alleen voor arrays van precies 20 plaatsen, zoals in de training.',
    'crash-without-purchase':
      'De afsluiting gaat mis als er niets gekocht is. De opgave zegt daar niets over, dus het kost geen punten.',
  },
};
