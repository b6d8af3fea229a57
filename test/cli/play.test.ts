import { describe, expect, it, vi } from 'vitest';
import { raadlab, start } from '../support/cli.ts';

const play = (flags: string, ...lines: string[]) =>
  raadlab(`play ${flags}`, { input: lines.map((line) => `${line}\r\n`).join('') });

it('lets you guess', async () => {
  const { stdout, code } = await play(
    '--low 0 --high 100 --seed 50',
    '50',
    'tien',
    '2,5',
    '101',
    '40',
    '70',
    ' 63 ',
  );
  expect(code).toBe(0);
  expect(stdout).toBe(`I am thinking of a number from 0 to 100.
Turn 1, your guess: 50
Higher
Turn 2, your guess: tien
Your guess: "tien" is not a number. Type a whole number, such as 100.
Turn 2, your guess: 2,5
Your guess: 2,5 is not a whole number. Leave out the decimals.
Turn 2, your guess: 101
Your guess: 101 is too large. Choose a number from 0 to 100.
Turn 2, your guess: 40
Higher
The hints had already ruled out 40: it had to be from 51 to 100. The turn still counts.
Turn 3, your guess: 70
Lower
Turn 4, your guess:  63 
Correct

Found 63 in 4 turns.
Halving takes 6 turns on this secret: 50 → 75 → 62 → 68 → 65 → 63.
Seed 50 gives this secret again.
`);
});

it('guesses your number, in Dutch', async () => {
  expect((await play('--think --high 9 --lang nl', 'Hoger', 'tja', 'h', 'goed')).stdout)
    .toBe(`Neem een getal van 1 tot en met 9 in gedachten. Ik ga het raden.
Beurt 1: is het 5? (hoger/lager/goed) Hoger
Beurt 2: is het 7? (hoger/lager/goed) tja
Zeg hoger als jouw getal hoger is, lager als het lager is, of goed. h, l of g mag ook.
Beurt 2: is het 7? (hoger/lager/goed) h
Beurt 3: is het 8? (hoger/lager/goed) goed

8 is gevonden in 3 beurten.
`);
});

it.each([
  [['h', 'l', 'l'], 'you said higher than 5 and lower than 6'],
  [['l', 'l', 'lower'], 'you said lower than 1, but the lowest number is 1'],
  [['h', 'h', 'h', 'h'], 'you said higher than 9, but the highest number is 9'],
])('catches a thinker who says %j', async (answers, conflict) => {
  const { code, stderr, json } = await play('--think --high 9 --json', ...answers);
  expect(stderr).toContain(conflict);
  expect([code, json().outcome]).toEqual([0, 'contradiction']);
});

it('keeps the secret of a duo unseen, also a mistyped one', async () => {
  expect((await play('--duo --high 9 --max-turns 1', '77', '7', 'x', '5')).stdout)
    .toBe(`One of you picks a number from 1 to 9, the other guesses.
The limit is 1 turn.
Thinker, type the secret (it stays hidden): 
The secret must be a whole number from 1 to 9.
Thinker, type the secret (it stays hidden): 
Turn 1, your guess: x
Your guess: "x" is not a number. Type a whole number, such as 100.
Turn 1, your guess: 5
Higher

No turns are left. The secret was 7.
Halving takes 2 turns on this secret: 5 → 7.
`);
});

it('evades', async () => {
  expect((await play('--evasive --high 4', '3', '0', '1', '2')).stdout)
    .toBe(`Guess my number from 1 to 4. I keep changing my mind, but I never lie.
Turn 1, your guess: 3
Lower
Turn 2, your guess: 0
Your guess: 0 is too small. Choose a number from 1 to 4.
Turn 2, your guess: 1
Higher
Turn 3, your guess: 2
Correct

Found 2 in 3 turns.
Against me nobody takes fewer than 3 turns, and halving takes just that.
`);
});

describe('input that ends early', () => {
  it.each([
    ['--seed 50', ['1', 'x'], [1]],
    ['--think', ['h', 'x'], [5000]],
    ['--duo', [], []],
    ['--evasive', ['5', ''], [5]],
  ])('ends play %s with exit 2', async (flags, lines, guesses) => {
    const { code, stderr, json } = await play(`${flags} --json`, ...lines);
    expect(code).toBe(2);
    expect(stderr).toContain('The input ended');
    expect(json()).toMatchObject({ outcome: 'unfinished', turns: guesses.length, guesses });
  });
});

it('ends when the game does, though the pipe stays open', async () => {
  const { child, ended } = start('play --think --json');
  child.stdin.write('c\n');
  expect((await ended).json()).toMatchObject({ outcome: 'found', guesses: [5000] });
});

it('stops on Ctrl-C at a question', async () => {
  const { child, written, ended } = start('play');
  await vi.waitUntil(() => written.stdout.includes('your guess'), 20_000);
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);
});
