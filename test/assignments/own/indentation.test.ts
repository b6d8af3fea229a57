// The slips are made in correct programs, so the line to change is known.

import { expect, it } from 'vitest';
import { slipsOf } from '../slips.ts';
import { sharedPython } from './support.ts';

const { marker } = sharedPython();

const MODEL = `import random

FACES = []
for face in range(1, 4):
    pips = face
    FACES.append(pips)


def roll():
    return random.choice(FACES)


def total(count):
    result = 0
    while count > 0:
        result += roll()
        count -= 1
    return result


def first_even(numbers):
    for number in numbers:
        if number % 2 == 0:
            print("found")
            return number
    return None


def table(size):
    for row in range(size):
        for column in range(size):
            print(row * column, end=" ")
        print()
    print("""done
  (for now)""")


def signs(numbers):
    found = []
    for number in numbers:
        if number < 0:
            found.append("-")
        else:
            found.append("+")
    return found


def parse(texts):
    good = 0
    for text in texts:
        try:
            int(text)
            good += 1
        except ValueError:
            print("bad")
    return good
`;

const CASES = [
  'roll()',
  'total(0)',
  'total(2)',
  'first_even([1, 4, 6])',
  'first_even([1])',
  { code: 'table(2)', compare: 'output' },
  'signs([1, -1, 2])',
  'parse(["1", "x", "2"])',
];

const linesOf = ({ faults }: { faults: readonly { cause: unknown; place: unknown }[] }) =>
  faults.map(({ cause, place }) => ({ cause, place }));
const movedAt = (line: number) => ({ cause: 'indentation', place: { file: 0, line } });

it('tells each slip that parses and fails at its own line', async () => {
  const mark = marker(MODEL, ...CASES);
  const told = [];
  for (const { source, line, name } of slipsOf(MODEL)) {
    const marked = await mark(source);
    if (marked.faults.length === 0 || marked.faults[0]!.code === 'syntax-error') continue;
    expect.soft(linesOf(marked), name).toEqual([movedAt(line)]);
    told.push(name);
  }
  expect(told).toHaveLength(12);
});

it('says what goes wrong beside what to move, also where the case is sampled', async () => {
  const model = `import random
def walk():
    place = 0
    for _ in range(3):
        step = random.random()
        place += step
    return place`;
  const { faults } = await marker(model, 'walk()')(model.replace('    place += ', 'place += '));
  expect(linesOf({ faults })).toEqual([movedAt(6)]);
  expect(faults[0]!.explanation.en.message).toMatch(/It belongs inside the loop\. walk\(\)/);
  expect(faults[0]!.explanation.nl.message).toMatch(/Hij hoort in de lus\. walk\(\)/);
});

const SUM = `def add(numbers):
    result = 0
    for number in numbers:
        last = number
        result += last
    return result
`;
const SLIPPED = SUM.replace('    result += ', 'result += ');

it.each([
  ['by name', 'def last(numbers):\n    return add(numbers)'],
  ['by a variable', 'alias = add\ndef last(numbers):\n    return alias(numbers)'],
  ['by a string', 'def last(numbers):\n    return globals()["add"](numbers)'],
  [
    'through a list that a top-level call fills',
    'KEPT = []\ndef fill():\n    KEPT.append(add([1, 2]))\nfill()\ndef last(numbers):\n    return KEPT[0]',
  ],
])('names no move that breaks a check which leans on the slip %s', async (_, leaning) => {
  const model = `${SUM}def last(numbers):\n    return numbers[-1]`;
  const { failed, faults } = await marker(model, 'add([1, 2])', 'last([1, 2])')(SLIPPED + leaning);
  expect(failed).toEqual(['1']);
  expect(faults).toMatchObject([{ cause: null }]);
});

it('names no move that mends only some cases of a function', async () => {
  const mark = marker(SUM, 'add([1, 2])', 'add([-1, -2])');
  const { faults } = await mark(SLIPPED.replace('= number', '= abs(number)'));
  expect(faults.map(({ cause }) => cause)).not.toContain('indentation');
});

it('tries eight moves for a function, and no more', async () => {
  const decoy = '    if result is None:\n        print()\n        print()\n';
  const causeBehind = async (decoys: number) => {
    // Each decoy can move out, which counts as likelier than the move in that is due.
    const work = SLIPPED.replace('    for ', `${decoy.repeat(decoys)}    for `);
    return (await marker(SUM, 'add([1, 2])')(work)).faults[0]!.cause;
  };
  expect([await causeBehind(7), await causeBehind(8)]).toEqual(['indentation', null]);
});
