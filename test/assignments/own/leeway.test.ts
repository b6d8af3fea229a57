// What must not cost a mark: lines that try the work out, the clock, a form, a printed question.

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ownOf } from '../../../src/assignments/own/assignment.ts';
import { readFolder, type Folder } from '../../../src/assignments/own/folder/folder.ts';
import { openHandout, writeHandout } from '../../../src/assignments/own/handout.ts';
import { keyOf } from '../../../src/assignments/own/model.ts';
import { rehearsalReport, rehearse } from '../../../src/assignments/own/rehearsal.ts';
import { folderOf, sharedPython } from './support.ts';

const { marker, markerOf, runner } = sharedPython();

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

function sample(name: string) {
  const path = `false-verdicts/${name}/`;
  const files = readdirSync(new URL(path, import.meta.url));
  const { 'work.py': work = '', ...texts } = Object.fromEntries(
    files.map((file) => [file, read(path + file)]),
  );
  return { work, folder: readFolder({ path, texts }) };
}

const handoutOf = async (folder: Folder) =>
  openHandout('a', await writeHandout({ folder, key: await keyOf(folder, runner) }, runner));

it.each([
  ['demo-million', ['top-level-error 7']],
  ['top-level-search', ['top-level-error 6']],
  ['demo-counter', ['try-out 6']],
  ['clock-two-years', []],
  ['clock-handout', []],
  ['dataclass-int-float', []],
  ['enum-values', []],
  ['accent-nfd', []],
  ['prompt-own-line', []],
])('passes %s, by a handout', async (name, notes) => {
  const { work, folder } = sample(name);
  expect(await markerOf(await handoutOf(folder))(work)).toMatchObject({ failed: [], notes });
});

describe('top-level statements', () => {
  const bag = `import random
items = []
def add(x):
  items.append(x)
  return len(items)
def count(): return len(items)
`;
  const markBag = marker(bag, 'add(1); count()');

  it.each([
    'add(5)',
    'n = add(5)\nprint(n)',
    'for i in range(3):\n  print(add(i))',
    'for i in range(5000): add(random.random())',
    'def main():\n  add(5)\n  print(count())\nmain()',
    'items.append(7)\nprint(count())',
    'items = [1, 2]\nprint(count())',
    'count = count()',
    'len = add(5)',
    'add(1)\nassert count() == 2',
    'while True: add(1); items.pop()',
  ])('pass over the try-out %j, with a note', async (demo) => {
    const { failed, notes } = await markBag(bag + demo);
    expect([failed, notes.length > 0]).toEqual([[], true]);
  });

  it.each([
    'items.append(7)',
    'items = [7]',
    'for i in range(3): items.append(i)\nprint(count())',
    'def fill(): items.append(7)\nfill()\nprint(count())',
    'items = [random.randint(1, 6)]\nprint(count())',
  ])('count the set-up %j against the work', async (setUp) => {
    expect((await markBag(bag + setUp)).failed).toEqual(['1']);
  });

  it('keep what the work needs, also where it looks like a try-out', async () => {
    const mark = marker(`${bag}items += [1, 2]`, 'count()', 'sum(items) + add(0)');
    expect(await mark(`${bag}add(1)\nadd(2)`)).toMatchObject({ failed: [], notes: [] });
    expect(await mark(`${bag}add(1)\nadd(2)\nprint(add(9))`)).toMatchObject({
      failed: [],
      notes: ['try-out 9'],
    });
    expect((await mark(`${bag}add(1)`)).told[0]).toContain('gives 1; it should give 2');
  });

  it('count a shuffle and a constant that is drawn once', async () => {
    const deck = 'import random\ndeck = [1, 2, 3]\ndef top(): return deck[0]\n';
    const shuffled = `${deck}random.shuffle(deck)\n`;
    expect((await marker(deck, 'top()')(`${shuffled}print(top())`)).failed).toEqual(['1']);
    expect(
      (await marker(shuffled, 'top()')(`${shuffled}print(deck.pop(0), deck.pop())`)).failed,
    ).toEqual([]);

    const roll = 'import random\ndef roll(): return random.randint(1, 6)\n';
    const mark = marker(`${roll}def turn(): return roll()`, 'roll()', '(turn(), turn())');
    const once = `${roll}first = None\ndef turn(): return first or roll()\nfirst = roll()`;
    expect((await mark(once)).failed).toEqual(['2']);
  });

  it('do not let a try-out use up the numbers of a seed, or the time', async () => {
    const seeded = 'import random\nrandom.seed(4)\ndef f(): return random.randint(1, 1000)\n';
    const mark = marker(seeded, 'f()');
    expect((await mark(`${seeded}print(f())\nrandom.seed(9)`)).failed).toEqual([]);
    expect((await mark(seeded.replace('4', '5'))).failed).toEqual(['1']);
    const hour = 'import time\ndef f(): return time.localtime().tm_hour\n';
    expect((await marker(hour, 'f()')(`${hour}time.sleep(7200)`)).failed).toEqual([]);
  });

  it('wait for a long set-up, and blame one that never ends', async () => {
    const mark = marker('def f(): return 200', 'f()');
    // Printing counts for many steps, so this passes the limit soon.
    const loop =
      'n = 0\ndef f(): return n\ndef say(): print("x" * 500000)\nwhile n != 200:\n  say()\n';
    expect((await mark(`${loop}  n += 1`)).failed).toEqual([]);
    expect((await mark(`${loop}  n += 3`)).faults).toMatchObject([
      { code: 'endless-loop', place: { line: 4 } },
    ]);
  });
});

it('has one clock, in UTC, which sleep moves on and each run starts anew', async () => {
  // 1,800,000,000 seconds after 1970 is Friday 15 January 2027, 08:00 UTC.
  const readings = {
    'str(date.today())': '2027-01-15',
    'str(datetime.now())[:19]': '2027-01-15 08:00:00',
    'str(datetime.today() - datetime.now(UTC).replace(tzinfo=None))': '0:00:00',
    'datetime.now(timezone(timedelta(hours=2))).strftime("%H %z")': '10 +0200',
    'datetime(2027, 7, 1).astimezone().isoformat()': '2027-07-01T00:00:00+00:00',
    'str(datetime.fromtimestamp(0))': '1970-01-01 00:00:00',
    'str(date.fromtimestamp(86399))': '1970-01-01',
    'str(datetime(1970, 1, 2).timestamp())': '86400.0',
    'repr(datetime.now().date())': 'datetime.date(2027, 1, 15)',
    'time.strftime("%a %H:%M %z")': 'Fri 08:00 +0000',
    'time.ctime()': 'Fri Jan 15 08:00:00 2027',
    'str(time.mktime(time.localtime()))': '1800000000.0',
    'time.sleep(86400) or f"{date.today()} {time.localtime().tm_mday}"': '2027-01-16 16',
    'str(int(time.time()))': '1800000000',
    'wait(3).strftime("%X")': '08:00:03',
  };
  const work = `from datetime import *
import time
def wait(seconds):
  end = datetime.now() + timedelta(seconds=seconds)
  while datetime.now() < end: pass
  return datetime.now()
def f(n): return [${Object.keys(readings)
    .map((code) => `lambda: ${code}`)
    .join()}][n]()`;
  const model = `def f(n): return ${JSON.stringify(Object.values(readings))}[n]`;
  const cases = Object.keys(readings).map((_, at) => `f(${at})`);
  expect((await marker(model, ...cases)(work)).told).toEqual([]);
});

describe('a dataclass or an enum', () => {
  const card = (fields: string, made: string, suits = 'Enum', values = 'RED = 1; BLACK = 2') =>
    `from dataclasses import *\nfrom enum import *\nclass Suit(${suits}): ${values}\n${fields}\ndef f(): return [${made}]`;
  const plain = '@dataclass\nclass Card: suit: Suit; worth: float; name: str';
  const mark = marker(card(plain, 'Card(Suit.RED, 2.0, "two")'), 'f()');
  const byName = 'Card(suit=Suit.RED, worth=2, name="two")';

  it.each([
    card('@dataclass\nclass Card: name: str; worth: int; suit: Suit', byName),
    card(`${plain}; __repr__ = lambda self: "a card"`, byName),
    card(plain, byName, 'IntEnum'),
    card(plain, byName, 'StrEnum', 'BLACK = auto(); RED = auto()'),
    card(
      'class Card:\n  def __init__(s, **k): vars(s).update(k)\n  def __repr__(s): return f"Card(suit={s.suit!r}, worth={s.worth}, name={s.name!r})"',
      byName,
    ),
  ])('goes by its names and fields: %#', async (work) => {
    expect((await mark(work)).failed).toEqual([]);
  });

  it('still differs in a field, a member or its name', async () => {
    expect((await mark(card(plain, 'Card(Suit.BLACK, 2, "two")'))).told[0]).toContain(
      "[Card(suit=Suit.BLACK, worth=2, name='two')]",
    );
    for (const work of [
      card(plain, 'Card(Suit.RED, "2", "two")'),
      card(plain, 'Card(1, 2, "two")'),
      card(`${plain}; more: int = 0`, byName),
      card(plain, byName).replaceAll('Card', 'Kaart'),
    ])
      expect((await mark(work)).failed).toEqual(['1']);
  });

  it("goes by its text where the model's has a repr of its own", async () => {
    const own = marker(card(`${plain}; __repr__ = lambda self: "two"`, byName), 'f()');
    const work = 'class Card: __repr__ = lambda self: "two"\ndef f(): return [Card()]';
    expect((await own(work)).failed).toEqual([]);
  });
});

it('finds accents the same however they are typed, wherever they stand', async () => {
  const giving = (e: string) => `def f(): return ["${e}", "a"], {"${e}": {"${e}"}}, (1, "${e}")`;
  const mark = marker(giving('e\u0301'), 'f()');
  expect((await mark(giving('\u00e9'))).failed).toEqual([]);
  expect((await mark(giving('\u00e8'))).failed).toEqual(['1']);
});

it('passes by a released handout what that passed, and no more', async () => {
  const mark = markerOf(openHandout('forms', read('released/forms-1.raadlab')));
  const model = read('released/forms.py');
  expect((await mark(model)).failed).toEqual([]);
  const wrong = model.replace('0.5', '1.5').replace('list(Light)', '[Light.RED]');
  expect((await mark(wrong)).failed).toEqual(['light', 'point']);
});

describe('a printed question', () => {
  const f = (...lines: string[]) => `import random\ndef f():\n  ${lines.join('\n  ')}`;
  const mark = marker(
    f('a = input("Name? ")', 'print("Hello", a)', 'b = input("Age? ")', 'print(b)'),
    { code: 'f()', input: ['Mo', '9'], compare: 'output' },
  );
  const rest = ['a = input()', 'print("Hello", a)', 'print(input())'];

  it.each([
    [['print("Name?")', ...rest]],
    [['print("Your name, please", end=" ")', ...rest]],
    [['print("\\nWelcome!\\nName?")', ...rest]],
    [['print("Hello Mo")', ...rest]],
    [['print("Name?")', 'a = input()', 'print(f"Hello {a}\\nAge?")', 'print(input())']],
    [['ask = lambda q: print(q) or input()', 'print("Hello", ask("Name"))', 'print(ask("Age"))']],
  ])('does not count in %j', async (lines) => {
    expect((await mark(f(...lines))).failed).toEqual([]);
  });

  it.each([
    [['print("Name?")', 'a = input("> ")', 'print("Hello", a)', 'print(input())']],
    [['print("Name?")', ...rest, 'print("Bye")']],
    [['a = input()', 'print("Age?")', 'print(input())']],
  ])('does not excuse %j', async (lines) => {
    expect((await mark(f(...lines))).failed).toEqual(['1']);
  });

  it('is not blamed for another fault', async () => {
    const { told } = await mark(f('print("Name?")', 'print("Hi", input())', 'print(input("?"))'));
    expect(told[0]).toContain('Hi Mo');
    expect(told[0]).not.toContain('Name?');
  });

  it("is asked of the work where it is the model's", async () => {
    const own = marker(f('print("Name?")', 'input()'), {
      code: 'f()',
      input: 'a',
      compare: 'output',
    });
    expect((await own(f('input()'))).failed).toEqual(['1']);
  });

  it('does not count among random lines', async () => {
    const throwing = 'print(int(6 * random.random()))';
    const dice = marker(f('for _ in "ab":', `  ${throwing}`, '  input("Again? ")'), {
      code: 'f()',
      input: ['y', 'n'],
      compare: 'output',
    });
    const work = f(throwing, 'input()', throwing, 'print("Again?")', 'input()');
    expect(await dice(work)).toMatchObject({ failed: [], methods: ['sampled'] });
  });
});

describe('testing a folder', () => {
  const warningsOn = async (folder: Folder) =>
    rehearsalReport(await rehearse(folder, runner), 'en').parts.map(({ cases }) =>
      cases[0]!.warnings.map(({ code }) => code).join(),
    );

  it('warns where the order of a set shows, and only there', async () => {
    expect(await warningsOn(sample('list-of-set').folder)).toEqual(['set-order']);
    const model = `import random
def some(): return {n * n for n in range(4)}
def commonest(xs): return max(set(xs), key=xs.count)
def pick(): return random.choice(list(some()))
def show(): print(some())`;
    const shows = [
      'list(some())',
      'some().pop()',
      'commonest("abab")',
      { code: 'show()', compare: 'output' },
    ];
    const hides = ['some()', 'sorted(some())', 'commonest("aba")', 'pick()'];
    expect(await warningsOn(folderOf(model, ...shows, ...hides))).toEqual([
      ...shows.map(() => 'set-order'),
      ...hides.map(() => ''),
    ]);
  });

  it('warns of a try-out in the model', async () => {
    const { work, folder } = sample('demo-counter');
    expect(await warningsOn(folder)).toEqual(['']);
    expect(await warningsOn(folderOf(work, 'Ticket().number'))).toEqual(['try-out']);
    expect((await markerOf(ownOf(folder))(work)).failed).toEqual([]);
  });
});
