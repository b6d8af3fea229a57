import type { Task } from '../../grading/assignment.ts';
import { translated } from '../../i18n/translated.ts';

const HOUSE_LINES = `\`\`\`text
Huis met 1 slaapkamers en geen terras: 1120 euro
Huis met 3 slaapkamers en een terras: 1810 euro
\`\`\``;

const BLANK = { starter: '', fileName: 'Program.cs' };

export const TASK = translated<Task>(
  () => ({
    ...BLANK,
    title: 'Buying houses',
    statement: `An estate agency wants new staff to practise buying on a budget. Write that training as a console program in C#. It has three phases: the set-up, the training and the closing. Assume that the user always types a valid answer: \`j\` for yes and \`n\` for no.

### The set-up (4 points)

Ask the difficulty, a whole number from 1 to 9. Then ask whether there is a start bonus (j/n).

Get the budget from a method \`double BudgetGenerator(int moeilijkheidsgraad, bool startbonus)\`. The budget is 5000, plus 2500 with the bonus, minus 100 for each level of difficulty. So difficulty 5 without the bonus gives 4500. Both parameters are optional: by default the difficulty is 5 and there is a bonus.

### The training (8 points)

Write a method \`int HuisPrijs()\` that makes up a house, prints one line about it and returns its price. A house has 1, 2 or 3 bedrooms, each equally likely. Whatever its size, it has a terrace one time in three. It costs 1000 euro, plus 120 for each bedroom, plus 450 for a terrace. The line gives the bedrooms, the terrace and the price, in any order:

${HOUSE_LINES}

In each round, show the budget, offer one house with \`HuisPrijs\`, and ask whether to buy it (j/n). Buying takes the price off the budget. Remember each price, and whether the house was bought.

The training ends when the budget is spent, or after 20 houses. You choose what happens to a house that costs more than is left: let the user buy it anyway, or refuse it. A refused house counts among the 20.

### The closing (4 points)

List every house that was offered, with its price, and make clear which ones were bought. Then show the mean price of the houses that were bought.

Get that mean from a method \`double BerekenGemiddelde(bool[] gekocht, int[] prijzen)\`. Place \`i\` of the two arrays is about the same house. Do not round the result.

### The structure (2 points)

Give each phase a method of its own. \`Main\` calls those three, and holds the variables that they share. It has no loops, no branches and no questions.`,
  }),
  () => ({
    ...BLANK,
    title: 'Huizen kopen',
    statement: `Een makelaarskantoor wil nieuwe medewerkers laten oefenen met kopen binnen een budget. Schrijf die training als consoleprogramma in C#. Er zijn drie fasen: de voorbereiding, de training en de afsluiting. Je mag ervan uitgaan dat de gebruiker altijd een geldig antwoord typt: \`j\` voor ja en \`n\` voor nee.

### De voorbereiding (4 punten)

Vraag de moeilijkheidsgraad, een geheel getal van 1 tot en met 9. Vraag daarna of er een startbonus is (j/n).

Bereken het budget met een methode \`double BudgetGenerator(int moeilijkheidsgraad, bool startbonus)\`. Het budget is 5000 euro. Met de bonus komt daar 2500 bij, en per moeilijkheidsgraad gaat er 100 af. Graad 5 zonder bonus geeft dus 4500. Beide parameters zijn optioneel: standaard is de graad 5 en is er wel een bonus.

### De training (8 punten)

Schrijf een methode \`int HuisPrijs()\` die een huis verzint, er één regel over toont en de prijs teruggeeft. Een huis heeft 1, 2 of 3 slaapkamers, elk met evenveel kans. Los daarvan heeft één op de drie huizen een terras. Een huis kost 1000 euro, plus 120 per slaapkamer, plus 450 voor een terras. In de regel staan de slaapkamers, het terras en de prijs, in een volgorde naar keuze:

${HOUSE_LINES}

Toon elke ronde het budget, bied met \`HuisPrijs\` één huis aan en vraag of de gebruiker het wil kopen (j/n). Bij een aankoop gaat de prijs van het budget af. Onthoud van elk huis de prijs, en of het gekocht is.

De training stopt als het budget op is, of na 20 huizen. Kost een huis meer dan er over is, dan kies je zelf: je laat het toch kopen, of je weigert het. Een geweigerd huis telt mee voor de 20.

### De afsluiting (4 punten)

Toon alle huizen die zijn aangeboden, met hun prijs, en laat duidelijk zien welke gekocht zijn. Toon daarna de gemiddelde prijs van de gekochte huizen.

Bereken dat gemiddelde met een methode \`double BerekenGemiddelde(bool[] gekocht, int[] prijzen)\`. Plaats \`i\` gaat in beide arrays over hetzelfde huis. Rond het resultaat niet af.

### De structuur (2 punten)

Geef elke fase een eigen methode. \`Main\` roept die drie aan en bevat de variabelen die ze delen. In \`Main\` staan geen lussen, geen keuzes en geen vragen.`,
  }),
);
