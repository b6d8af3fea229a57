import { middleOf, TOO_HIGH } from '../../../guess/rules.ts';
import { textOf } from '../../../runtimes/python/observed.ts';
import type { Telling } from '../../telling.ts';
import { crashInDutch, PYTHON_NL } from '../../python/words.nl.ts';
import type { Cause, Question, Remark, Symptom } from '../findings.ts';
import { questionText } from '../judges/replay.ts';
import { meanOf, rangeText } from './runs.ts';

const calls = (asked: Question, due: Question): string =>
  `Het spel roept ${questionText(asked)} aan in plaats van ${questionText(due)}.`;

export const FAULTS_NL: Telling<Symptom | Cause> = {
  ...PYTHON_NL,
  'state-kept': () => ({
    title: 'Begint niet met een schone lei',
    message: 'Als eerste spel gaat dit goed, maar na een eerder spel niet meer.',
    hint: 'Eén object speelt een heleboel spellen. Wat weet het nog als het volgende spel begint?',
  }),
  'too-many-draws': ({ draws, allowed }) => ({
    title: 'Te veel toevalsgetallen',
    message: `Je code gebruikt ${draws.map(({ text }) => text).join(', ')}, terwijl hier ${allowed ? 'maar één toevalsgetal' : 'geen toevalsgetal'} nodig is.`,
    hint: 'Door elk extra toevalsgetal schuiven alle latere op. Tel hoe vaak deze regel wordt uitgevoerd.',
  }),
  'too-few-draws': () => ({
    title: 'Toevalsgetal ontbreekt',
    message:
      'Er zijn meerdere getallen mogelijk, maar je roept geen functie van de module random aan.',
    hint: 'Waar hoort het toeval? Gebruik de module random zelf, geen eigen generator.',
  }),
  'draw-moment': ({ draw, isLate }) => ({
    title: 'Toevalsgetal op het verkeerde moment',
    message: `${draw.text} wordt ${isLate ? 'pas uitgevoerd als de speler al een poging heeft gedaan' : 'uitgevoerd bij het maken van het object, en niet in elk spel'}.`,
    hint: 'Elk spel kiest een nieuw geheim getal voordat er wordt geraden. Een speler kiest pas als hij aan de beurt is.',
  }),
  reseed: ({ draw }) => ({
    title: 'Seed opnieuw ingesteld',
    message: `Door random.${draw.text} beginnen de toevalsgetallen weer van voren af aan.`,
    hint: 'Laat het instellen van de seed over aan wie jouw code gebruikt.',
  }),
  'secret-range': ({ draw, range }) => ({
    title: 'Geheim getal uit het verkeerde bereik',
    message: `Het geheime getal komt uit ${draw.text}. Het moet uit ${rangeText(range)} komen, met voor elk getal dezelfde kans.`,
    hint: 'Wat is het laagste en wat het hoogste getal dat er bij jou uit kan komen?',
  }),
  'bounds-told': ({ asked, due }) => ({
    title: 'Speler krijgt de verkeerde grenzen',
    message: calls(asked, due),
    hint: 'De speler moet precies de grenzen van het spel te horen krijgen.',
  }),
  'hint-sign': ({ asked, due }) => ({
    title: 'Hint verkeerd om',
    message:
      asked && due
        ? calls(asked, due)
        : 'Na een hint zoekt de speler aan de verkeerde kant van zijn poging verder.',
    hint: 'Lees nog eens wat +1 en -1 betekenen. Gaan ze over de poging of over het geheime getal?',
  }),
  'hint-value': ({ asked, due }) => ({
    title: 'Verkeerde hint',
    message: calls(asked, due),
    hint: 'Er bestaan maar twee hints, en ze gaan altijd over de laatste poging.',
  }),
  'game-flow': ({ asked, due }) => ({
    title: 'Spel stopt op het verkeerde moment',
    message:
      asked && due
        ? calls(asked, due)
        : due
          ? `Het spel stopt, terwijl het ${questionText(due)} moet aanroepen.`
          : 'Het spel vraagt nog een poging terwijl het getal al geraden is.',
    hint: 'Loop je lus voor dit spel met de hand na. Wanneer vraagt hij om een poging, en wanneer stopt hij?',
  }),
  'turn-limit': ({ asked, limit, result }) => ({
    title: 'Maximum aantal beurten',
    message:
      asked < limit
        ? 'Het spel stopt voordat de speler al zijn beurten heeft gehad.'
        : result === undefined
          ? 'Het spel blijft om pogingen vragen als de beurten al op zijn.'
          : `Als de beurten op zijn, geeft speel ${textOf(result)} terug in plaats van ${limit}.`,
    hint: 'Tel het met de hand na voor een maximum van 1 en van 2. Hoe vaak mag de speler raden, en voor hoeveel beurten telt een verloren spel?',
  }),
  'turn-count': ({ result, turns }) => ({
    title: 'Beurten verkeerd geteld',
    message: `speel geeft ${textOf(result)} terug in plaats van ${turns}.`,
    hint:
      turns === 1
        ? 'Hoeveel beurten zijn het als de eerste poging meteen goed is?'
        : 'Gaat je teller bij elke poging één omhoog?',
  }),
  'guess-not-integer': ({ guess }) => ({
    title: 'Poging is geen geheel getal',
    message: `De poging is ${textOf(guess)}, en dat is geen int.`,
    hint: 'Wat geeft de methode hier terug? Een poging is één geheel getal.',
  }),
  'true-division': () => ({
    title: 'Gedeeld met / in plaats van //',
    message:
      'Delen met / geeft altijd een float, zoals 1.0 of 1.5, maar een poging moet een int zijn.',
    hint: 'Gebruik //: dat deelt en rondt naar beneden af.',
  }),
  'bounds-not-moved': ({ hint, step }) => {
    const [answer, bound] =
      hint === TOO_HIGH ? ['te hoge', 'bovengrens'] : ['te lage', 'ondergrens'];
    const what =
      step === null
        ? `blijft de ${bound} staan`
        : step > 1
          ? `slaat de ${bound} een getal over dat nog kan`
          : `komt de ${bound} niet voorbij die poging`;
    return {
      title: 'Grens schuift niet goed op',
      message: `Na een ${answer} poging ${what}.`,
      hint: 'De foute poging zelf valt af, maar het getal ernaast kan nog. Controleer allebei de hints.',
    };
  },
  'bound-past-end': () => ({
    title: 'Bovengrens één te hoog',
    message: 'Door de + 1 in deze regel doet er een getal mee dat boven de bovengrens ligt.',
    hint: 'b zelf is het hoogste getal. Alleen bij range en randrange doet het laatste getal niet mee en heb je + 1 nodig.',
  }),
  'midpoint-rounding': ({ guess, range }) => ({
    title: 'Midden verkeerd afgerond',
    message: `De speler noemt ${guess} in plaats van ${middleOf(range)}.`,
    hint: 'Een even aantal getallen heeft twee middelste. Welk vraagt de opgave, en welk komt er bij jou uit?',
  }),
  'guess-range': ({ source, range }) => ({
    title: 'Poging uit de verkeerde getallen',
    message: `De poging ${typeof source === 'number' ? `is ${source}` : `komt uit ${source.text}`}. Ze moet uit ${rangeText(range)} komen, met voor elk getal dezelfde kans.`,
    hint: 'Uit welke getallen mag deze speler op dit moment kiezen? Doen beide grenzen mee?',
  }),
  'wrong-guess': ({ guess, range }) => ({
    title: 'Niet het midden',
    message: `De speler noemt ${guess} in plaats van ${middleOf(range)}, het midden van ${rangeText(range)}.`,
    hint: 'Schrijf de getallen op die nog kunnen. Klopt je formule ook als ze niet bij 0 beginnen?',
  }),
  'arguments-ignored': () => ({
    title: 'Ander spel of andere speler gebruikt',
    message: 'De functie speelt niet met het spel en de speler die je meegeeft.',
    hint: 'Welke namen gebruikt de functie: haar eigen parameters, of variabelen van daarbuiten?',
  }),
  'mean-rounded': ({ result, turns }) => ({
    title: 'Gemiddelde afgerond',
    message: `Het gemiddelde wordt ${textOf(result)} in plaats van ${meanOf(turns)}.`,
    hint: 'Een gemiddelde hoeft geen rond getal te zijn. Waar raak je de decimalen kwijt?',
  }),
  'mean-miscounted': ({ played, count }) => ({
    title: 'Spellen verkeerd geteld',
    message: `Bij aantal = ${count} wordt er ${played ?? 'meer dan duizend'} keer gespeeld.`,
    hint: 'Hoe vaak wordt je lus herhaald, en hoe vaak roep je per ronde speel aan?',
  }),
  'mean-wrong': ({ result, turns }) => ({
    title: 'Gemiddelde verkeerd berekend',
    message: `De functie geeft ${textOf(result)} terug in plaats van ${meanOf(turns)}.`,
    hint: 'Reken dit geval met de hand uit. Wat tel je op, en waardoor deel je?',
  }),
};

export const NOTES_NL: Telling<Remark, string> = {
  'other-draw': ({ draw }) =>
    `${draw.text} geeft elk getal dezelfde kans. Met dezelfde seed kun je wel andere uitkomsten krijgen dan met randint.`,
  'no-draw-for-one': () =>
    'Als er één getal over is, gebruik je geen toevalsgetal. Dat mag, maar een seed geeft dan andere uitkomsten dan het voorbeeld.',
  'guess-past-limit': () =>
    'Het spel vraagt na het maximum nog één poging. Dat mag, want het spel telt toch als het maximum.',
  'capped-in-mean': () =>
    'Niet speel maar het gemiddelde telt een verloren spel als het maximum. Dat mag.',
  'top-level-error': ({ error }) =>
    error && 'library' in error
      ? `${error.library} is hier niet beschikbaar. De vijf onderdelen kunnen zonder, dus het is overgeslagen.`
      : `Een regel buiten de vijf onderdelen is overgeslagen, want die geeft ${error ? crashInDutch(error) : 'een fout.'}`,
};
