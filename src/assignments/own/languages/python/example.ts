// What `assignment new` writes, and what the page starts from.

import { translated } from '../../../../i18n/translated.ts';
import type { Snippets } from '../language.ts';

export const SNIPPETS: Snippets = {
  named: (word) => word,
  highestOfTwo: (list, call) => [`${list} = [${call}, ${call}]`, `max(${list})`],
  length: 'len(result)',
  sorters: 'sorted, sort',
  product: 'numbers[-2] * numbers[-1]',
};

export const EXAMPLE = translated(
  () => ({
    'assignment.yaml': `title: Coins
credit: checks
parts:
  # A case earns its share of the points if it has the same chances as with solution.py.
  - name: flip
    points: 1
    cases:
      - flip()
      - (flip(), flip())
  - name: heads
    points: 3
    cases:
      - heads(0)
      - heads(3)
      # Students do not get a hidden case in their handout.
      - code: heads(8)
        hidden: true
`,
    'solution.py': `import random


def flip():
    return random.choice(["heads", "tails"])


def heads(count):
    return sum(flip() == "heads" for _ in range(count))
`,
    'statement.md': `Write two functions, with Python's \`random\` module.

- \`flip()\` tosses a fair coin, and returns \`"heads"\` or \`"tails"\`.
- \`heads(count)\` tosses \`count\` coins, and returns how many show heads.
`,
    'starter.py': `import random


def flip():
    pass


def heads(count):
    pass
`,
  }),
  () => ({
    'assignment.yaml': `title: Munten
credit: checks
parts:
  # Een test levert zijn deel van de punten op als hij dezelfde kansen geeft als solution.py.
  - name: gooi
    points: 1
    cases:
      - gooi()
      - (gooi(), gooi())
  - name: aantal_kop
    points: 3
    cases:
      - aantal_kop(0)
      - aantal_kop(3)
      # Een verborgen test komt niet in het bestand voor de leerlingen.
      - code: aantal_kop(8)
        hidden: true
`,
    'solution.py': `import random


def gooi():
    return random.choice(["kop", "munt"])


def aantal_kop(worpen):
    return sum(gooi() == "kop" for _ in range(worpen))
`,
    'statement.md': `Schrijf twee functies, met de module \`random\` van Python.

- \`gooi()\` gooit een eerlijke munt op en geeft \`"kop"\` of \`"munt"\` terug.
- \`aantal_kop(worpen)\` gooit \`worpen\` munten op en geeft terug hoeveel er op kop vallen.
`,
    'starter.py': `import random


def gooi():
    pass


def aantal_kop(worpen):
    pass
`,
  }),
);
