import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { withGloss } from '../../src/grading/decisions/glosses.ts';
import { isForAnother } from '../../src/grading/grade-class.ts';
import { knownSentences } from '../../src/grading/reports/wording.ts';
import { hasDecisions, isDue, type Results } from '../../src/grading/results.ts';
import { openResults, saveResults } from '../../src/grading/saved-results.ts';
import { fileWith, folderWith, raadlab } from '../support/cli.ts';
import { coin, COIN, COIN_CLASS } from './coin.ts';
import { graded, MADE_UP } from './made-up.ts';

const check = (assignment: object, ...more: string[]) =>
  raadlab(['check', '--assignment', folderWith({ ...COIN, ...assignment }), ...more]);
const scoresIn = (report: { submissions: { student: string; score: number | null }[] }) =>
  Object.fromEntries(report.submissions.map(({ student, score }) => [student, score]));
const dueIn = ({ submissions }: Results) => submissions.filter(isDue).map(({ student }) => student);
const fileOf = (results: Results) => fileWith('results.json', saveResults(results).content);

describe('the sentences of a class', { timeout: 300_000 }, () => {
  it('are listed once, with YAML that settles them', async () => {
    const [out, work] = [join(folderWith(), 'out'), folderWith(COIN_CLASS)];
    const { stdout } = await check({}, work, '--out', out);
    expect(stdout).toContain('"Bingo: # "up"!" would fit as won: Bo, Cas');
    expect(
      (await raadlab(['check', join(out, 'results.json'), '--json'])).json().unknownWording,
    ).toEqual([
      { sentence: 'Bingo: # "up"!', meaning: 'won', otherMeanings: [], students: ['Bo', 'Cas'] },
    ]);

    const { words } = parse(/^words:\n( .*\n)+/m.exec(stdout)![0]);
    const yaml = COIN['assignment.yaml'].replace(
      '[you win',
      `[${JSON.stringify(words.won[0])}, you win`,
    );
    const after = (await check({ 'assignment.yaml': yaml }, work, '--json')).json();
    expect(scoresIn(after)).toEqual({ Ada: 2, Bo: 2, Cas: 2 });
  });

  it("keep the teacher's word through late work and a new version", async () => {
    const out = join(folderWith(), 'out');
    await check({}, folderWith(COIN_CLASS), '--out', out);
    const opened = () => openResults('r', readFileSync(join(out, 'results.json')));
    const decided = withGloss(opened(), 'Bingo: # "up"!', 'won');
    expect([dueIn(decided), hasDecisions(decided)]).toEqual([['Bo', 'Cas'], true]);

    const late = folderWith({ 'Dirk.py': coin('Bingo 7 up') });
    await check({}, fileOf(decided), late, '--out', out, '--force');
    const settled = opened();
    const report = (await raadlab(['check', fileOf(settled), '--json'])).json();
    expect(scoresIn(report)).toEqual({ Ada: 2, Bo: 2, Cas: 2, Dirk: 2 });
    expect(knownSentences(settled).map(({ sentence }) => sentence)).toEqual([
      'You lose.',
      'You win!',
    ]);
    expect(dueIn(withGloss(settled, 'you win', 'lost'))).toEqual(['Ada']);

    await check({}, fileOf(withGloss(settled, 'BINGO 1 up', null)), '--out', out, '--force');
    expect(
      opened().submissions.map(({ verdict }) => verdict.kind === 'judged' && verdict.faults.length),
    ).toEqual([0, 1, 1, 1]);
    // Work in which the sentence meant nothing is concerned too.
    expect(dueIn(withGloss(opened(), 'Bingo # up'))).toEqual(['Bo', 'Cas', 'Dirk']);

    const renamed = { 'assignment.yaml': COIN['assignment.yaml'].replace('won:', 'victory:') };
    const after = (await check(renamed, fileOf(settled), '--json')).json();
    expect(scoresIn(after)).toEqual({ Ada: 2, Bo: null, Cas: null, Dirk: null });
  });

  it('start with a fact that most of the class misses', async () => {
    const model = { 'solution.py': `${COIN['solution.py']}print("That cost", 5)\n` };
    const work = {
      'Ada.py': coin('You win'),
      'Bo.py': coin('So you win'),
      'Cas.py': model['solution.py'],
    };
    const { stdout } = await check(model, folderWith(work));
    expect(stdout).toMatch(/^2 of the 3 programs do not show a number of the model/);
  });
});

describe('a class of whole programs', () => {
  const assignment = { ...MADE_UP, traits: { ...MADE_UP.traits, names: [] } };
  const [GAME, HELPER] = ['print(input())', 'def roll(): return 4'];

  it.each([
    [{ 'spel.py': GAME, 'verslag.pdf': '%PDF' }, ['spel.py']],
    [{ 'spel.py': GAME, 'klad.py': 'x = 1 # print it' }, ['spel.py']],
    [{ 'spel.py': GAME, 'test_spel.py': 'import spel' }, ['spel.py']],
    [{ 'main.py': 'import spel', 'spel.py': GAME }, ['main.py', 'spel.py']],
    [{ 'spel.py': GAME, 'ander.py': 'print(1)' }, 'ambiguous-files'],
    [{ 'spel.py': 'import random', 'code.pdf': '%PDF' }, 'not-python'],
  ])('finds the work in %j', async (files, expected) => {
    const own = Object.entries(files).map(([name, text]) => [`Ada Maes/${name}`, text]);
    const results = await graded(
      { ...Object.fromEntries(own), 'Bo Claes/a.py': GAME },
      { assignment },
    );
    const { verdict, program } = results.submissions[0]!;
    expect(
      verdict.kind === 'not-judged' ? verdict.problem.code : program.map(({ name }) => name),
    ).toEqual(expected);
    expect(isForAnother(results, assignment)).toBe(false);
  });

  it('takes an imported file for no student', async () => {
    const files = { 'Ada.py': `import dice\n${GAME}`, 'Bo.py': GAME, 'dice.py': HELPER };
    const { submissions } = await graded(files, { assignment });
    expect(submissions.map(({ student, program }) => [student, program.length])).toEqual([
      ['Ada', 2],
      ['Bo', 1],
    ]);
  });
});
