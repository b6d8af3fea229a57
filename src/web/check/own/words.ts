import { translated } from '../../../i18n/translated.ts';

export const authorText = translated(
  () => ({
    intro:
      'Write a model solution and a few calls. A student’s work is right if every call has the same chances as with your model, however the student draws.',
    files: 'Files',
    about: {
      'assignment.yaml': 'The parts, their points and the calls. You write no expected values.',
      'solution.py': 'Your model. Students never get to see it.',
      'statement.md': 'The task as students read it, in Markdown.',
      'starter.py': 'The code that students start from. It may be empty.',
    },
    test: 'Test',
    handOut: 'Hand out',
    download: 'Download the folder',
    markClass: 'Mark a class',
    changed: 'The assignment has changed since it was tested.',
    other: 'Start from another assignment',
    drop: 'Drop your own folder or its ZIP here, or click to choose',
    replaced: 'Your earlier assignment was replaced.',
    putBack: 'Put it back',
    handout: {
      title: 'For your students',
      holds:
        'This holds the task, the starter, and the cases with their outcomes. Your model and the hidden cases are not in it.',
      link: 'The link to hand out',
      download: 'Download the handout',
      tooLarge: 'It is too large for a link. Students drop the file on the tab "My solution".',
    },
  }),
  () => ({
    intro:
      'Schrijf een modeloplossing en een paar aanroepen. Het werk van een leerling is goed als elke aanroep dezelfde kansen geeft als bij jou, hoe de leerling de toevalsgetallen ook trekt.',
    files: 'Bestanden',
    about: {
      'assignment.yaml':
        'De onderdelen, hun punten en de aanroepen. Verwachte uitkomsten schrijf je niet op.',
      'solution.py': 'Je modeloplossing. Leerlingen krijgen die nooit te zien.',
      'statement.md': 'De opgave zoals leerlingen die lezen, in Markdown.',
      'starter.py': 'De code waarmee leerlingen beginnen. Die mag leeg zijn.',
    },
    test: 'Testen',
    handOut: 'Uitdelen',
    download: 'Download de map',
    markClass: 'Een klas nakijken',
    changed: 'De opdracht is veranderd sinds het testen.',
    other: 'Beginnen met een andere opdracht',
    drop: 'Sleep je eigen map of een ZIP daarvan hierheen, of klik om te kiezen',
    replaced: 'Je vorige opdracht is vervangen.',
    putBack: 'Zet die terug',
    handout: {
      title: 'Voor je leerlingen',
      holds:
        'Hierin staan de opgave, de startcode en de tests met hun uitkomsten. Je modeloplossing en de verborgen tests staan er niet in.',
      link: 'De link om uit te delen',
      download: 'Download het leerlingbestand',
      tooLarge:
        'Dit is te groot voor een link. Leerlingen slepen het bestand naar het tabblad "Mijn oplossing".',
    },
  }),
);
