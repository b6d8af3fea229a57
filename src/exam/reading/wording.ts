// The words that may stand around an answer. Only words that cannot turn it round are listed, so
// "niet 22", "minstens 5" and "22 of meer" keep a word, and are not read.

/** Any of these, as whole words. A dash joins the words of a phrase. */
function anyOf(...lists: string[]): RegExp {
  const phrases = lists.join(' ').trim().split(/\s+/);
  const longestFirst = phrases.sort((a, b) => b.length - a.length).join('|');
  return new RegExp(`(?<!\\p{L})(?:${longestFirst.replaceAll('-', ' ')})(?!\\p{L})`, 'gu');
}

const SENTENCE = `
  het de dat dit er ze ik je we mijn antwoord antw uitkomst som is zijn wordt worden heb hebt heeft krijg
  krijgt komt kom uit op bestaan geeft maakt denk dan precies in totaal samen bij-elkaar aantal kan
  kunnen mogelijk verschillende
  the that this there it they i you we my answer result sum are be has have get gives makes think then
  exactly a-total a-total-of total total-of all altogether together number number-of of-the of-them
  can possible different`;

const THINGS = `
  getal getallen nummers codes pincodes cijfercombinaties combinatie combinaties mogelijkheid mogelijkheden manier manieren
  optie opties stuk stuks keer mogelijke makkelijk makkelijke gemakkelijke te-onthouden met allemaal
  gelijk gelijke gelijke-cijfers dezelfde dezelfde-cijfers die gaan gaat omhoog omlaag af oplopend
  oplopende aflopend aflopende stijgend stijgende dalend dalende
  numbers combinations possibility possibilities way ways option options easy to-remember with same
  equal equal-digits go going up down rising falling`;

const TURN = `beurt beurten poging pogingen keer stap stappen gokken ronde rondes ronden x
  turn turns guess guesses try tries attempt attempts step steps round rounds times`;

const GAME = `
  spel spelletje speler hij geheime getal na duren duurt kost kosten nodig raden geraden raad vinden
  gevonden vind weet klaar ook bij
  game player secret after take takes last lasts need needs needed find found guessed know done also on`;

const LEAST = `minstens ten-minste tenminste minimaal minimum min at-least`;
const MOST = `hoogstens hooguit ten-hoogste maximaal maximum max at-most`;

const AT_MOST = `${MOST}
  binnen altijd zeker genoeg voldoende nooit-meer-dan niet-meer-dan in-het-slechtste-geval
  within always enough suffice never-more-than no-more-than worst-case`;

const IN_ORDER = `eerst dan daarna vervolgens en ik je raad gok first then next and i you`;

export const WORDS = {
  sentence: anyOf(SENTENCE),
  count: anyOf(SENTENCE, THINGS),
  turn: anyOf(TURN),
  turnCounts: anyOf(SENTENCE, TURN, GAME, 'ofwel soms either sometimes'),
  least: anyOf(LEAST),
  most: anyOf(MOST),
  worstCase: anyOf(SENTENCE, TURN, GAME, AT_MOST),
  bound: anyOf(SENTENCE, TURN, GAME, AT_MOST, 'volgens formule formula says kleinste smallest'),
  series: anyOf(IN_ORDER),
  /** What the thinker says to a guess. */
  higher: anyOf('hoger te-laag h higher too-low'),
  lower: anyOf('lager te-hoog l lower too-high'),
  correct: anyOf('goed goed-geraden geraden raak juist gevonden klaar correct right found done'),
} as const;
