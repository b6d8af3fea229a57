// What `assignment new --language csharp` writes, and the C# in the page's guide.

import { translated } from '../../../../i18n/translated.ts';
import type { Snippets } from '../language.ts';

export const SNIPPETS: Snippets = {
  named: (word) => word.charAt(0).toUpperCase() + word.slice(1),
  highestOfTwo: (list, call) => [`int[] ${list} = { ${call}, ${call} };`, `${list}.Max()`],
  length: 'result.Length',
  sorters: 'Sort, Order, OrderBy',
  product: 'numbers[^2] * numbers[^1]',
};

export const EXAMPLE = translated(
  () => ({
    'assignment.yaml': `title: Coins
credit: checks
parts:
  # A case earns its share of the points if it has the same chances as with solution.cs.
  - name: Flip
    points: 1
    cases:
      - Flip()
      - (Flip(), Flip())
  - name: Heads
    points: 3
    cases:
      - Heads(0)
      - Heads(3)
      # Students do not get a hidden case in their handout.
      - code: Heads(8)
        hidden: true
`,
    'solution.cs': `class Program
{
    static Random random = new Random();

    static string Flip()
    {
        return random.Next(2) == 0 ? "heads" : "tails";
    }

    static int Heads(int count)
    {
        int heads = 0;
        for (int i = 0; i < count; i++)
        {
            if (Flip() == "heads")
            {
                heads++;
            }
        }
        return heads;
    }
}
`,
    'statement.md': `Write two methods, with the class \`Random\`.

- \`static string Flip()\` tosses a fair coin, and returns \`"heads"\` or \`"tails"\`.
- \`static int Heads(int count)\` tosses \`count\` coins, and returns how many show heads.
`,
    'starter.cs': `class Program
{
    static void Main()
    {
        Console.WriteLine(Flip());
    }

    static string Flip()
    {
        throw new NotImplementedException();
    }

    static int Heads(int count)
    {
        throw new NotImplementedException();
    }
}
`,
  }),
  () => ({
    'assignment.yaml': `title: Munten
credit: checks
parts:
  # Een test levert zijn deel van de punten op als hij dezelfde kansen geeft als solution.cs.
  - name: Gooi
    points: 1
    cases:
      - Gooi()
      - (Gooi(), Gooi())
  - name: AantalKop
    points: 3
    cases:
      - AantalKop(0)
      - AantalKop(3)
      # Een verborgen test komt niet in het bestand voor de leerlingen.
      - code: AantalKop(8)
        hidden: true
`,
    'solution.cs': `class Program
{
    static Random toeval = new Random();

    static string Gooi()
    {
        return toeval.Next(2) == 0 ? "kop" : "munt";
    }

    static int AantalKop(int worpen)
    {
        int aantal = 0;
        for (int i = 0; i < worpen; i++)
        {
            if (Gooi() == "kop")
            {
                aantal++;
            }
        }
        return aantal;
    }
}
`,
    'statement.md': `Schrijf twee methoden, met de klasse \`Random\`.

- \`static string Gooi()\` gooit een eerlijke munt op en geeft \`"kop"\` of \`"munt"\` terug.
- \`static int AantalKop(int worpen)\` gooit \`worpen\` munten op en geeft terug hoeveel er op kop vallen.
`,
    'starter.cs': `class Program
{
    static void Main()
    {
        Console.WriteLine(Gooi());
    }

    static string Gooi()
    {
        throw new NotImplementedException();
    }

    static int AantalKop(int worpen)
    {
        throw new NotImplementedException();
    }
}
`,
  }),
);
