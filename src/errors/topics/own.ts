import { translated, type Translated } from '../../i18n/translated.ts';

/** Where a mistake stands in a teacher's folder. */
export interface Line {
  readonly file: string;
  readonly line: number;
}

type Key = Line & { key: string };
type InCase = Line & { code: string };
type Misaligned = Line & {
  /** Null for a dash. */
  key: string | null;
  like: { line: number; key: string };
  spaces: number;
  wanted: number;
};
type Reason = { reason: Translated<string> };

const at = ({ file, line }: Line): string => `${file}, line ${line}:`;
const op = ({ file, line }: Line): string => `${file}, regel ${line}:`;
const ended = (text: string): string => (/[.?!]$/.test(text) ? text : `${text}.`);

/** What can be wrong with a teacher's own assignment, or with its handout. */
export const own = translated(
  ({ number, count, all, either }) => ({
    'no-assignment': (v: { text: string; names: readonly string[] }) =>
      `There is no assignment ${v.text}. Name ${either([...v.names, 'the folder of your own', 'a ZIP of that', 'a handout'])}.`,
    'lacks-file': (v: { folder: string; name: string; models: readonly string[] }) =>
      `${v.folder} has no ${v.name}. An assignment needs assignment.yaml, statement.md and a model: ${either(v.models)}.`,
    'not-a-folder': (v: { name: string }) =>
      `${v.name} is a file. Give the assignment's whole folder, or a ZIP of it.`,
    'several-assignments': (v: { folder: string; files: readonly string[] }) =>
      `${v.folder} holds several assignments: ${all(v.files)}. Choose the folder of one.`,
    'bad-yaml': (v: Line & { kind: 'tab' | 'twice' | 'other'; reason: string }) =>
      `${at(v)} ${
        {
          tab: 'YAML does not allow tabs here. Indent with spaces.',
          twice: 'this key is given twice. Does a dash belong in front of it?',
          other: `this is not valid YAML (${v.reason}). Check the indentation, and put code in quotes or on the lines below "- |".`,
        }[v.kind]
      }`,
    'colon-needs-space': (v: Key) => `${at(v)} a space is missing after the colon of "${v.key}:".`,
    'dash-needs-space': (v: Line) => `${at(v)} a space is missing after the dash.`,
    'needs-colon': (v: Key) => `${at(v)} a colon is missing after "${v.key}". Write "${v.key}: ".`,
    'needs-dash': (v: Line) =>
      `${at(v)} a dash is missing. Each part and each case starts with a dash and a space.`,
    'not-a-dash': (v: Line & { text: string }) =>
      `${at(v)} YAML does not take ${v.text} for a dash. Type a plain - in its place.`,
    'dash-before-key': (v: Key & { first: string }) =>
      `${at(v)} the dash starts something new, and there "${v.first}" is missing. If "${v.key}" belongs to what is above, leave out the dash and put it right under "${v.first}:".`,
    'code-fence': (v: Line) => `${at(v)} this line of backticks is no YAML. Remove it.`,
    'open-quote': (v: Line) => `${at(v)} the quote that opens here is not closed.`,
    misaligned: (v: Misaligned) =>
      `${at(v)} ${v.key === null ? 'this dash must be indented like the one' : `"${v.key}" must stand right under "${v.like.key}"`} on line ${v.like.line}. That takes ${count(v.wanted, 'space', 'spaces')} in front of it, and it has ${v.spaces}.`,
    'items-merge': (v: Line & { above: number }) =>
      `${at(v)} this dash is indented too far, so this line would merge with line ${v.above}. Take away spaces until it stands right under the dash above. If it is a minus, put the calculation in brackets.`,
    'key-under-plain-case': (v: Key) =>
      `${at(v)} "${v.key}:" needs a case that starts with "- code: ". Put "code: " in front of the call, and "${v.key}: " right under "code", on a line of its own.`,
    'key-in-value': (v: Key) =>
      `${at(v)} "${v.key}:" is read as code here. Put it right under "code", on a line of its own, with a space after the colon.`,
    'quoted-keys': (v: Key) =>
      `${at(v)} with "${v.key}" in quotes, this case is read as code, such as a dict in Python. Write the keys without quotes, as in - code: f(). If you do mean a dict, put brackets around it.`,
    'unknown-alias': (v: Line & { name: string }) =>
      `${at(v)} YAML reads *${v.name} as an alias, but there is no &${v.name} above it. If it is code, put it in quotes.`,
    'aliases-multiply': (v: Line & { megabytes: number }) =>
      `${at(v)} the aliases (*name) up to here repeat more than ${number(v.megabytes)} MB of text. Use fewer of them, or for less.`,
    'needs-keys': (v: Line & { keys: readonly string[] }) =>
      `${at(v)} this needs the keys ${all(v.keys)}, each with a colon and a space behind it.`,
    'unknown-key': (v: Key & { keys: readonly string[]; isInBraces: boolean }) =>
      `${at(v)} there is no key "${v.key}". Here you can use ${all(v.keys)}.${v.isInBraces ? ' Between { and }, code with a comma or a colon needs quotes.' : ''}`,
    'missing-key': (v: Key) => `${at(v)} "${v.key}" is missing.`,
    'empty-value': (v: Key) => `${at(v)} "${v.key}" is empty.`,
    'needs-text': (v: Key) => `${at(v)} "${v.key}" needs one line of text.`,
    'needs-list': (v: Key) =>
      `${at(v)} "${v.key}" needs a list: each item on a line of its own, after a dash and a space.`,
    'bad-choice': (v: Key & { text: string; choices: readonly string[] }) =>
      `${at(v)} "${v.key}" cannot be "${v.text}". Choose ${either(v.choices)}.`,
    'bad-points': (v: Line & { key: string; text: string }) =>
      `${at(v)} "${v.key}" needs a number from 0 to 1000, with two decimals at most, and not "${v.text}".`,
    'worth-nothing': (v: Line) => `${at(v)} no part is worth any points.`,
    'part-twice': (v: Line & { name: string }) =>
      `${at(v)} there is a part called "${v.name}" already.`,
    'case-twice': (v: Line & { name: string }) =>
      `${at(v)} this part has a case called "${v.name}" already. A case without a name goes by its number.`,
    'weighs-nothing': (v: Line) =>
      `${at(v)} every case of this part has weight 0. Give one of them more, or give the part 0 points.`,
    'needs-facts': (v: Line & { key: string }) =>
      `${at(v)} "${v.key}" goes with "compare: facts"${v.key === 'reply' ? ' or "compare: text"' : ''}.`,
    'needs-meanings': (v: Line) =>
      `${at(v)} below "words" comes a line for each meaning, such as higher: [higher, too low].`,
    'empty-phrase': (v: Line & { key: string; text: string }) =>
      `${at(v)} "${v.key}" has a phrase without a word or a sign in it: "${v.text}".`,
    'phrase-twice': (v: Line & { key: string; text: string }) =>
      `${at(v)} "${v.text}" stands under "${v.key}" already. A phrase can have one meaning.`,
    'too-many-phrases': (v: Line & { max: number }) =>
      `${at(v)} an assignment can have ${number(v.max)} phrases at most.`,
    'unknown-wording': (v: { sentences: readonly { sentence: string; meaning: string }[] }) =>
      `Raadlab does not know what the program means by ${v.sentences.map(({ sentence }) => `"${sentence}"`).join(', ')}. That is no fault: the teacher can say what it means.`,
    'no-reading': () =>
      'The program shows so many numbers and words that Raadlab cannot work out which of them are the answer.',
    'case-of-its-own': (v: Key & { other: string }) =>
      `${at(v)} "${v.key}" is a case of its own, and cannot go with "${v.other}". Give it a dash: - ${v.key}: [...]`,
    'not-a-name': (v: Key & { text: string }) =>
      `${at(v)} "${v.key}" takes single names or keywords, without dots or brackets, and "${v.text}" is none. For random.shuffle(), write shuffle.`,
    'model-unmet': (v: InCase & Reason & { error: string | null }) =>
      `${at(v)} the model itself fails the case ${v.code}. ${ended(v.reason.en)}${v.error ? ` The expression raises ${ended(v.error)}` : ''}`,
    'no-data-files': (v: { folder: string; language: string }) =>
      `Work in ${v.language} cannot open data files. Remove ${v.folder}, and give the data in the cases or as input.`,
    'other-language': (v: { path: string; language: string }) =>
      `${v.path} is the model of an assignment in ${v.language}, and a folder has one language. Choose another folder.`,
    'no-edits': (v: { language: string }) =>
      `--edits cannot make wrong edits of a model in ${v.language}. Test the folder without it.`,
    'too-many-data': (v: { folder: string; max: number }) =>
      `${v.folder} can hold ${number(v.max)} files at most.`,
    'too-many-cases': (v: Line & { max: number }) =>
      `${at(v)} an assignment can have ${number(v.max)} cases at most.`,
    'unquoted-line-end': (v: Line) =>
      `${at(v)} \\n ends a line only between double quotes. Write input: "2\\n3\\n", or input: [2, 3].`,
    'case-unreadable': (v: InCase & Reason & { language: string }) =>
      `${at(v)} the case ${v.code} is not valid ${v.language}. ${ended(v.reason.en)} If YAML has cut it off at a comma or a #, put it in quotes.`,
    'case-fails': (v: InCase & Reason) =>
      `${at(v)} the model crashes on ${v.code}. ${ended(v.reason.en)}`,
    'model-fails': (v: Line & Reason) =>
      `${at(v)} the model cannot be loaded. ${ended(v.reason.en)}`,
    'model-endless': (v: Line & { code: string | null }) =>
      `${at(v)} the model never ends${v.code === null ? ' when it is loaded' : ` on ${v.code}`}: it was still running after millions of steps.`,
    'model-still-drawing': (v: InCase) =>
      `${at(v)} the model was still drawing after millions of steps in one run of ${v.code}, though other runs ended. Give the loop an upper limit, and say so in the task.`,
    'model-not-run': (v: Line & Reason) =>
      `${at(v)} the model cannot be run to its end here. ${v.reason.en}`,
    'model-differs': (v: InCase) =>
      `${at(v)} the model does not agree with itself on ${v.code}. Its outcome may depend only on the case and on its draws, and not on the time or on an address.`,
    'outcome-unfit': (v: InCase & { text: string }) =>
      `${at(v)} the outcome of ${v.code} cannot be compared: ${v.text} is known only by its address or its type. End the case with a property or a call that gives numbers, text or lists.`,
    'outcome-too-large': (v: InCase) =>
      `${at(v)} the outcome of ${v.code} is too large to compare, or has no end. Compare a piece of it.`,
    'all-hidden': (v: { file: string }) =>
      `${v.file}: every case that earns points is hidden, so students would have nothing to check themselves with.`,
    'not-handout': (v: { name: string }) =>
      `${v.name} is no assignment. Give the whole folder, a ZIP of it, or a handout that Raadlab made.`,
    'damaged-handout': (v: { name: string; field?: string }) =>
      `${v.name} is damaged${v.field ? `: "${v.field}" is missing, impossible or past the limits` : ''}. Ask your teacher for the file again.`,
    'newer-handout': (v: { name: string }) =>
      `${v.name} was made by a newer Raadlab. Update this one to open it.`,
    'handout-not-here': (v: { title: string }) =>
      `The assignment "${v.title}" is not on this device. Open its file or link again.`,
    'assignment-needed': (v: { title: string }) =>
      `These results belong to the assignment "${v.title}". To check work again, give that assignment too: drop it on the page, or name it with --assignment.`,
    'damaged-link': () =>
      'The assignment in this link is incomplete. Copy the whole link, or ask your teacher for the file.',
    'too-slow': (v: { code: string }) =>
      `The work takes so long over ${v.code} that it cannot be run often enough to tell its chances. Make it quicker, or mark it by hand.`,
    'still-drawing': (v: { code: string; line: number | null }) =>
      `In one run of ${v.code} the work was still drawing after millions of steps${v.line ? ` (line ${v.line})` : ''}, though other runs ended. That may be bad luck, or a loop that sometimes cannot end. Check whether it always can, and mark it by hand.`,
    'model-trouble': (v: { code: string } & Reason) =>
      `To judge this work, the model solution had to run ${v.code} more often, and that went wrong. The work is not to blame. ${ended(v.reason.en)} Mend the model and check again, or mark this work by hand.`,
  }),
  ({ number, count, all, either }) => ({
    'no-assignment': (v) =>
      `De opdracht ${v.text} bestaat niet. Kies ${either([...v.names, 'de map van je eigen opdracht', 'een ZIP daarvan', 'een leerlingbestand'])}.`,
    'lacks-file': (v) =>
      `In ${v.folder} ontbreekt ${v.name}. Een opdracht bestaat uit assignment.yaml, statement.md en een modeloplossing: ${either(v.models)}.`,
    'not-a-folder': (v) =>
      `${v.name} is een bestand. Geef de hele map van de opdracht, of een ZIP daarvan.`,
    'several-assignments': (v) =>
      `In ${v.folder} staan meerdere opdrachten: ${all(v.files)}. Kies de map van één daarvan.`,
    'bad-yaml': (v) =>
      `${op(v)} ${
        {
          tab: 'in YAML mogen hier geen tabs staan. Spring in met spaties.',
          twice: 'deze sleutel staat er twee keer. Hoort er een streepje voor?',
          other:
            'dit is geen geldige YAML. Controleer het inspringen, en zet code tussen aanhalingstekens of op de regels onder "- |".',
        }[v.kind]
      }`,
    'colon-needs-space': (v) =>
      `${op(v)} er ontbreekt een spatie na de dubbele punt van "${v.key}:".`,
    'dash-needs-space': (v) => `${op(v)} er ontbreekt een spatie na het streepje.`,
    'needs-colon': (v) =>
      `${op(v)} er ontbreekt een dubbele punt na "${v.key}". Schrijf "${v.key}: ".`,
    'needs-dash': (v) =>
      `${op(v)} er ontbreekt een streepje. Elk onderdeel en elke test begint met een streepje en een spatie.`,
    'not-a-dash': (v) =>
      `${op(v)} YAML ziet ${v.text} niet als een streepje. Typ er een gewoon minteken (-) voor in de plaats.`,
    'dash-before-key': (v) =>
      `${op(v)} met het streepje begint iets nieuws, en daarin ontbreekt "${v.first}". Hoort "${v.key}" bij wat erboven staat, laat het streepje dan weg en zet het recht onder "${v.first}:".`,
    'code-fence': (v) => `${op(v)} deze regel met backticks is geen YAML. Haal hem weg.`,
    'open-quote': (v) => `${op(v)} het aanhalingsteken dat hier opent, wordt niet gesloten.`,
    misaligned: (v) =>
      `${op(v)} ${v.key === null ? 'dit streepje moet even ver inspringen als dat' : `"${v.key}" hoort recht onder "${v.like.key}"`} op regel ${v.like.line}. Zet er ${count(v.wanted, 'spatie', 'spaties')} voor in plaats van ${v.spaces}.`,
    'items-merge': (v) =>
      `${op(v)} dit streepje springt te ver in, waardoor deze regel bij regel ${v.above} zou gaan horen. Haal spaties weg tot het recht onder het vorige streepje staat. Is het een minteken, zet de berekening dan tussen haakjes.`,
    'key-under-plain-case': (v) =>
      `${op(v)} "${v.key}:" kan alleen bij een test die met "- code: " begint. Zet "code: " voor de aanroep, en "${v.key}: " op een eigen regel recht onder "code".`,
    'key-in-value': (v) =>
      `${op(v)} "${v.key}:" wordt hier als code gelezen. Zet het op een eigen regel recht onder "code", met een spatie na de dubbele punt.`,
    'quoted-keys': (v) =>
      `${op(v)} met "${v.key}" tussen aanhalingstekens wordt deze test als code gelezen, bijvoorbeeld als een dict van Python. Schrijf de sleutels zonder aanhalingstekens, zoals in - code: f(). Bedoel je wel een dict, zet er dan haakjes omheen.`,
    'unknown-alias': (v) =>
      `${op(v)} YAML leest *${v.name} als een alias, maar erboven staat geen &${v.name}. Is het code, zet het dan tussen aanhalingstekens.`,
    'aliases-multiply': (v) =>
      `${op(v)} de aliassen (*naam) herhalen tot hier al meer dan ${number(v.megabytes)} MB tekst. Gebruik er minder, of voor kleinere stukken.`,
    'needs-keys': (v) =>
      `${op(v)} hier horen de sleutels ${all(v.keys)}, elk gevolgd door een dubbele punt en een spatie.`,
    'unknown-key': (v) =>
      `${op(v)} de sleutel "${v.key}" bestaat niet. Hier kun je ${all(v.keys)} gebruiken.${v.isInBraces ? ' Tussen { en } moet code met een komma of dubbele punt tussen aanhalingstekens staan.' : ''}`,
    'missing-key': (v) => `${op(v)} "${v.key}" ontbreekt.`,
    'empty-value': (v) => `${op(v)} "${v.key}" is leeg.`,
    'needs-text': (v) => `${op(v)} achter "${v.key}" hoort één regel tekst.`,
    'needs-list': (v) =>
      `${op(v)} onder "${v.key}" hoort een lijst: elk element op een eigen regel, na een streepje en een spatie.`,
    'bad-choice': (v) =>
      `${op(v)} "${v.key}" kan niet "${v.text}" zijn. Kies ${either(v.choices)}.`,
    'bad-points': (v) =>
      `${op(v)} achter "${v.key}" hoort een getal van 0 tot en met 1000, met hoogstens twee decimalen, en niet "${v.text}".`,
    'worth-nothing': (v) => `${op(v)} geen enkel onderdeel levert punten op.`,
    'part-twice': (v) => `${op(v)} er is al een onderdeel dat "${v.name}" heet.`,
    'case-twice': (v) =>
      `${op(v)} dit onderdeel heeft al een test die "${v.name}" heet. Een test zonder naam heet naar zijn nummer.`,
    'weighs-nothing': (v) =>
      `${op(v)} alle tests van dit onderdeel hebben gewicht 0. Geef er een meer, of geef het onderdeel 0 punten.`,
    'needs-facts': (v) =>
      `${op(v)} "${v.key}" hoort bij "compare: facts"${v.key === 'reply' ? ' of "compare: text"' : ''}.`,
    'needs-meanings': (v) =>
      `${op(v)} onder "words" komt een regel per betekenis, zoals hoger: [hoger, te laag].`,
    'empty-phrase': (v) => `${op(v)} bij "${v.key}" staat iets zonder woord of teken: "${v.text}".`,
    'phrase-twice': (v) =>
      `${op(v)} "${v.text}" staat al bij "${v.key}". Het kan maar één betekenis hebben.`,
    'too-many-phrases': (v) =>
      `${op(v)} een opdracht kan hoogstens ${number(v.max)} woorden en zinnen hebben.`,
    'unknown-wording': (v) =>
      `Raadlab weet niet wat het programma bedoelt met ${v.sentences.map(({ sentence }) => `"${sentence}"`).join(', ')}. Dat is geen fout: de docent kan aangeven wat het betekent.`,
    'no-reading': () =>
      'Het programma toont zoveel getallen en woorden dat Raadlab niet kan uitzoeken welke het antwoord zijn.',
    'case-of-its-own': (v) =>
      `${op(v)} "${v.key}" is een aparte test, en gaat niet samen met "${v.other}". Geef het een eigen streepje: - ${v.key}: [...]`,
    'not-a-name': (v) =>
      `${op(v)} achter "${v.key}" horen losse namen of sleutelwoorden, zonder punten of haakjes, en "${v.text}" is dat niet. Schrijf shuffle voor random.shuffle().`,
    'model-unmet': (v) =>
      `${op(v)} de modeloplossing zakt zelf voor de test ${v.code}. ${ended(v.reason.nl)}${v.error ? ` De expressie geeft de fout ${ended(v.error)}` : ''}`,
    'no-data-files': (v) =>
      `Werk in ${v.language} kan geen gegevensbestanden openen. Verwijder ${v.folder}, en geef de gegevens mee in de tests of als invoer.`,
    'other-language': (v) =>
      `${v.path} is de modeloplossing van een opdracht in ${v.language}, en een map heeft maar één taal. Kies een andere map.`,
    'no-edits': (v) =>
      `--edits kan geen foutjes aanbrengen in een modeloplossing in ${v.language}. Test de map zonder die optie.`,
    'too-many-data': (v) => `In ${v.folder} mogen hoogstens ${number(v.max)} bestanden staan.`,
    'too-many-cases': (v) => `${op(v)} een opdracht kan hoogstens ${number(v.max)} tests hebben.`,
    'unquoted-line-end': (v) =>
      `${op(v)} \\n is alleen tussen dubbele aanhalingstekens een regeleinde. Schrijf input: "2\\n3\\n" of input: [2, 3].`,
    'case-unreadable': (v) =>
      `${op(v)} de test ${v.code} is geen geldige ${v.language}. ${ended(v.reason.nl)} Heeft YAML hem afgebroken bij een komma of een #, zet hem dan tussen aanhalingstekens.`,
    'case-fails': (v) => `${op(v)} de modeloplossing crasht bij ${v.code}. ${ended(v.reason.nl)}`,
    'model-fails': (v) =>
      `${op(v)} de modeloplossing kan niet worden geladen. ${ended(v.reason.nl)}`,
    'model-endless': (v) =>
      `${op(v)} de modeloplossing stopt niet${v.code === null ? ' als ze wordt geladen' : ` bij ${v.code}`}: na miljoenen stappen was ze nog bezig.`,
    'model-still-drawing': (v) =>
      `${op(v)} de modeloplossing was bij ${v.code} één keer na miljoenen stappen nog aan het loten, terwijl ze andere keren wel stopte. Geef de lus een maximum, en zet dat ook in de opdracht.`,
    'model-not-run': (v) =>
      `${op(v)} de modeloplossing kan hier niet tot het eind worden uitgevoerd. ${v.reason.nl}`,
    'model-differs': (v) =>
      `${op(v)} de modeloplossing is het bij ${v.code} niet met zichzelf eens. De uitkomst mag alleen afhangen van de test en de toevalsgetallen, en niet van de tijd of een adres.`,
    'outcome-unfit': (v) =>
      `${op(v)} de uitkomst van ${v.code} is niet te vergelijken: van ${v.text} is alleen het adres of het type bekend. Laat de test eindigen met een eigenschap of een aanroep die getallen, tekst of lijsten geeft.`,
    'outcome-too-large': (v) =>
      `${op(v)} de uitkomst van ${v.code} is te groot om te vergelijken, of houdt nooit op. Vergelijk een stuk ervan.`,
    'all-hidden': (v) =>
      `${v.file}: alle tests die punten opleveren, zijn verborgen. Leerlingen zouden dan niets kunnen nakijken.`,
    'not-handout': (v) =>
      `${v.name} is geen opdracht. Geef de hele map, een ZIP daarvan, of een leerlingbestand dat Raadlab heeft gemaakt.`,
    'damaged-handout': (v) =>
      `${v.name} is beschadigd${v.field ? `: "${v.field}" ontbreekt, kan niet kloppen of valt buiten de grenzen` : ''}. Vraag je docent opnieuw om het bestand.`,
    'newer-handout': (v) =>
      `${v.name} is gemaakt met een nieuwere Raadlab. Werk deze bij om het te openen.`,
    'handout-not-here': (v) =>
      `De opdracht "${v.title}" staat niet op dit apparaat. Open het bestand of de link opnieuw.`,
    'assignment-needed': (v) =>
      `Deze resultaten horen bij de opdracht "${v.title}". Geef die opdracht erbij om werk opnieuw na te kijken: sleep haar naar de pagina, of gebruik --assignment.`,
    'damaged-link': () =>
      'De opdracht in deze link is onvolledig. Kopieer de hele link, of vraag je docent om het bestand.',
    'too-slow': (v) =>
      `De code doet zo lang over ${v.code} dat we die niet vaak genoeg kunnen uitvoeren om de kansen te bepalen. Maak de code sneller, of kijk dit werk met de hand na.`,
    'still-drawing': (v) =>
      `Bij ${v.code} was de code één keer na miljoenen stappen nog aan het loten${v.line ? ` (regel ${v.line})` : ''}, terwijl die andere keren wel stopte. Dat kan pech zijn, of een lus die soms niet kan stoppen. Ga na of de lus altijd kan stoppen, en kijk dit werk met de hand na.`,
    'model-trouble': (v) =>
      `Voor dit werk moest de modeloplossing ${v.code} vaker uitvoeren, en dat ging mis. Dat ligt niet aan het werk. ${ended(v.reason.nl)} Verbeter de modeloplossing en kijk opnieuw na, of kijk dit werk met de hand na.`,
  }),
);
