// What `assignment new --program` writes, and the same start on the page.

import { translated } from '../../../../i18n/translated.ts';
import { GUESSING_GAME } from '../guessing-game.ts';

export const PROGRAM_EXAMPLE = translated(
  () => ({
    ...GUESSING_GAME.en('solution.py', "`input`, `print` and Python's `random` module"),
    'solution.py': `import random

highest = int(input("What is the highest number? "))
secret = random.randint(1, highest)
guesses = 1
guess = int(input("Your guess: "))
while guess != secret:
    print("Higher!" if guess < secret else "Lower!")
    guesses += 1
    guess = int(input("Your guess: "))
print(f"Correct! Number of guesses: {guesses}")
`,
    'starter.py': `import random
`,
  }),
  () => ({
    ...GUESSING_GAME.nl('solution.py', '`input`, `print` en de module `random` van Python'),
    'solution.py': `import random

hoogste = int(input("Wat is het hoogste getal? "))
geheim = random.randint(1, hoogste)
pogingen = 1
poging = int(input("Raad eens: "))
while poging != geheim:
    print("Hoger!" if poging < geheim else "Lager!")
    pogingen += 1
    poging = int(input("Raad eens: "))
print(f"Juist! Aantal pogingen: {pogingen}")
`,
    'starter.py': `import random
`,
  }),
);
