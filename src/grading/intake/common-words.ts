// Words in the names of files and folders that are no person's, in Dutch and English.

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

export const CLASS_WORDS =
  wordSet(`klas klassen class classes jaar graad leerjaar schooljaar year grade
  period periode section havo vwo vmbo aso tso meneer mevrouw juf mr mrs ms`);
export const EXERCISE_WORDS =
  wordSet(`oefening oefeningen oef opdracht opdrachten opgave opgaven taak
  reeks deel week les hoofdstuk toets examen huiswerk exercise exercises ex assignment assignments
  task series part lesson chapter exam homework lab`);
export const GROUP_WORDS = wordSet('groep group team leerling student deelnemer participant');
export const OTHER_WORDS =
  wordSet(`main app program programma code script src lib project module modules
  utils helper helpers hulp functies functions test tests demo untitled naamloos mijn my
  oplossing oplossingen solution solutions model modeloplossing antwoorden answers voorbeeld example
  start starter startcode template sjabloon versie version poging attempt oud old nieuw new final
  definitief kopie copy backup werk work map folder bestanden files data docs document images
  export download downloads archief archive inzending inzendingen submission submissions ingeleverd
  leerlingen students informatica programmeren programming readme leesmij license index info uitleg
  instructies instructions verslag report notes notities rubric beoordeling feedback cijfers punten
  grades scores resultaten results klaslijst planning screenshot schermafbeelding logo
  evaluatie evaluation verbetering correctie sleutel lijst formulier criteria vragen questions
  antwoord answer handleiding cursus theorie syllabus slides overzicht bijlage bijlagen
  eerste tweede derde vierde vijfde zesde`);
