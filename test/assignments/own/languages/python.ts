import type { Samples } from './samples.ts';

const program = ({
  die = 'return random.randint(1, 6)',
  spin = 'return random.random()',
  greet = 'print("Hello", input())',
}) => `import random
def die():
    ${die}
def spin():
    ${spin}
def greet():
    ${greet}
`;

export const PYTHON: Samples = {
  model: program({}),
  cases: { die: 'die()', spin: 'spin()', greet: 'greet()' },
  names: ['die', 'spin', 'greet'],
  right: program({
    die: 'return random.randrange(6) + 1',
    spin: 'return 1 - random.uniform(0, 1)',
    greet: 'print("Hello " + input("Name? "))',
  }),
  wrong: program({
    die: 'return random.randrange(7) % 6 + 1',
    spin: 'return random.random() ** 2',
    greet: 'print("Hi", input())',
  }),
  crashing: [program({ die: 'return 1 // 0' }), 3],
  endless: [program({ die: 'while True: pass' }), 3],
  unreadable: [program({ spin: 'return 1 +' }), 5],
  starter: program({ die: 'pass', spin: 'pass', greet: 'pass' }),
};
