import { translated } from '../../i18n/translated.ts';

export interface Located {
  readonly file: string;
  readonly line: number;
}

/** A file's name in a command that people copy. One that a shell could act on is left out. */
function quoted(file: string): string {
  return /^[\p{L}\d][\p{L}\d _.,()+-]*$/u.test(file) ? `"${file}"` : '…';
}

/** Why work could not run. Each says whose limit it is, and the way out. */
export const runtimes = translated(
  () => ({
    'no-python': (v: { reason: string }) => `Python could not be started (${v.reason}).`,
    'python-not-fetched': () =>
      'Python is not on this device yet, and could not be fetched. Connect to the internet and try again; after that it works offline too.',
    'no-dotnet': () =>
      'Checking C# needs the .NET SDK, version 8 or later. Install it from https://dotnet.microsoft.com/download, or set DOTNET_ROOT to its folder.',
    'broken-dotnet': (v: { folder: string; reason: string }) =>
      `The .NET SDK in ${v.folder} does not work (${v.reason}). Install it again, or set DOTNET_ROOT to another.`,
    'unsafe-code': (v: Located & { use: string }) =>
      `The work uses ${v.use} (${v.file}, line ${v.line}), so it was not run: only computing, the console and chance are allowed, and no files, processes, threads, network or reflection. Take that out, or mark it by hand.`,
    'unknown-namespace': (v: Located & { namespace: string }) =>
      `The work needs ${v.namespace} (${v.file}, line ${v.line}), which is no part of .NET here and was not handed in. Add that file or take that line out, or mark it by hand.`,
    'cannot-observe': () =>
      'The work compiles, but is written in a way that we cannot follow while it runs. Mark it by hand.',
    'another-exercise': () =>
      'This seems to be another exercise: the work has none of the names that this one asks for, and hardly any of its words. Ask for the right file, or mark it by hand.',
    'terminal-only': (v: { runtime: string; file: string }) =>
      `This is ${v.runtime}, which a web page cannot run. Check it in a terminal with: raadlab check ${quoted(v.file)} --out results. For an assignment of your own, add --assignment and its folder or handout. For late work, save the class as results.json and name that file too. Then drop results/results.json under "A whole class".`,
    stopped: () => 'The check was stopped before it got to this work. Check the class again.',
    timeout: () =>
      'The work stayed busy for too long on one operation, so we cannot tell whether it ever ends. Check it again when the computer is quiet, or mark it by hand.',
    'runtime-died': () =>
      'The program that runs the work stopped without an answer. Check it again, or mark it by hand.',
    'out-of-memory': () =>
      'The work needs more memory than it gets here. Look for a list that keeps growing, or mark it by hand.',
    'too-deep': () =>
      'The work nests its calls deeper than is possible here. Write it with a loop, or mark it by hand.',
    'missing-library': (v: { library: string }) =>
      `The work needs ${v.library}, which is not available here: it is no part of our Python, and no file of that name was handed in. Add that file, write the work without ${v.library}, or mark it by hand.`,
    'not-allowed': (v: { action: string }) =>
      `The work uses ${v.action}, but files, programs, threads and the network are out of reach here. Take that out, or mark it by hand.`,
  }),
  () => ({
    'no-python': (v) => `Python kon niet starten (${v.reason}).`,
    'python-not-fetched': () =>
      'Python staat nog niet op dit apparaat en kon niet worden opgehaald. Maak verbinding met internet en probeer het opnieuw; daarna werkt het ook offline.',
    'no-dotnet': () =>
      'Om C# na te kijken heb je de .NET SDK nodig, versie 8 of hoger. Installeer die via https://dotnet.microsoft.com/download, of zet DOTNET_ROOT op de map waar die staat.',
    'broken-dotnet': (v) =>
      `De .NET SDK in ${v.folder} werkt niet (${v.reason}). Installeer die opnieuw, of zet DOTNET_ROOT op een andere.`,
    'unsafe-code': (v) =>
      `De code gebruikt ${v.use} (${v.file}, regel ${v.line}) en is daarom niet uitgevoerd: alleen rekenwerk, de console en toeval zijn toegestaan, dus geen bestanden, processen, threads, netwerk of reflectie. Haal dat weg, of kijk dit werk met de hand na.`,
    'unknown-namespace': (v) =>
      `De code heeft ${v.namespace} nodig (${v.file}, regel ${v.line}). Dat hoort hier niet bij .NET en is ook niet ingeleverd. Voeg dat bestand toe of haal die regel weg, of kijk dit werk met de hand na.`,
    'cannot-observe': () =>
      'De code compileert, maar is zo geschreven dat we niet kunnen volgen wat die doet. Kijk dit werk met de hand na.',
    'another-exercise': () =>
      'Dit lijkt een andere oefening: de gevraagde namen staan er niet in, en de woorden uit de opgave ook nauwelijks. Vraag om het juiste bestand, of kijk dit werk met de hand na.',
    'terminal-only': (v) =>
      `Dit is ${v.runtime}, en dat kan een webpagina niet uitvoeren. Kijk het na in een terminal met: raadlab check ${quoted(v.file)} --out results. Bij een eigen opdracht voeg je --assignment toe, met de map of het leerlingbestand. Bij nagekomen werk sla je de klas op als results.json, en geef je dat bestand erbij. Sleep daarna results/results.json naar "Een hele klas".`,
    stopped: () =>
      'Het nakijken is gestopt voordat dit werk aan de beurt was. Kijk de klas opnieuw na.',
    timeout: () =>
      'De code bleef te lang met één bewerking bezig, dus we weten niet of die ooit klaar is. Probeer het opnieuw als de computer het rustig heeft, of kijk dit werk met de hand na.',
    'runtime-died': () =>
      'Het programma dat de code uitvoert, is zonder antwoord gestopt. Probeer het opnieuw, of kijk dit werk met de hand na.',
    'out-of-memory': () =>
      'De code heeft meer geheugen nodig dan hier beschikbaar is. Zoek naar een lijst die blijft groeien, of kijk dit werk met de hand na.',
    'too-deep': () =>
      'De functies roepen elkaar dieper aan dan hier mogelijk is. Schrijf het met een lus, of kijk dit werk met de hand na.',
    'missing-library': (v) =>
      `De code heeft ${v.library} nodig, en dat is hier niet beschikbaar: het hoort niet bij onze Python en er is geen bestand met die naam ingeleverd. Voeg dat bestand toe, schrijf de code zonder ${v.library}, of kijk dit werk met de hand na.`,
    'not-allowed': (v) =>
      `De code gebruikt ${v.action}, maar bestanden, programma’s, threads en het netwerk zijn hier niet bereikbaar. Haal dat weg, of kijk dit werk met de hand na.`,
  }),
);
