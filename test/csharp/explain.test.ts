// Each mistake is made in a small program, and what the real compiler or .NET says is explained.

import { afterAll, expect, it } from 'vitest';
import { EXPLAINED_ERRORS } from '../../src/assignments/csharp/compile-errors.ts';
import { explainCompileError, explainCrash } from '../../src/assignments/csharp/explain.ts';
import { MODEL } from '../../src/assignments/houses/assignment.ts';
import { openCSharp } from '../../src/node/csharp.ts';
import { programOf } from '../support/judging.ts';

const csharp = openCSharp(MODEL);
afterAll(() => csharp.close());
const load = (text: string) => csharp.load(programOf({ 'Program.cs': text }), {}, 60_000);

const inClass = (members: string) => `class P {\nstatic void Main() { }\n${members}\n}`;
const HIDDEN = '\nenum Suit { A }';
const DIE = '\nclass Die { int sides; public int Eyes { get; } public static int Count; }';

/** The program, the compiler's code, and what the English and the Dutch say of it. */
const ERRORS: [string, string, RegExp, RegExp][] = [
  ['Console.WriteLine(1)\nint a = 1;', 'CS1002', /semicolon/, /puntkomma/],
  ['int a = 1\nConsole.WriteLine(a);', 'CS1003', /forgotten semicolon/, /vergeten puntkomma/],
  ['if true) { }', 'CS1003', /^A \( seems/, /een \( te ontbreken/],
  ['Console.WriteLine((1 + 2);', 'CS1026', /closing bracket/, /haakje niet gesloten/],
  ['if (true) {', 'CS1513', /closing brace/, /accolade niet gesloten/],
  ['class P\nstatic void Main() { } }', 'CS1514', /^A \{ seems/, /een \{ te ontbreken/],
  ['int a = 1 + ;', 'CS1525', /finds ;/, /vindt ;/],
  ['string a = “b”;', 'CS1525', /a character that/, /een teken dat/],
  ['int a = 3 – 1;', 'CS1056', /a character that/, /een teken dat/],
  [inClass('void F(int) { }'), 'CS1001', /name is missing/, /ontbreekt een naam/],
  ['string a = "b;\nint c = 1;', 'CS1010', /not closed/, /niet afgesloten/],
  ["string a = 'yes';", 'CS1012', /double quotes/, /dubbele/],
  ['if (true); { } else { }', 'CS8641', /no if/, /geen enkele if/],
  [`${inClass('')}}`, 'CS1022', /too many/, /te veel/],
  [inClass('return;'), 'CS1519', /outside its method/, /buiten de methode/],
  ['namespace N { void F() { } }', 'CS0116', /outside its method or class/, /de klasse/],
  ['class A { }\nint a = 1;', 'CS8803', /does not belong/, /verkeerde plek/],
  ['F();\npublic static void F() { }', 'CS0106', /word public/, /woord public/],
  [inClass('public p() { }'), 'CS1520', /no return type/, /geen returntype/],
  ['int a = 1; a + 1;', 'CS0201', /does nothing/, /doet er niets mee/],
  ['switch (1) { case 1: args = null; case 2: break; }', 'CS0163', /break/, /break/],
  ['switch (1) { default: args = null; }', 'CS8070', /break/, /break/],
  ['class P { static void main() { } }', 'CS5001', /capital M/, /hoofdletter M/],
  [inClass('void F(int a = 1, int b) { }'), 'CS1737', /default value last/, /achteraan/],
  ['string a = Console.ReadLine;', 'CS0428', /not called/, /niet aan/],
  ['int.Parse(Console.ReadLine);', 'CS1503', /not called/, /niet aan/],
  ['bool a = args.Count > 1;', 'CS0019', /not called/, /niet aan/],
  ['console.WriteLine();', 'CS0103', /name console is/, /naam console is/],
  ['random r = null;', 'CS0246', /type random\./, /type random\./],
  ['int a = args.Lenght;', 'CS1061', /^string\[\] has no .* Lenght\./, /property Lenght\./],
  ['Console.Writeline();', 'CS0117', /^Console has no .* Writeline\./, /property Writeline\./],
  [`new Die().sides = 6;${DIE}`, 'CS0122', /^Die.sides cannot/, /^Die.sides kun je/],
  [`public ${inClass('public Suit F() => 0;')}${HIDDEN}`, 'CS0050', /of Suit\./, /van Suit\./],
  [`public ${inClass('public P(Suit s) { }')}${HIDDEN}`, 'CS0051', /of Suit\./, /van Suit\./],
  [`public ${inClass('public Suit S { get; }')}${HIDDEN}`, 'CS0053', /of Suit\./, /van Suit\./],
  [inClass('void F(int a) { } static void G() => F(1);'), 'CS0120', /^P.F is not/, /^P.F is niet/],
  [`new Die().Count = 1;${DIE}`, 'CS0176', /^Die.Count is static/, /^Die.Count is static/],
  [inClass('int F(int a) { if (a > 0) return 1; }'), 'CS0161', /^P.F can/, /^P.F kan/],
  [inClass('void F() { return 1; }'), 'CS0127', /^P.F is void/, /^P.F is void/],
  ['int sum; sum++;', 'CS0165', /variable sum may/, /variabele sum heeft/],
  ['int a = 1; int a = 2;', 'CS0128', /name a is declared twice/, /naam a wordt twee/],
  ['int i = 0; for (int i = 0; ; ) { }', 'CS0136', /name i is/, /naam i wordt/],
  [`int a = 1;${DIE}${DIE}`, 'CS0101', /name Die is/, /naam Die wordt/],
  [inClass('int a; int a;'), 'CS0102', /name a is/, /naam a wordt/],
  [inClass('void F() { } void F() { }'), 'CS0111', /name F is/, /naam F wordt/],
  ['a = 1; int a;', 'CS0841', /variable a is used before/, /variabele a voordat/],
  [`new Die().Eyes = 1;${DIE}`, 'CS0200', /^Die.Eyes can be read/, /^Die.Eyes kun je hier wel/],
  ['new A().B = 1; class A { public int B { get; private set; } }', 'CS0272', /^A.B/, /^A.B/],
  ['int a = "b".Length();', 'CS1955', /^string.Length is not/, /^string.Length is geen/],
  ['F(); void F(int count) { }', 'CS7036', /of F gives .* count\./, /van F .* count\./],
  ['F(1, 2); void F(int a) { }', 'CS1501', /^F .* 2 arguments/, /^F .* 2 argumenten/],
  [`new Die(6);${DIE}`, 'CS1729', /^Die .* 1 argument\./, /^Die .* 1 argument\./],
  [`bool a = "j" == 'j';`, 'CS0019', /^== .* string and char/, /^== .* string en char/],
  ['int a = Console.ReadLine();', 'CS0029', /int.Parse/, /int.Parse/],
  ['string a = 1;', 'CS0029', /ToString/, /ToString/],
  ['char a = "b";', 'CS0029', /single quotes/, /enkele aanhalingstekens/],
  ['int a = 1; if (a = 2) { }', 'CS0029', /compare with ==/, /doe je met ==/],
  ['int a = F(); void F() { }', 'CS0029', /returns nothing/, /geeft niets terug/],
  ['int[] a = 1;', 'CS0029', /type int\[\] is needed.* type int\./, /type int\[\] nodig/],
  ['int a = Math.Pow(2, 3);', 'CS0266', /cut them off with \(int\)/, /af met \(int\)/],
  ['F("1"); void F(double a) { }', 'CS1503', /double.Parse/, /double.Parse/],
];

it.each(ERRORS)('explains the compiler on %j', async (source, code, en, nl) => {
  const error = await load(source);
  if (error.kind !== 'compile-error') throw new Error('It compiles');
  const { told } = explainCompileError(error);
  expect(error.code).toBe(code);
  expect(`${told.en.message} ${told.en.hint}`).toMatch(en);
  expect(`${told.nl.message} ${told.nl.hint}`).toMatch(nl);
  for (const { message } of [told.en, told.nl]) expect(message).toContain(error.text);
});

it('has a program for each error that it explains', () => {
  expect(new Set(ERRORS.map(([, code]) => code))).toEqual(new Set(EXPLAINED_ERRORS));
});

it('gives only the words of the compiler for an error that it does not know', async () => {
  const error = await load('break;');
  if (error.kind !== 'compile-error') throw new Error('It compiles');
  const { cause, told } = explainCompileError(error);
  expect(cause).toBeUndefined();
  expect(told.nl.message).toBe(`De compiler meldt: ${error.text} (CS0139)`);
});

it.each([
  ['string a = null; a.Trim();', /is null/, /is null/],
  ['int[] a = null; a.Sum();', /is null/, /is null/],
  ['int[] a = new int[2]; a[2] = 1;', /array or text/, /array of de tekst/],
  ['new List<int>()[0] = 1;', /the list does not/, /in de lijst niet/],
  ['new List<int>().RemoveAt(0);', /the list does not/, /in de lijst niet/],
  ['"abc".Substring(1, 3);', /end of the text/, /buiten de tekst/],
  ['"abc".Substring(4);', /end of the text/, /buiten de tekst/],
  ['new Random().Next(6, 1);', /bound of Next/, /bovengrens van Next/],
  ['new Random().Next(-1);', /bound of Next/, /bovengrens van Next/],
  ['int.Parse("");', /empty text/, /lege tekst/],
  ['Convert.ToInt32("2.5");', /text "2.5" cannot/, /tekst "2.5" kun/],
  ['char.Parse("ja");', /one character can/, /precies één teken/],
  ['bool.Parse("j");', /"j" cannot be converted to a bool/, /"j" kun je geen bool/],
  ['string.Format("{1}", 5);', /such as \{1\}/, /zoals \{1\}/],
  ['int a = 0; a = 1 % a;', /divides by 0/, /deelt door 0/],
  ['int.Parse("9876543210");', /does not fit/, /past niet/],
  ['int n = -1; var a = new int[n];', /negative length/, /negatieve lengte/],
  ['new Dictionary<string, int>()["Bo"]++;', /no key Bo\./, /geen sleutel Bo\./],
  ['var a = new Dictionary<int, int> { { 7, 1 }, { 7, 2 } };', /has the key 7/, /sleutel 7 staat/],
  ['var a = new List<int> { 1, 2 }; foreach (int b in a) a.Add(b);', /foreach/, /foreach/],
  ['new int[0].Average();', /at least one item/, /minstens één element/],
  ['new Stack<int>().Pop();', /at least one item/, /minstens één element/],
  ['object a = "1"; int b = (int)a;', /is cast/, /Je cast/],
  ['throw new NotImplementedException();', /not been written/, /nog niet geschreven/],
  ['throw new FormatException("No");', /FormatException. The message is: No$/, /n. De melding/],
])('explains the crash of %j', async (source, en, nl) => {
  const loaded = await load(source);
  if (loaded.kind !== 'ready') throw new Error(loaded.text);
  const script = { scenes: [{ draws: [], answers: [] }], cue: null, standIns: [] };
  const { error, message } = (await loaded.run(script)).ending;
  const { told } = explainCrash({ error: error ?? '', message: message ?? '' });
  expect(told.en.message).toMatch(en);
  expect(told.nl.message).toMatch(nl);
  expect(told.nl.message).toContain(error);
});

it("does not blame .NET's usual cause for an exception that the work throws itself", () => {
  const thrown = { error: 'DivideByZeroException', message: 'Attempted to divide by zero.' };
  expect(explainCrash({ ...thrown, isOwn: true }).cause?.kind).toBe('thrown');
});
