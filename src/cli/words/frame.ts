import { translated } from '../../i18n/translated.ts';

/** What every command says: the frame of the help, usage errors and progress. */
export const cliText = translated(
  ({ number }) => ({
    about: 'Three Dutch classroom exercises: higher-lower, guess the number and house buying.',
    titles: {
      'Usage:': 'Usage:',
      'Arguments:': 'Arguments:',
      'Options:': 'Options:',
      'Global Options:': 'For every command:',
      'Commands:': 'Commands:',
    },
    options: '[options]',
    command: '[command]',
    example: 'Example:',
    default: (value: string) => `(default: ${value})`,
    flags: {
      help: 'show help',
      version: 'show the version',
      lang: 'language: nl or en (default: that of your system)',
      json: 'print one JSON document',
      csv: 'print a table for a spreadsheet',
      force: 'replace files that already exist',
      seed: 'the same seed gives the same run (default: a fresh one)',
      low: 'lowest possible secret',
      high: 'highest possible secret',
      maxTurns: 'most turns in a game',
    },
    unknownCommand: (name: string) => `There is no command ${name}.`,
    missingCommand: 'Name one of the commands.',
    unknownFlag: (flag: string) => `There is no option ${flag}.`,
    didYouMean: (near: string) => `Did you mean ${near}?`,
    missingValue: (flag: string) => `${flag} needs a value.`,
    missingFlag: (flag: string) => `This command needs ${flag}.`,
    missingArgument: (name: string) => `The argument <${name}> is missing.`,
    excessArguments: 'There are more arguments than this command takes.',
    conflict: (first: string, second: string) => `Choose either ${first} or ${second}.`,
    seeHelp: (command: string) => `See "${command} --help".`,
    interrupted: 'Stopped.',
    diskFull: (systemCode: string) =>
      `The output is incomplete: the disk is full (${systemCode}). Free some space, or send it elsewhere.`,
    outputLost: (systemCode: string) =>
      `The output is incomplete: the system refused to write it (${systemCode}). Send it elsewhere.`,
    bug: (reason: string) => `Something went wrong inside Raadlab: ${reason}`,
    timeLeft: (seconds: number) =>
      seconds < 100
        ? `about ${number(seconds, 0)} s left`
        : `about ${number(seconds / 60, 0)} min left`,
  }),
  ({ number }) => ({
    about: 'Drie oefeningen voor in de klas: hoger-lager, getal raden en huizen kopen.',
    titles: {
      'Usage:': 'Gebruik:',
      'Arguments:': 'Argumenten:',
      'Options:': 'Opties:',
      'Global Options:': 'Bij elke opdracht:',
      'Commands:': 'Opdrachten:',
    },
    options: '[opties]',
    command: '[opdracht]',
    example: 'Voorbeeld:',
    default: (value) => `(standaard: ${value})`,
    flags: {
      help: 'toon de uitleg',
      version: 'toon het versienummer',
      lang: 'taal: nl of en (standaard: die van je systeem)',
      json: 'geef één JSON-document',
      csv: 'geef een tabel voor een spreadsheet',
      force: 'overschrijf bestanden die er al staan',
      seed: 'dezelfde seed geeft dezelfde uitkomst (standaard: een nieuwe)',
      low: 'laagste getal dat kan',
      high: 'hoogste getal dat kan',
      maxTurns: 'hoogste aantal beurten per spel',
    },
    unknownCommand: (name) => `De opdracht ${name} bestaat niet.`,
    missingCommand: 'Noem een van de opdrachten.',
    unknownFlag: (flag) => `De optie ${flag} bestaat niet.`,
    didYouMean: (near) => `Bedoel je ${near}?`,
    missingValue: (flag) => `Achter ${flag} hoort een waarde.`,
    missingFlag: (flag) => `Deze opdracht heeft ${flag} nodig.`,
    missingArgument: (name) => `Het argument <${name}> ontbreekt.`,
    excessArguments: 'Je geeft te veel argumenten voor deze opdracht.',
    conflict: (first, second) => `Kies ${first} of ${second}, niet allebei.`,
    seeHelp: (command) => `Zie "${command} --help".`,
    interrupted: 'Gestopt.',
    diskFull: (systemCode) =>
      `De uitvoer is onvolledig: de schijf is vol (${systemCode}). Maak ruimte vrij of kies een andere plek.`,
    outputLost: (systemCode) =>
      `De uitvoer is onvolledig: het systeem kon die niet wegschrijven (${systemCode}). Kies een andere plek.`,
    bug: (reason) => `Er ging iets mis in Raadlab zelf: ${reason}`,
    timeLeft: (seconds) =>
      seconds < 100
        ? `nog ongeveer ${number(seconds, 0)} s`
        : `nog ongeveer ${number(seconds / 60, 0)} min`,
  }),
);
