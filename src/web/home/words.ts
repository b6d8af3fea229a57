import { translated } from '../../i18n/translated.ts';

export const homeText = translated(
  () => ({
    roles: {
      student: {
        title: 'I am a student',
        about:
          'Write your solution beside the task, and see which line to change. Or play, and practise.',
        links: [
          'Write and check Python',
          'Play guess the number',
          'Practise the maths task',
          'Compare strategies',
        ],
      },
      programming: {
        title: 'I teach programming',
        about:
          'Have your class’s export checked, look at what needs you, and take the marks back to Moodle or Canvas.',
        links: ['Mark a class', 'Try it with a made-up class', 'Write an assignment'],
      },
      maths: {
        title: 'I teach maths',
        about:
          'Print versions of the exam task with their keys, set it as homework, or find the best strategy for your class’s picks.',
        links: ['Print versions', 'Set homework', 'Find the best strategy'],
      },
      trainer: {
        title: 'I am a trainer',
        about:
          'Let a group buy houses on a budget, and show afterwards what was skill and what was luck.',
        links: ['Set up a training, or enter a code', 'Debrief a group'],
      },
    },
    caption: 'This is what a checked class looks like. Click the picture to try it.',
    picture:
      'The class table: a row a student, with the mark, a column for each part, and what needs a look.',
  }),
  () => ({
    roles: {
      student: {
        title: 'Ik ben leerling of student',
        about:
          'Schrijf je oplossing naast de opgave en zie welke regel anders moet. Of speel en oefen.',
        links: [
          'Python schrijven en nakijken',
          'Getal raden spelen',
          'De wiskundeopgave oefenen',
          'Strategieën vergelijken',
        ],
      },
      programming: {
        title: 'Ik geef programmeren',
        about:
          'Laat de export van je klas nakijken, bekijk wat aandacht vraagt en zet de cijfers terug in Moodle of Canvas.',
        links: ['Een klas nakijken', 'Proberen met een verzonnen klas', 'Een opdracht schrijven'],
      },
      maths: {
        title: 'Ik geef wiskunde',
        about:
          'Druk versies van de examenopgave af met antwoordmodel, geef de opgave als huiswerk, of zoek de beste strategie voor de getallen van je klas.',
        links: ['Versies afdrukken', 'Huiswerk opgeven', 'De beste strategie zoeken'],
      },
      trainer: {
        title: 'Ik ben trainer',
        about:
          'Laat een groep huizen kopen met een budget, en laat daarna zien wat slim was en wat geluk.',
        links: ['Een training klaarzetten of een code invoeren', 'Nabespreken met een groep'],
      },
    },
    caption: 'Zo ziet een nagekeken klas eruit. Klik op de afbeelding om het zelf te proberen.',
    picture:
      'De klastabel: een rij per leerling, met de punten, een kolom per onderdeel en wat aandacht vraagt.',
  }),
);
