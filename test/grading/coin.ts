// A whole program, and a made-up class in which two students have their own word for winning.

export const coin = (cheer: string) =>
  `import random\nside = input("Your side: ")\nprint('${cheer}' if side == random.choice("ht") else "You lose.")\n`;

export const COIN = {
  'assignment.yaml': `title: Coin
words:
  won: [you win]
  lost: [you lose]
parts:
  - name: toss
    points: 2
    cases:
      - input: [h]
      - input: [x]
`,
  'solution.py': coin('You win!'),
  'statement.md': 'Toss a coin.',
};

export const COIN_CLASS = {
  'Ada.py': coin('You win!'),
  'Bo.py': coin('Bingo: 1 "up"!'),
  'Cas.py': coin('BINGO 2 up'),
};
