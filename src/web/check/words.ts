import { translated } from '../../i18n/translated.ts';

export const checkPageText = translated(
  () => ({
    views: { student: 'My solution', class: 'A whole class' },
    intro:
      'Paste your solution of higher-lower. It runs here in your browser, and is sent nowhere.',
    dropFile: 'Or drop your .py file here, or click to choose it',
    check: 'Check my code',
    changed: 'Your code has changed since this check.',
    classIntro:
      'An export of Dodona, Moodle, Canvas, Brightspace, Blackboard, Teams or Gradescope works as it is. The work stays on this device.',
    dropClass: 'Drop the ZIP or the .py files here, or click to choose them',
    exercise: 'Exercise, if the export holds several',
    layout: 'Layout',
    bestFit: 'What fits best',
    grades: 'Download the grades',
    feedback: 'Download the feedback',
  }),
  () => ({
    views: { student: 'Mijn oplossing', class: 'Een hele klas' },
    intro:
      'Plak je oplossing van hoger-lager. Die draait hier in je browser en wordt nergens heen gestuurd.',
    dropFile: 'Of sleep je .py-bestand hierheen, of klik om het te kiezen',
    check: 'Kijk mijn code na',
    changed: 'Je code is veranderd sinds het nakijken.',
    classIntro:
      'Een export uit Dodona, Moodle, Canvas, Brightspace, Blackboard, Teams of Gradescope kun je zo gebruiken. Het werk blijft op dit apparaat.',
    dropClass: 'Sleep de ZIP of de .py-bestanden hierheen, of klik om ze te kiezen',
    exercise: 'Oefening, als er meer in de export zitten',
    layout: 'Indeling',
    bestFit: 'Wat het best past',
    grades: 'Download de punten',
    feedback: 'Download de feedback',
  }),
);
