import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { program } from '../assignments/higher-lower/programs.ts';
import { folderWith, raadlab } from '../support/cli.ts';

/** Compares the players in `files`, and after them the built-in `random`. */
async function compare(files: Record<string, string>, players: string[], flags = '') {
  const folder = folderWith(files);
  const chosen = players.flatMap((player) => ['--player', join(folder, player)]);
  return raadlab([
    'compare',
    ...`--seed 50 --json ${flags}`.trim().split(' '),
    ...chosen,
    '--player',
    'random',
  ]);
}

const figuresOf = (score: object) => ({ ...score, name: '', exactMean: 0 });

describe('a script', () => {
  it('is seeded like the rest, in every form, wherever it lies', async () => {
    const files = {
      'package.json': '{"type": "commonjs"}',
      'dutch.js': `import { SpelerRandom } from 'raadlab/nl'; export default class Mijn extends SpelerRandom {}`,
      'draw.mjs': `import { random } from 'raadlab/nl'; export const draw = (a, b) => random.randint(a, b);`,
      'nameless.mjs': `import { NarrowingPlayer } from 'raadlab'; import { draw } from './draw.mjs'; console.log('loaded');
        export default class extends NarrowingPlayer { choose({ low, high }) { return draw(low, high); } }`,
      'typed.ts': `import { NarrowingPlayer, type RandomSource, type Range } from 'raadlab';
        export default class Typed extends NarrowingPlayer {
          constructor(private random: RandomSource) { super(); }
          choose(range: Range): number { return this.random.randint(range.low, range.high); }
        }`,
      'node_modules/raadlab/package.json': '{"exports": {"./nl": "./other.js"}}',
      'node_modules/raadlab/other.js': 'exports.random = { randint: (a) => a };',
    };
    const { code, json, stderr } = await compare(files, ['dutch.js', 'nameless.mjs', 'typed.ts']);
    expect({ code, stderr }).toEqual({ code: 0, stderr: 'loaded\n' });
    expect(json().players).toMatchObject(
      ['Mijn', 'nameless', 'Typed', 'random'].map((name) => ({ name, totalTurns: 7500 })),
    );
  });

  it.each([
    ['throw new Error("oops")', 'it stopped with Error: oops'],
    ['return 0.5', 'the guess 0.5 is not a whole number'],
    ['process.exit(3)', 'it stopped with process.exit(3)'],
    ['for (;;);', 'no guess came within 5 seconds'],
  ])('that does %s is reported, and the others still show', async (mischief, cause) => {
    const source = `export default class Odd {
      games = 0;
      firstGuess(low) { this.games++; return this.guess = low; }
      nextGuess() { if (this.games === 3) { ${mischief} } return ++this.guess; }
    }`;
    const { code, json, stderr } = await compare({ 'odd.js': source }, ['odd.js']);
    expect(code).toBe(1);
    expect(stderr).toContain(`Player Odd, game 3, turn 2: ${cause}`);
    expect(json()).toMatchObject({ players: [{ name: 'random' }], problems: [{ name: 'Odd' }] });
  });
});

describe('a Python file', () => {
  it.each(['', '--low 1 --high 1e12 --max-turns 50 --games 200 --seed -1e30', '--max-turns 0'])(
    'gets exactly the figures of the built-in player, with "%s"',
    async (flags) => {
      const { json } = await compare(
        { 'mine.py': program('plain') },
        ['mine.py:SpelerRandom'],
        flags,
      );
      const [python, builtIn] = json().players;
      expect(python.name).toBe('SpelerRandom');
      expect(figuresOf(python)).toEqual(figuresOf(builtIn));
    },
  );

  it('lets every player class play, and reports those that go wrong', async () => {
    const odd = (name: string, mischief: string) => `class ${name}(SpelerSlim):
    games = 0
    def eerste_poging(self, a, b):
        self.games += 1
        return super().eerste_poging(a, b)
    def nieuwe_poging(self, hint):
        if self.games == 3: ${mischief}
        return super().nieuwe_poging(hint)\n`;
    const extra =
      odd('Throws', '1 / 0') +
      odd('Halves', 'return 2.0') +
      odd('Far', 'return 101') +
      odd('Deep', 'sum(self.nieuwe_poging(hint) for _ in "x")') +
      odd('Stuck', 'sum(range(10**15))');
    const { code, json, stderr } = await compare({ 'all.py': program('inherited', '$', extra) }, [
      'all.py',
    ]);
    expect(code).toBe(1);
    expect(json().players.map(({ name, mean }: never) => `${name} ${mean}`)).toEqual([
      'SpelerRandom 7.5',
      'SpelerDom 101.088',
      'SpelerSlim 5.868',
      'random 7.5',
    ]);
    expect(stderr)
      .toBe(`Player Throws, game 3, turn 2: it stopped with ZeroDivisionError: division by zero (line 69)
Player Halves, game 3, turn 2: the guess 2.0 is not a whole number.
Player Far, game 3, turn 2: the guess 101 is outside 0 to 100.
Player Deep, game 3, turn 2: it stopped with RecursionError: maximum recursion depth exceeded (line 93)
Player Stuck, game 3, turn 2: no guess came within 5 seconds.
`);
  });
});

it.each([
  ['a.js', 'export const x = 1', 'a.js', /has no player/],
  ['a.ts', 'export default class {', 'a.ts', /cannot be loaded/],
  ['a.py', 'def f(:', 'a.py', /cannot be loaded: SyntaxError.*line 1/],
  ['a.py', program('plain'), 'a.py:Mine', /no class Mine with/],
  ['a.py', '', 'b.py', /no such file/],
])('refuses a file without a player: %#', async (name, source, player, cause) => {
  expect(await compare({ [name]: source }, [player])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(cause),
  });
});

it('tells classes of the same name apart by their files', async () => {
  const playing = (guess: string) =>
    `export default class X { firstGuess() { return ${guess} } nextGuess() { return 0 } }`;
  const { json, stderr } = await compare({ 'a.js': playing('0'), 'b.js': playing('-1') }, [
    'a.js',
    'b.js',
  ]);
  expect(json().players[0].name).toMatch(/^X \(.*a\.js\)$/);
  expect(stderr).toMatch(/^Player X \(.*b\.js\), game 1/);
});
