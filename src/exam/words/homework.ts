import { translated } from '../../i18n/translated.ts';

export const homeworkText = translated(
  () => ({
    title: (mark: string) => `Homework ${mark}`,
    yourName: 'Your first and last name',
    whatIsSent:
      'This is practice. You get a version of your own, and end with a code for your teacher. It holds your ' +
      'points and slips for each step, your tries, and whether you looked at a hint or the answer.',
    handIn: 'Give your teacher this code, with your name:',
    isPractice:
      'This is practice, not a test. There is no server, so a pupil can look the answers up or start again unseen.',
  }),
  () => ({
    title: (mark) => `Huiswerk ${mark}`,
    yourName: 'Je voor- en achternaam',
    whatIsSent:
      'Dit is een oefening. Je krijgt een eigen versie en aan het eind een code voor je docent. Daarin staan je ' +
      'punten en fouten per stap, hoe vaak je het probeerde, en of je een hint of het antwoord hebt bekeken.',
    handIn: 'Lever deze code in bij je docent, met je naam erbij:',
    isPractice:
      'Dit is een oefening, geen toets. Er is geen server, dus een leerling kan de antwoorden opzoeken of ongemerkt opnieuw beginnen.',
  }),
);
