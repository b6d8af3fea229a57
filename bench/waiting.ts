// What a user waits for, apart from long simulations.

import { match } from 'node:assert';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { figure, medians, raadlab, report, run, type Command } from './measure.ts';

export async function startUp(): Promise<void> {
  const { node, own } = await medians(41, {
    node: [process.execPath, '-e', '0'],
    own: raadlab('compare --seed 50'),
  });
  match(own.output, /101\.088/);
  const ratio = own.seconds / node.seconds;
  const measured = `${figure(1000 * own.seconds)} ms; \`node -e 0\` ${figure(1000 * node.seconds)} ms: ${figure(ratio)} times`;
  report('`compare --seed 50`', measured);
}

const STYLES = ['plain', 'inherited', 'lists'];
const [FEW, MANY] = [20, 200];

export async function checking(scratch: string): Promise<void> {
  const checkClassOf = (size: number): Command => {
    const folder = join(scratch, `class-of-${size}`);
    mkdirSync(folder);
    for (let student = 0; student < size; student++) {
      copyFileSync(
        `test/assignments/higher-lower/students/${STYLES[student % STYLES.length] ?? ''}.py`,
        join(folder, `s${student}.py`),
      );
    }
    return raadlab('check', folder);
  };
  const { cold } = await medians(5, {
    cold: [process.execPath, '-e', 'require("pyodide").loadPyodide()'],
  });
  const [few, many] = [await run(checkClassOf(FEW)), await run(checkClassOf(MANY))];

  const each = (many.seconds - few.seconds) / (MANY - FEW);
  const part = cold.seconds / each;
  report(
    '`check`, each further submission',
    `${figure(each)} s; a cold Pyodide ${figure(cold.seconds)} s: 1/${figure(part)}`,
  );
  const measured = `${figure(few.seconds)} and ${figure(many.seconds)} s; ${figure(few.megabytes)} and ${figure(many.megabytes)} MB`;
  report(`\`check\`, ${FEW} and ${MANY} submissions`, measured);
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
