// The model solution with one thing changed. What each must give is model-labelled.

import type { Edits } from './judging.ts';

const BEDROOMS = 'Toeval.Next(1, 4)';
const TERRACE = 'Toeval.Next(3) == 0';
const HOUSE_LINE = /Console.WriteLine\(\$"Huis met .*/;
const LOOP = 'budget > 0 && aantal < MeesteHuizen';
const ASK = 'gekocht[aantal] = ZegtJa("Wil je dit huis kopen");';
const PAY = 'budget -= prijzen[aantal];';
const ENTRY = /Console.WriteLine\(\$"Huis \{i \+ 1\}.*/;
const LIST = /Console.WriteLine\("Dit waren[^]*?\n {8}\}/;
const CHOICE = '"gekocht" : "niet gekocht"';
const MEAN = 'return som / aantal;';
const FIELD = 'private static readonly Random Toeval = new();';
const MAIN_END = 'Afsluiting(aantal, gekocht, prijzen);';
const list = (test: string, line: string) =>
  `for (int i = 0; i < aantal; i++) if (${test}) Console.WriteLine(${line});`;
const priced = (test: string) => `string.Join(", ", prijzen.Take(aantal).Where((_, i) => ${test}))`;
const INLINE_PRICE: Edits = [
  [
    'prijzen[aantal] = HuisPrijs();',
    `int k = Toeval.Next(1, 4), t = Toeval.Next(3);
     prijzen[aantal] = 1000 + 120 * k + (t == 0 ? 450 : 0);
     Console.WriteLine($"{k} kamers, {prijzen[aantal]}");`,
  ],
];

// prettier-ignore
export const RIGHT: Record<string, Edits> = {
  'a new Random in each call': [[BEDROOMS, 'new System.Random().Next(1, 4)'], [TERRACE, 'Random.Shared.Next(3) == 0']],
  'a seed from the clock': [[BEDROOMS, 'new Random(DateTime.Now.Millisecond).Next(1, 4)'], [TERRACE, 'new Random(Guid.NewGuid().GetHashCode()).Next(3) == 0']],
  'one fixed seed for the whole run': [['Toeval = new()', 'Toeval = new(42)']],
  'a Random that the set-up makes': [[FIELD, 'static Random Toeval;'], ['bool startbonus = ZegtJa', 'Toeval = new Random(); bool startbonus = ZegtJa']],
  'a chance of 33%': [[TERRACE, 'Toeval.Next(1, 101) <= 33']],
  'a chance of 0.34': [[TERRACE, 'Toeval.NextDouble() < 0.34']],
  'a fraction in step with ours': [[TERRACE, '(int)(Toeval.NextDouble() * 900) % 3 == 0']],
  'a remainder': [[BEDROOMS, 'Toeval.Next() % 3 + 1']],
  'a loop that draws again': [[`int slaapkamers = ${BEDROOMS};`, 'int slaapkamers; do slaapkamers = Toeval.Next(4); while (slaapkamers == 0);']],
  'a shuffle': [[`int slaapkamers = ${BEDROOMS};`, 'int[] alle = [1, 2, 3]; Toeval.Shuffle(alle); int slaapkamers = alle[0];']],
  'GetItems and the cryptographic generator': [[BEDROOMS, 'Toeval.GetItems(new[] { 1, 2, 3 }, 1)[0]'], [TERRACE, 'System.Security.Cryptography.RandomNumberGenerator.GetInt32(3) == 0']],
  'a house that counts itself': [[FIELD, `${FIELD} static int nr; static int[] log = new int[20];`], [HOUSE_LINE, 'log[nr++] = prijs; Console.WriteLine($"Huis {nr}: {slaapkamers} slaapkamer(s){(heeftTerras ? ", met terras" : "")}, {prijs:N2}");']],
  'a house in labels': [[HOUSE_LINE, 'Console.WriteLine($"Slaapkamers: {slaapkamers}\\nTerras: {heeftTerras}\\nPrijs: {prijs:C}");']],
  'using static and an alias': [['namespace', 'using static System.Console; using C = System.Console; namespace'], [/Console\.WriteLine/g, 'WriteLine'], ['Console.Write(', 'C.Out.Write(']],
  'ReadKey and Read': [['Console.ReadLine() == "j"', 'Console.ReadKey(true).Key == ConsoleKey.J'], ['int.Parse(Console.ReadLine()!);', "Console.Read() - '0'; Console.ReadLine();"]],
  'a name first': [['Console.Write("Welke', 'var naam = Console.ReadLine(); Console.Write(naam + "Welke']],
  'another go': [[/\n {8}if \(double.IsNaN/, 'Console.WriteLine(gemiddelde); if (ZegtJa("Nog eens")) Main(); $&']],
  'async and Exit': [['void Main()', 'async Task Main()'], [MAIN_END, `await Task.Delay(60000); ${MAIN_END} Thread.Sleep(60000); Environment.Exit(0);`]],
  'a Dutch culture': [['bool[] gekocht = new', 'Thread.CurrentThread.CurrentCulture = new System.Globalization.CultureInfo("nl-BE"); bool[] gekocht = new'], ['{budget}', '{budget:N2}']],
  'Dutch separators': [['{budget}', '{budget.ToString("N2", Nl)}'], ['{gemiddelde:F2}', '{gemiddelde.ToString("N1", Nl)}'], [FIELD, `${FIELD} static System.Globalization.NumberFormatInfo Nl = new() { NumberDecimalSeparator = ",", NumberGroupSeparator = "." };`]],
  'a static field that is set late': [[FIELD, `${FIELD} public static double Start; static class Kas { public static double Geld = Start; static Kas() {} }`], ['double budget = Voorbereiding();', 'Start = Voorbereiding(); double budget = Kas.Geld;']],
  'overloads for defaults': [['int moeilijkheidsgraad = 5, bool startbonus = true', 'int moeilijkheidsgraad, bool startbonus'], [FIELD, `${FIELD} static double BudgetGenerator(int g) => BudgetGenerator(g, true); static double BudgetGenerator() => BudgetGenerator(5);`]],
  'stopping below the cheapest house': [[LOOP, 'budget >= 1120 && aantal < 20']],
  'refusing without asking': [[ASK, 'gekocht[aantal] = prijzen[aantal] <= budget && ZegtJa("Kopen");']],
  'refusing after asking': [[ASK, 'gekocht[aantal] = ZegtJa("Kopen") && prijzen[aantal] <= budget;']],
  'a goto': [[`while (${LOOP})`, `opnieuw: if (${LOOP})`], [/aantal\+\+;/, 'aantal++; goto opnieuw;']],
  'a remark with the price': [[PAY, `${PAY} Console.WriteLine($"Gekocht voor {prijzen[aantal]}");`]],
  'escape codes for colours': [[ENTRY, 'Console.WriteLine($"\\u001b[{(gekocht[i] ? 32 : 31)}m{prijzen[i]}\\u001b[0m");']],
  'ones and zeros': [[CHOICE, '"1" : "0"']],
  'bought houses by their numbers': [[LIST, `${list('true', '$"{i + 1}: {prijzen[i]}"')} Console.WriteLine("Gekocht:"); ${list('gekocht[i]', 'i + 1')}`]],
  'all houses and then the bought ones': [[LIST, `${list('true', 'prijzen[i]')} Console.WriteLine("Gekocht:"); ${list('gekocht[i]', 'prijzen[i]')}`]],
  'the unbought first': [[LIST, `Console.WriteLine("Wat je wel en niet kocht\\nOverige\\n---"); ${list('!gekocht[i]', '$"Huis {i}\\n {prijzen[i]}"')} Console.WriteLine("Gekocht\\n---"); ${list('gekocht[i]', '$"Huis {i}\\n {prijzen[i]}"')}`]],
  'a row of prices and a row of answers': [[LIST, 'Console.WriteLine(string.Join(",", prijzen[..aantal])); Console.WriteLine(string.Join(",", gekocht[..aantal]));']],
  'a running total': [[', {keuze}', ', {keuze}, {prijzen.Take(i + 1).Where((_, k) => gekocht[k]).Sum()}']],
  'no longer for sale': [[CHOICE, '"niet meer te koop" : "nog te koop"']],
  'refused, yes or no': [['{keuze}', 'geweigerd: {!gekocht[i]}']],
  'a question to begin': [['return BudgetGenerator(m', 'ZegtJa("Klaar"); return BudgetGenerator(m']],
  'a mean that is cut off': [['{gemiddelde:F2}', '{(int)gemiddelde}']],
  'a mean of nothing that throws': [[MEAN, 'return prijzen.Where((_, i) => gekocht[i]).Average();']],
  'a mean for 20 places only': [['i < gekocht.Length', 'i < 20']],
};

/** The edits, and for each fault its parts, its code and a piece of its line. */
// prettier-ignore
export const WRONG: Record<string, [Edits, ...[parts: string, code: string, line?: string][]]> = {
  'a lost semicolon': [[[PAY, 'budget -= 1']], ['setup budget price training overview average structure', 'compile-error', 'budget -= 1']],
  'the bonus first': [[[/(Console.Write\("Welke[^]*?\)!\);)(\s+)(bool startbonus.*)/, '$3$2$1']], ['setup', 'questions-swapped', 'ReadLine']],
  'no bonus question': [[['ZegtJa("Krijg je een startbonus")', 'true']], ['setup', 'question-missing', 'int.Parse']],
  'the bonus reversed': [[['= ZegtJa("Krijg', '= !ZegtJa("Krijg']], ['setup', 'answers-not-passed', 'BudgetGenerator(']],
  'a fixed start': [[['Training(budget,', 'Training(5000,']], ['setup', 'wrong-start', 'BudgetGenerator(']],
  'a lost budget': [[['double budget = Voorbereiding();', 'double budget = 0; Voorbereiding();']], ['setup', 'wrong-start', 'BudgetGenerator('], ['training overview', 'not-reached']],
  'a crash in the set-up': [[['ZegtJa("Krijg je een startbonus")', 'bool.Parse(Console.ReadLine())']], ['setup', 'crash', 'bool.Parse'], ['training overview', 'not-reached']],
  'a wrong formula': [[['- 100 *', '+ 100 *']], ['budget', 'wrong-budget', 'return 5000']],
  'a negative budget': [[['return 5000', 'return -5000']], ['budget', 'wrong-budget', 'return -5000']],
  'a budget that throws': [[['int bonus =', 'throw new Exception(); int bonus =']], ['budget', 'crash', 'throw']],
  'a default left out': [[['moeilijkheidsgraad = 5', 'moeilijkheidsgraad']], ['budget', 'default-missing', 'BudgetGenerator(int']],
  'a wrong default': [[['moeilijkheidsgraad = 5', 'moeilijkheidsgraad = 1']], ['budget', 'wrong-default', 'BudgetGenerator(int']],
  'an int budget': [[['double BudgetGenerator', 'int BudgetGenerator']], ['budget', 'wrong-signature', 'int BudgetGenerator']],
  'a generator that asks': [[[/Console.Write\("Welke[^]*?startbonus\);/, 'return BudgetGenerator();'], ['int bonus =', 'moeilijkheidsgraad = int.Parse(Console.ReadLine()); startbonus = ZegtJa("Bonus"); int bonus =']], ['budget', 'extra-question', 'int.Parse']],
  'a budget worked out again': [[['return BudgetGenerator(moeilijkheidsgraad, startbonus);', 'return (startbonus ? 7500 : 5000) - 100 * moeilijkheidsgraad;']], ['budget', 'method-not-used', 'BudgetGenerator(int']],
  'a wrong budget under another name': [[[/BudgetGenerator/g, 'Geld'], ['2500', '2000']], ['budget', 'missing-method']],
  'never three bedrooms': [[[BEDROOMS, 'Toeval.Next(1, 3)']], ['price', 'bedrooms-never', 'Next(1, 3)']],
  'four bedrooms': [[[BEDROOMS, 'Toeval.Next(1, 5)']], ['price', 'bedrooms-impossible', 'Next(1, 5)']],
  'rounded bedrooms': [[[BEDROOMS, '(int)Math.Round(1 + 2 * Toeval.NextDouble())']], ['price', 'bedrooms-uneven', 'Math.Round']],
  'a terrace one time in two': [[[TERRACE, 'Toeval.Next(1, 3) == 1']], ['price', 'terrace-chance', 'Next(1, 3)']],
  'a chance of 32%': [[[TERRACE, 'Toeval.Next(1, 101) < 33']], ['price', 'terrace-chance', '< 33']],
  'a chance of nothing': [[[TERRACE, 'Toeval.NextDouble() < 1 / 3']], ['price', 'terrace-chance', '1 / 3']],
  'a sampled quarter': [[[TERRACE, 'Toeval.Next() % 4 == 0']], ['price', 'terrace-chance', '% 4']],
  'a terrace by size': [[[TERRACE, 'slaapkamers == 3']], ['price', 'terrace-depends', BEDROOMS]],
  'a terrace that stays': [[[FIELD, `${FIELD} static bool heeftTerras;`], [`bool heeftTerras = ${TERRACE};`, `if (${TERRACE}) heeftTerras = true;`]], ['price', 'house-remembered', 'heeftTerras = true']],
  'the same seed each time': [[['int slaapkamers =', 'var Toeval = new Random(7);\nint slaapkamers =']], ['price', 'fixed-seed', 'Random(7)']],
  'draws at the start': [[[`int slaapkamers = ${BEDROOMS};`, ''], [`bool heeftTerras = ${TERRACE};`, ''], [FIELD, `${FIELD} static int slaapkamers = ${BEDROOMS}; static bool heeftTerras = ${TERRACE};`]], ['price', 'no-draw', 'HuisPrijs()']],
  'bedrooms drawn at the start': [[[`int slaapkamers = ${BEDROOMS};`, ''], [FIELD, `${FIELD} static int slaapkamers = ${BEDROOMS};`]], ['price', 'bedrooms-never', 'int HuisPrijs()']],
  'the terrace words swapped': [[['"een" : "geen"', '"geen" : "een"']], ['price', 'wrong-price', 'Huis met']],
  'a silent house': [[[HOUSE_LINE, '']], ['price', 'house-not-shown', 'HuisPrijs()']],
  'another price returned': [[['return prijs;', 'return 1000;']], ['price', 'price-not-returned', 'return 1000']],
  'a house that never comes': [[['int prijs =', 'while (slaapkamers > 2) { }\nint prijs =']], ['price', 'endless-loop', 'while (slaap']],
  'a house that calls itself': [[['int slaapkamers =', 'try { HuisPrijs(); } catch { }\nint slaapkamers =']], ['price', 'stack-overflow', 'HuisPrijs()']],
  'a Random for a parameter': [[['int HuisPrijs()', 'int HuisPrijs(Random Toeval)'], ['= HuisPrijs()', '= HuisPrijs(Toeval)']], ['price', 'wrong-signature', 'HuisPrijs(Random']],
  'houses under another name': [[[/HuisPrijs/g, 'MaakHuis']], ['price', 'missing-method']],
  'houses made again inline': [INLINE_PRICE, ['price', 'method-not-used', 'int HuisPrijs()']],
  'inline houses, and 19 of them': [[...INLINE_PRICE, [/HuisPrijs/g, 'Oud'], ['< MeesteHuizen', '< 19']], ['price', 'missing-method'], ['training', 'too-few-houses', 'while']],
  '19 houses': [[['aantal < MeesteHuizen', 'aantal < 19']], ['training', 'too-few-houses', '< 19']],
  '21 houses': [[['aantal < MeesteHuizen', 'aantal <= 20']], ['training', 'too-many-houses', '<= 20']],
  '21 houses with room for them': [[['= 20', '= 21']], ['training', 'too-many-houses', 'while']],
  'no limit': [[['= 20', '= 100']], ['training', 'too-many-houses', 'while']],
  'going on at 0': [[['budget > 0', 'budget >= 0']], ['training', 'goes-on-when-spent', '>= 0']],
  'stopping at 1120': [[['budget > 0', 'budget > 1120']], ['training', 'stops-early', '> 1120']],
  'refusing an exact price': [[[ASK, 'gekocht[aantal] = prijzen[aantal] < budget && ZegtJa("Kopen");']], ['training', 'no-question', 'HuisPrijs()']],
  'stopping at a refusal': [[[ASK, `${ASK} if (gekocht[aantal] && prijzen[aantal] > budget) { gekocht[aantal++] = false; break; }`]], ['training', 'stops-early', 'while']],
  'a price drawn twice': [[['prijzen[aantal] = HuisPrijs();', 'HuisPrijs();\nprijzen[aantal] = HuisPrijs();']], ['training', 'price-drawn-twice', '= HuisPrijs()']],
  'a price drawn again to pay': [[[PAY, 'budget -= HuisPrijs();']], ['training', 'price-drawn-twice', '-= HuisPrijs()']],
  'a price drawn twice in one line': [[['prijzen[aantal] = HuisPrijs();', 'prijzen[aantal] = HuisPrijs() > 0 ? HuisPrijs() : 0;']], ['training', 'price-drawn-twice', 'HuisPrijs()']],
  'a house drawn before the loop': [[['int aantal = 0;', 'int aantal = 0, prijs = HuisPrijs();'], ['] = HuisPrijs()', '] = prijs']], ['training', 'house-drawn-once', 'prijs = HuisPrijs()']],
  'one house, and unused places': [[['int aantal = 0;', 'int aantal = 0, prijs = HuisPrijs();'], ['] = HuisPrijs()', '] = prijs'], ['i < aantal', 'i < 20']], ['training', 'house-drawn-once', 'prijs = HuisPrijs()'], ['overview', 'unused-places', 'Huis {i + 1}']],
  'the question first': [[[/(prijzen\[aantal\] = HuisPrijs.*)(\s+)(gekocht.*)/, '$3$2$1']], ['training', 'question-before-house', '= HuisPrijs()']],
  'an answer read again for a no': [[[ASK, 'if (Console.ReadLine() == "j") gekocht[aantal] = true;\nelse if (Console.ReadLine() == "n") { }']], ['training', 'read-twice', 'else if']],
  'an answer read again for a yes': [[[ASK, 'gekocht[aantal] = Console.ReadLine() != "n" && Console.ReadLine() == "j";']], ['training', 'read-twice', '!= "n"']],
  'a bonus read again': [[['ZegtJa("Krijg je een startbonus")', 'Console.ReadLine() == "j" || Console.ReadLine() == "J"']], ['setup', 'read-twice', '"J"']],
  'a refused house that does not count': [[[LOOP, 'budget >= 1120 && aantal - weg < 20'], ['= 20', '= 40'], ['int aantal = 0;', 'int aantal = 0, weg = 0;'], [ASK, `${ASK} if (gekocht[aantal] && prijzen[aantal] > budget) { gekocht[aantal] = false; weg++; }`]], ['training', 'too-many-houses', 'while']],
  'a budget that never goes down': [[[PAY, '']], ['training', 'budget-not-lowered', 'while']],
  'a budget that always goes down': [[['if (gekocht[aantal])', '']], ['training', 'budget-lowered-on-no', 'while']],
  'a budget that goes up': [[['budget -=', 'budget +=']], ['training', 'budget-not-shown', 'while']],
  'no budget shown': [[['{budget} euro', 'geld']], ['training', 'budget-not-shown', 'while']],
  'yes and no swapped': [[['= ZegtJa("Wil', '= !ZegtJa("Wil']], ['training', 'budget-lowered-on-no', 'while']],
  'waiting for ja': [[['ZegtJa("Wil je dit huis kopen")', 'Console.ReadLine() == "ja"']], ['training', 'budget-not-lowered', '"ja"']],
  'spinning without a budget': [[[`while (${LOOP})`, 'while (aantal < 20) if (budget > 0)']], ['training', 'endless-loop', 'while']],
  'an exit without a budget': [[[PAY, `${PAY} if (budget <= 0) Environment.Exit(0);`]], ['overview', 'early-exit', 'Exit(0)']],
  'a crash on the last house': [[[/aantal\+\+;/, 'aantal++; gekocht[aantal] = false;']], ['training', 'crash', '= false']],
  'unused places': [[['i < aantal', 'i < prijzen.Length']], ['overview', 'unused-places', 'Huis {i + 1}']],
  'one unused place': [[['i < aantal', 'i <= aantal && i < 20']], ['overview', 'unused-places', 'Huis {i + 1}']],
  'unused places on one line': [[[LIST, `aantal = 20; Console.WriteLine("Wel: " + ${priced('gekocht[i]')});\nConsole.WriteLine("Niet: " + ${priced('!gekocht[i]')});`]], ['overview', 'unused-places', 'Niet: ']],
  'the first house left out': [[['int i = 0; i < aantal', 'int i = 1; i < aantal']], ['overview', 'house-not-listed', 'Huis {i + 1}']],
  'the last house left out, after a remark': [[['i < aantal', 'i < aantal - 1'], [ASK, `${ASK} Console.WriteLine($"Dat was {prijzen[aantal]}");`]], ['overview', 'house-not-listed', 'Huis {i + 1}']],
  'only the bought': [[[LIST, list('gekocht[i]', 'prijzen[i]')]], ['overview', 'house-not-listed', 'prijzen[i]']],
  'no answers in the list': [[[', {keuze}', '']], ['overview', 'not-told-apart', 'Huis {i + 1}']],
  "the next house's answer": [[['keuze = gekocht[i]', 'keuze = gekocht[(i + 1) % 20]']], ['overview', 'not-told-apart', 'Huis {i + 1}']],
  'answers looked up by price': [[['keuze = gekocht[i]', 'keuze = gekocht[Array.IndexOf(prijzen, prijzen[i])]']], ['overview', 'not-told-apart', 'Huis {i + 1}']],
  'a forgotten else': [[[ENTRY, 'if (gekocht[i]) Console.WriteLine($"{prijzen[i]} gekocht");\nConsole.WriteLine($"{prijzen[i]} niet gekocht");']], ['overview', 'listed-as-both', '} niet gekocht']],
  'unused places beside a running total': [[['i < aantal', 'i <= aantal && i < 20'], [', {keuze}', ', {keuze}, {prijzen.Take(i + 1).Where((_, k) => gekocht[k]).Sum()}']], ['overview', 'unused-places', 'Huis {i + 1}']],
  'words swapped': [[[CHOICE, '"niet gekocht" : "gekocht"']], ['overview', 'bought-reversed', 'Huis {i + 1}']],
  'True and False swapped': [[['{keuze}', 'gekocht: {!gekocht[i]}']], ['overview', 'bought-reversed', 'Huis {i + 1}']],
  'headings swapped': [[[LIST, `Console.WriteLine("Wel gekocht\\n---"); ${list('!gekocht[i]', 'prijzen[i]')} Console.WriteLine("Niet gekocht\\n---"); ${list('gekocht[i]', 'prijzen[i]')}`]], ['overview', 'bought-reversed', 'prijzen[i]']],
  'a refused house shown as bought': [[['if (gekocht[aantal])', 'if (gekocht[aantal] && prijzen[aantal] <= budget)']], ['overview', 'mean-not-shown', 'gemiddeld']],
  'no mean shown': [[['{gemiddelde:F2}', 'veel']], ['overview', 'mean-not-shown', 'gemiddeld veel']],
  'a flood in the closing': [[[ENTRY, 'while (true) Console.WriteLine(prijzen[i] + new string(\'-\', 80));']], ['overview', 'output-flood', 'while (true)']],
  'a text that keeps growing': [[[ENTRY, 'while (true) keuze += "-";']], ['overview', 'endless-loop', 'while (true)']],
  'a whole-number division': [[['double som', 'int som'], [MEAN, 'return aantal == 0 ? 0 : som / aantal;']], ['average', 'whole-division', 'som / aantal']],
  'a whole-number division that can crash': [[['double som', 'int som']], ['average', 'whole-division', 'som / aantal']],
  'a mean over all 20 places': [[[MEAN, 'return som / 20;']], ['average', 'mean-over-all-places', 'som / 20']],
  'a mean over all houses': [[[MEAN, 'return som / prijzen.Count(p => p > 0);']], ['average', 'mean-with-unbought', 'som /']],
  'a mean without the last place': [[['i < gekocht.Length', 'i < gekocht.Length - 1']], ['average', 'wrong-mean', 'som / aantal']],
  'a wrong mean that prints itself': [[[MEAN, 'Console.WriteLine(som / 20); return som / 20;'], ['{gemiddelde:F2}', 'dat']], ['average', 'mean-over-all-places', 'som / 20']],
  'a mean with swapped parameters': [[['BerekenGemiddelde(bool[] gekocht, int[] prijzen)', 'BerekenGemiddelde(int[] prijzen, bool[] gekocht)'], ['BerekenGemiddelde(gekocht, prijzen)', 'BerekenGemiddelde(prijzen, gekocht)']], ['average', 'wrong-signature', 'BerekenGemiddelde(int']],
  'a wrong mean under another name': [[[/BerekenGemiddelde/g, 'Gem'], [MEAN, 'return som / 20;']], ['average', 'missing-method']],
  'a branch in Main': [[[MAIN_END, `if (aantal > 0) ${MAIN_END}`]], ['structure', 'logic-in-main', 'if (aantal']],
  'two phases': [[[MAIN_END, ''], ['return aantal;', `${MAIN_END} return aantal;`]], ['structure', 'too-few-phases', 'Main()']],
  'three faults': [[[BEDROOMS, 'Toeval.Next(3)'], ['2500', '250'], [MEAN, 'return som;']], ['budget', 'wrong-budget', 'return 5000'], ['price', 'bedrooms-impossible', 'Next(3)'], ['average', 'wrong-mean', 'return som']],
};
