// What a user waits for, apart from long simulations.

import { match } from 'node:assert';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cost, figure, medians, raadlab, report, type Command } from './measure.ts';

export async function startUp(): Promise<void> {
  const { node, printing, own } = await medians(41, {
    node: [process.execPath, '-e', '0'],
    printing: [process.execPath, '-e', 'console.log(0)'],
    own: raadlab('compare --seed 50'),
  });
  match(own.output, /101\.088/);
  for (const [what, { seconds }] of [
    ['`compare --seed 50`', own],
    ['Node printing one line', printing],
  ] as const) {
    report(
      what,
      `${figure(1000 * seconds)} ms; \`node -e 0\` ${figure(1000 * node.seconds)} ms: ${figure(seconds / node.seconds)} times`,
    );
  }
}

const STYLES = ['plain', 'inherited', 'lists'].map((style) =>
  readFileSync(`test/assignments/higher-lower/students/${style}.py`, 'utf8'),
);
const [FEW, MANY] = [20, 200];

export async function checking(scratch: string): Promise<void> {
  const checkClassOf = (size: number, distinct: number): Command => {
    const folder = mkdtempSync(join(scratch, 'class-'));
    for (let student = 0; student < size; student++) {
      const work = student % distinct;
      const source = `${STYLES[work % STYLES.length] ?? ''}\nVERSION = ${work}\n`;
      writeFileSync(join(folder, `s${student}.py`), source);
    }
    return raadlab('check', folder);
  };
  const { cold, one, few, many, copies } = await medians(3, {
    cold: [process.execPath, '-e', 'require("pyodide").loadPyodide()'],
    one: checkClassOf(1, 1),
    few: checkClassOf(FEW, FEW),
    many: checkClassOf(MANY, MANY),
    copies: checkClassOf(MANY, FEW),
  });

  const each = (many.seconds - few.seconds) / (MANY - FEW);
  report(
    '`check`, a further submission',
    `${figure(each)} s; a cold Pyodide ${figure(cold.seconds)} s: 1/${figure(cold.seconds / each)}`,
  );
  for (const [what, checked] of [
    ['one submission', one],
    [`${FEW} submissions`, few],
    [`${MANY} submissions`, many],
    [`${MANY} copies of ${FEW} programs`, copies],
  ] as const) {
    report(`\`check\`, ${what}`, cost(checked));
  }
}

export async function solving(): Promise<void> {
  const cases = [
    { flags: '--adversary --high 100', shows: /296\/51/ },
    { flags: '--adversary --high 256', shows: /Proved/ },
    { flags: '--easy 50%', shows: /165353\/19998/ },
  ];
  for (const { flags, shows } of cases) {
    const { own } = await medians(3, { own: raadlab(`solve ${flags}`) });
    match(own.output, shows);
    const measured = `${figure(own.seconds)} s, ${figure(own.megabytes)} MB`;
    report(`\`solve ${flags}\``, measured);
  }
}
