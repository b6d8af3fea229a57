// The import check holds the arrows. This holds the words: a name can cross without an import.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';

const EXERCISE = /hoger|higher.lower|speler|_poging|\bspeel\b|gemiddeld|HuisPrijs|BudgetGenerator/i;

it.each(['src/grading', 'src/runtimes'])('%s names no exercise', (folder) => {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(ts|py|cs)$/.test(name),
  );
  expect(files.length).toBeGreaterThan(10);
  expect(files.filter((name) => EXERCISE.test(readFileSync(join(folder, name), 'utf8')))).toEqual(
    [],
  );
});
