// What `assignment new --language csharp --program` writes.

import { translated } from '../../../../i18n/translated.ts';
import { GUESSING_GAME } from '../guessing-game.ts';

export const PROGRAM_EXAMPLE = translated(
  () => ({
    ...GUESSING_GAME.en('solution.cs', 'the classes `Console` and `Random`'),
    'solution.cs': `Console.Write("What is the highest number? ");
int highest = int.Parse(Console.ReadLine());
int secret = new Random().Next(1, highest + 1);
int guesses = 1;
Console.Write("Your guess: ");
int guess = int.Parse(Console.ReadLine());
while (guess != secret)
{
    Console.WriteLine(guess < secret ? "Higher!" : "Lower!");
    guesses++;
    Console.Write("Your guess: ");
    guess = int.Parse(Console.ReadLine());
}
Console.WriteLine($"Correct! Number of guesses: {guesses}");
`,
    'starter.cs': `Random random = new Random();
`,
  }),
  () => ({
    ...GUESSING_GAME.nl('solution.cs', 'de klassen `Console` en `Random`'),
    'solution.cs': `Console.Write("Wat is het hoogste getal? ");
int hoogste = int.Parse(Console.ReadLine());
int geheim = new Random().Next(1, hoogste + 1);
int pogingen = 1;
Console.Write("Raad eens: ");
int poging = int.Parse(Console.ReadLine());
while (poging != geheim)
{
    Console.WriteLine(poging < geheim ? "Hoger!" : "Lager!");
    pogingen++;
    Console.Write("Raad eens: ");
    poging = int.Parse(Console.ReadLine());
}
Console.WriteLine($"Juist! Aantal pogingen: {pogingen}");
`,
    'starter.cs': `Random toeval = new Random();
`,
  }),
);
