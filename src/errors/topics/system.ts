import { translated } from '../../i18n/translated.ts';

const FILE_TROUBLES = translated(
  () => ({
    missing: 'there is no such file or folder; check the name',
    denied: 'you have no permission here; choose another place',
    busy: 'another program has it open; close that first',
    folder: 'this is a folder, where a file is needed',
    'not-a-folder': 'this is a file, where a folder is needed',
    full: 'the disk is full',
    'too-large': 'the system allows no file of this size here',
    other: 'the system cannot use this path',
  }),
  () => ({
    missing: 'dit bestand of deze map bestaat niet; controleer de naam',
    denied: 'je hebt hier geen toegang; kies een andere plek',
    busy: 'een ander programma heeft het open; sluit dat eerst',
    folder: 'dit is een map, maar er is een bestand nodig',
    'not-a-folder': 'dit is een bestand, maar er is een map nodig',
    full: 'de schijf is vol',
    'too-large': 'zo’n groot bestand staat het systeem hier niet toe',
    other: 'het systeem kan dit pad niet gebruiken',
  }),
);
export type FileTrouble = keyof typeof FILE_TROUBLES.en;

export const system = translated(
  ({ number }) => ({
    'file-trouble': (v: { path: string; trouble: FileTrouble; systemCode: string }) =>
      `${v.path}: ${FILE_TROUBLES.en[v.trouble]} (${v.systemCode}).`,
    'file-exists': (v: { path: string }) =>
      `${v.path} already exists. Choose another folder, or add --force to replace it.`,
    'too-large': (v: { name: string; megabytes: number }) =>
      `${v.name} is too large: the limit is ${number(v.megabytes)} MB.`,
    'cannot-start': (v: { command: string; systemCode: string }) =>
      `The command ${v.command} cannot be started (${v.systemCode}). Put the program and its arguments after --, without quotes, and check its name.`,
    'port-taken': (v: { port: number; systemCode: string }) =>
      `Port ${v.port} cannot be used (${v.systemCode}). Choose another with --port.`,
    'not-fetched': (v: { name: string }) =>
      `A part of the site could not be fetched (${v.name}). Check your connection, reload the page and try again.`,
    'not-as-one-file': (v: { runtime: string }) =>
      `A web page cannot run ${v.runtime}, so this assignment cannot be handed out as an HTML file. Give --out a name that ends in .raadlab: students check that in a terminal.`,
    unexpected: (v: { reason: string }) =>
      `Something unexpected went wrong (${v.reason}). Reload the page and try again.`,
  }),
  ({ number }) => ({
    'file-trouble': (v) => `${v.path}: ${FILE_TROUBLES.nl[v.trouble]} (${v.systemCode}).`,
    'file-exists': (v) =>
      `${v.path} bestaat al. Kies een andere map, of voeg --force toe om het te overschrijven.`,
    'too-large': (v) => `${v.name} is te groot: de grens is ${number(v.megabytes)} MB.`,
    'cannot-start': (v) =>
      `De opdracht ${v.command} kan niet starten (${v.systemCode}). Zet het programma en zijn argumenten zonder aanhalingstekens achter --, en controleer de naam.`,
    'port-taken': (v) =>
      `Poort ${v.port} is niet te gebruiken (${v.systemCode}). Kies een andere met --port.`,
    'not-fetched': (v) =>
      `Een deel van de site kon niet worden opgehaald (${v.name}). Controleer je verbinding, laad de pagina opnieuw en probeer het nog eens.`,
    'not-as-one-file': (v) =>
      `Een webpagina kan geen ${v.runtime} uitvoeren, dus deze opdracht kun je niet als HTML-bestand uitdelen. Geef --out een naam die op .raadlab eindigt: daarmee kijken leerlingen hun werk na in een terminal.`,
    unexpected: (v) =>
      `Er ging onverwacht iets mis (${v.reason}). Laad de pagina opnieuw en probeer het nog eens.`,
  }),
);
