import { translated } from '../i18n/translated.ts';
import { isOneFile } from './one-file/files.ts';

export const MENU = ['play', 'compare', 'exam', 'houses', 'check'] as const;
export const PAGES = [...MENU, 'guide'] as const;
export type PageName = (typeof PAGES)[number];

/** The web app's frame, its home page, and what several pages say. */
export const shellText = translated(
  () => ({
    language: 'English',
    headline: 'Guess smarter',
    intro:
      'Classroom exercises about searching, chance and choosing. There is no account, and nothing leaves your device.',
    offline: isOneFile ? 'This file needs no internet.' : 'After one visit it works offline.',
    pages: {
      play: {
        short: 'Play',
        title: 'Guess the number',
      },
      compare: {
        short: 'Compare',
        title: 'Compare strategies',
      },
      exam: {
        short: 'Exam',
        title: 'The exam task',
      },
      houses: {
        short: 'Houses',
        title: 'Buying houses',
      },
      check: {
        short: 'Check',
        title: 'Check code',
      },
      guide: { title: 'Guide for teachers (in Dutch)' },
    },
    menu: 'Pages',
    view: 'View',
    light: 'Light',
    dark: 'Dark',
    noSuchPage: 'This link leads to no page. It may have been cut short; choose a page below.',
    notLoaded: 'This page could not be loaded. Check your connection and reload.',
    settings: 'Settings',
    fields: { low: 'Lowest number', high: 'Highest number', maxTurns: 'Turn limit', seed: 'Seed' },
    notAFolder: 'That is a folder. Open it, and drop the file itself here.',
    dropAnywhere: 'Drop it anywhere on the page',
    dropNowhere: 'This page takes no files',
    unsaved:
      'This browser is not saving your work: its storage is full or switched off. Copy or download your work before you close this tab.',
    undo: {
      putBack: 'Put it back',
      putBackFrom: (time: string) => `Put back: ${time}`,
      earlier: (count: number) => `Earlier work (${count})`,
      left: 'What you were working on has been set aside.',
      forget: 'Delete this earlier work',
      isFinal: 'This cannot be undone.',
    },
    busy: 'Working…',
    pythonBusy: `Running Python…${isOneFile ? '' : ' The first time, about 13 MB is fetched.'}`,
    stop: 'Stop',
    stopped: 'Stopped.',
    again: 'Start again',
    copied: 'Copied',
    handOut: {
      copy: 'Copy the link',
      asFile: 'Download as a web page',
      aboutFile:
        'One HTML file for your school’s platform. Whoever opens it can start at once, also without internet.',
      noLink:
        'You have opened Raadlab as a file, so a link would be of no use to others. Hand out a file instead.',
      qr: 'QR code of the link',
      tooLong: 'This link is too long for a QR code.',
      onlyHere: 'This link only works on this computer. To reach others on your network, start',
      openShared: 'and open the address that it shows.',
    },
    unfold: 'Click or tap a range to unfold it, or a guess to fold it up.',
    downloadCsv: 'Download the table',
    leaveEditor: 'Tab indents. Press Esc and then Tab to leave the editor.',
  }),
  () => ({
    language: 'Nederlands',
    headline: 'Slimmer raden',
    intro:
      'Oefeningen over zoeken, toeval en kiezen. Je hebt geen account nodig en alles blijft op je eigen apparaat.',
    offline: isOneFile
      ? 'Dit bestand werkt zonder internet.'
      : 'Na één bezoek werkt de site ook zonder internet.',
    pages: {
      play: {
        short: 'Spelen',
        title: 'Getal raden',
      },
      compare: {
        short: 'Vergelijken',
        title: 'Strategieën vergelijken',
      },
      exam: {
        short: 'Examen',
        title: 'De examenopgave',
      },
      houses: {
        short: 'Huizen',
        title: 'Huizen kopen',
      },
      check: {
        short: 'Nakijken',
        title: 'Code nakijken',
      },
      guide: { title: 'Handleiding voor docenten' },
    },
    menu: 'Pagina’s',
    view: 'Weergave',
    light: 'Licht',
    dark: 'Donker',
    noSuchPage:
      'Deze link leidt nergens heen. Misschien is hij niet compleet; kies hieronder een pagina.',
    notLoaded:
      'Deze pagina kon niet worden geladen. Controleer je verbinding en laad de pagina opnieuw.',
    settings: 'Instellingen',
    fields: { low: 'Laagste getal', high: 'Hoogste getal', maxTurns: 'Max. beurten', seed: 'Seed' },
    notAFolder: 'Dat is een map. Open die, en sleep het bestand zelf hierheen.',
    dropAnywhere: 'Laat maar los, waar je wilt',
    dropNowhere: 'Op deze pagina kun je geen bestanden openen',
    unsaved:
      'Deze browser bewaart je werk niet: de opslag is vol of staat uit. Kopieer of download je werk voordat je dit tabblad sluit.',
    undo: {
      putBack: 'Zet terug',
      putBackFrom: (time) => `Zet terug: ${time}`,
      earlier: (count) => `Eerder werk (${count})`,
      left: 'Waar je mee bezig was, is bewaard.',
      forget: 'Dit eerdere werk verwijderen',
      isFinal: 'Dat kun je niet ongedaan maken.',
    },
    busy: 'Bezig…',
    pythonBusy: `Python is bezig…${isOneFile ? '' : ' De eerste keer wordt er ongeveer 13 MB gedownload.'}`,
    stop: 'Stop',
    stopped: 'Gestopt.',
    again: 'Opnieuw starten',
    copied: 'Gekopieerd',
    handOut: {
      copy: 'Kopieer de link',
      asFile: 'Download als webpagina',
      aboutFile:
        'Eén HTML-bestand voor de leeromgeving van je school. Wie het opent, kan meteen beginnen, ook zonder internet.',
      noLink:
        'Je hebt Raadlab als bestand geopend, dus anderen hebben niets aan een link. Deel daarom een bestand uit.',
      qr: 'QR-code van de link',
      tooLong: 'Deze link is te lang voor een QR-code.',
      onlyHere:
        'Deze link werkt alleen op deze computer. Wil je anderen op je netwerk bereiken? Start dan',
      openShared: 'en open het adres dat je te zien krijgt.',
    },
    unfold:
      'Klik of tik op een bereik om het uit te klappen, of op een poging om die in te klappen.',
    downloadCsv: 'Download de tabel',
    leaveEditor: 'Met Tab spring je in. Druk op Esc en dan op Tab om de editor te verlaten.',
  }),
);
