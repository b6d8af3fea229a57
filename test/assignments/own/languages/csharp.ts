import type { Samples } from './samples.ts';

const TO_DO = 'throw new NotImplementedException();';

const program = ({
  die = 'return random.Next(1, 7);',
  spin = 'return random.NextDouble();',
  greet = 'Console.WriteLine("Hello " + Console.ReadLine());',
}) => `class Program {
  static Random random = new Random();
  static int Die() {
    ${die}
  }
  static double Spin() {
    ${spin}
  }
  static void Greet() {
    ${greet}
  }
}
`;

export const CSHARP: Samples = {
  model: program({}),
  cases: { die: 'Die()', spin: 'Spin()', greet: 'Greet()' },
  names: ['Die', 'Spin', 'Greet'],
  right: program({
    die: 'return Random.Shared.Next(6) + 1;',
    spin: 'return 1 - new Random().NextDouble();',
    greet: 'Console.Write("Name? "); Console.WriteLine($"Hello {Console.ReadLine()}");',
  }),
  wrong: program({
    die: 'return random.Next(7) % 6 + 1;',
    spin: 'return Math.Pow(random.NextDouble(), 2);',
    greet: 'Console.WriteLine("Hi " + Console.ReadLine());',
  }),
  crashing: [program({ die: 'int none = 0; return 1 / none;' }), 4],
  endless: [program({ die: 'while (true) { }' }), 4],
  unreadable: [program({ spin: 'return 1 +;' }), 7],
  starter: program({ die: TO_DO, spin: TO_DO, greet: '' }),
};
