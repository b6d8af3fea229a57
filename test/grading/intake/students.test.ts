import { describe, expect, it } from 'vitest';
import { GAME, MEAN, OTHER, outcomes, PLAYERS, read, taken, work, type Tree } from './classes.ts';

const [a, b, c] = [work('a'), work('b'), work('c')];
const BB = 'HL_bo_attempt_2026-10-09-22-10-00';
const POGING = BB.replace('attempt', 'poging');
const NOW = '123456-78901 - N0123456 - Bo Claes- ';
const SPEL = `from spelers import *\n${GAME}${MEAN}# a`;

// prettier-ignore
const CLASSES: [string, Tree, Record<string, string>][] = [
  ['numbers under a folder like a name', { 'Blauwe Zaal/1001.py': a, 'Blauwe Zaal/1002.py': b }, { 1001: 'a', 1002: 'b' }],
  ['numbers as folders', { '1001/Gokje.py': a, '1002/Gokje.py': b, '1003/Knutsel.py': c }, { 1001: 'a', 1002: 'b', 1003: 'c' }],
  ['lower-case folders', { 'jan/foo.py': a, 'piet/bar.py': b }, { jan: 'a', piet: 'b' }],
  ['lower-case files in classes', { '4A/jan.py': a, '4B/piet.py': b }, { jan: 'a', piet: 'b' }],
  ['the class before the name', { 'Wiskunde/4A Bo Claes/foo.py': a, 'Wiskunde/4A Sem Bos/bar.py': b }, { '4A Bo Claes': 'a', '4A Sem Bos': 'b' }],
  ['numbered students', { 'student1/foo.py': a, 'student2/bar.py': b }, { student1: 'a', student2: 'b' }],
  ['a file that is too large', { 'Ada.py': '#'.repeat(2 ** 20 + 1), 'Bo.ipynb': '{}' }, { Ada: 'too-large', Bo: 'damaged-notebook' }],
  ['one student with a script', { 'Bo/Knutsel.py': a, 'Bo/extra.py': OTHER }, { Bo: 'a' }],
  ['groups', { 'Groep 1/hl.py': a, 'Groep 2/spel.py': b, 'Groep 3/': '' }, { 'Groep 1': 'a', 'Groep 2': 'b', 'Groep 3': '' }],
  ['surnames that are words', { 'Tom Lager/main.py': a, 'Eva Week/spel.py': b }, { 'Tom Lager': 'a', 'Eva Week': 'b' }],
  ['files beside folders', { 'Bo.py': a, 'Noor/main.py': b, 'Sem.zip': { 'hl.py': c } }, { Bo: 'a', Noor: 'b', Sem: 'c' }],
  ['classes as ZIPs', { '4A.zip': { 'Daan.py': a }, '4B.zip': { 'Daan.py': b } }, { 'Daan (4A)': 'a', 'Daan (4B)': 'b' }],
  ['a namesake with a PDF', { '4A/Daan.py': a, '4B/Daan.pdf': 'x' }, { 'Daan (4A)': 'a', 'Daan (4B)': 'not-python' }],
  ['namesakes under tracks', { 'Latijn/Daan/hl.py': a, 'Latijn/Bo/hl.py': c, 'Moderne/Daan/hl.py': b, 'Moderne/Sem/hl.py': c }, { 'Daan (Latijn)': 'a', 'Daan (Moderne)': 'b', Bo: 'c', Sem: 'c' }],
  ['a report beside the code', { 'Bo.py': a, 'Bo.pdf': 'x', 'Noor.py': b, 'Opgave week 3.pdf': 'x' }, { Bo: 'a', Noor: 'b' }],
  ['empty folders', { 'Bo/hl.py': a, 'Noor/': '', 'Sem/.DS_Store': 'x', 'docs/': '' }, { Bo: 'a', Noor: '', Sem: '' }],
  ['one student with two versions', { 'Bo Claes/v1.py': a, 'Bo Claes/v2.py': b }, { 'Bo Claes': 'ambiguous-files' }],
  ['one student with attempts', { 'ex/Bo Claes/99.py': b, 'ex/Bo Claes/100.py': a }, { 'Bo Claes': 'a' }],
  ['numbered exercises', { 'Bo Claes/1.py': a, 'Bo Claes/2.py': OTHER, 'Sem Bos/1.py': b, 'Sem Bos/2.py': OTHER }, { 'Bo Claes': 'a', 'Sem Bos': 'b' }],
  ['dates in file names', { 'bo_2026_10_05.py': a, 'noor_2026_10_05.py': b }, { bo_2026_10_05: 'a', noor_2026_10_05: 'b' }],
  ['names like Canvas in folders', { 'jan/foo_1_2_x.py': a, 'piet/bar_3_4_y.py': b }, { jan: 'a', piet: 'b' }],
  ['a folder like Gradescope', { 'Bo/submission_1/hl.py': a, 'Noor/submission_2/hl.py': b }, { Bo: 'a', Noor: 'b' }],
  ['a name like Canvas in Moodle', { 'Bo_1_assignsubmission_file/foo_1_2_x.py': a }, { Bo: 'a' }],
  ['work added to an export', { 'Bo_1_assignsubmission_file/hl.py': a, 'Sem.py': b, 'oplossing.py': c }, { Bo: 'a', Sem: 'b' }],
  ['online text in Moodle', { 'Bo_1_assignsubmission_file/hl.py': a, 'Sem_2_assignsubmission_onlinetext/onlinetext.html': 'x' }, { Bo: 'a', Sem: 'not-python' }],
  ['anonymous Canvas', { 'anon_aB3x9_900_hl.py': a, 'LATE_anon_12345_901_hl.py': b, 'anon_zz1_link.html': 'x' }, { anon_aB3x9: 'a', anon_12345: 'b', anon_zz1: 'not-python' }],
  ['numbered parts in Canvas', { 'claesbo_1_8_oef-1.py': a, 'claesbo_1_9_oef-2.py': OTHER }, { claesbo: 'a' }],
  ['Blackboard without receipts', { 'H_L_bo_c_attempt_2026-10-09-22-10-00_hl.py': a, 'H_L_an_c_attempt_2026-10-09-22-10-00_hl.py': b }, { bo_c: 'a', an_c: 'b' }],
  ['a receipt alone', { [`${BB}.txt`]: 'Name: Bo Claes (bo)', [`${BB.replace('bo', 'an')}_hl.py`]: a }, { 'Bo Claes': 'not-python', an: 'a' }],
  ['drafts in Teams', { 'Submitted files/Bo/HL/hl.py': a, 'Working files/Bo/HL/hl.py': b }, { Bo: 'a' }],
  ['damaged metadata', { 'submission_1/hl.py': a, 'submission_metadata.yml': '*x: [' }, { submission_1: 'a' }],
  ['lower-case names in info.csv', { 'info.csv': 'filename,id,full_name\nbo/x/1.py,7,bo\nbo/x/2.py,7,bo', 'bo/x/1.py': b, 'bo/x/2.py': a }, { bo: 'a' }],
  ["a student's own info.csv", { 'Bo/info.csv': '"a\nb\nc', 'Bo/hl.py': a, 'Noor/hl.py': b }, { Bo: 'a', Noor: 'b' }],
  ['an empty main file beside the work', { 'Bo/main.py': '', 'Bo/spel.py': a, 'Noor/main.py': b }, { Bo: 'a', Noor: 'b' }],
  ['one of two such exercises left empty', { 'Deel 1/Bo Bos.py': a, 'Deel 2/Bo Bos.py': '', 'Deel 1/An Cox.py': b, 'Deel 2/An Cox.py': c }, { 'Bo Bos': 'ambiguous-files', 'An Cox': 'ambiguous-files' }],
  ['code where a classmate has a script', { 'Bo/main.py': 'import spel', 'Bo/spel.py': a, 'Noor/main.py': 'x = # b' }, { Bo: 'a', Noor: 'b' }],
  ['text beside an empty file', { 'Bo/hl.py': a, 'Sem/main.py': '', 'Sem/oplossing.txt': b }, { Bo: 'a', Sem: 'not-python' }],
  ['an archive beside scripts', { 'Bo/hl.py': a, 'Sem/main.py': OTHER, 'Sem/test.py': 'from hl import HogerLager', 'Sem/werk.rar': 'x' }, { Bo: 'a', Sem: 'not-python' }],
  ['online text beside an empty file', { 'Bo_1_assignsubmission_file/hl.py': '', 'Bo_1_assignsubmission_onlinetext/onlinetext.html': 'x' }, { Bo: 'not-python' }],
  ['a report beside a part of the work', { 'Bo/hl.py': a, 'Sem/x.py': `${PLAYERS}# b`, 'Sem/verslag.pdf': 'x' }, { Bo: 'a', Sem: 'b' }],
  ["the teacher's documents", { 'Bo.py': a, 'Sem.pdf': 'x', 'Les Smith.pdf': 'x', 'Les 3.pdf': 'x', 'Puntenlijst.xlsx': 'x', 'Totaal.ods': 'x', 'Verbetersleutel.pdf': 'x', 'Evaluatie.docx': 'x', 'Toetsvragen.pdf': 'x' }, { Bo: 'a', Sem: 'not-python', 'Les Smith': 'not-python' }],
  ['reports under longer names', { 'Noor Aerts.py': a, 'Noor Aerts verslag.pdf': 'x', 'Noor Aerts - reflectie.pdf': 'x', 'Bo.py': b, 'Verslag Bo.pdf': 'x', 'Bo Claes.pdf': 'x' }, { 'Noor Aerts': 'a', Bo: 'b', 'Bo Claes': 'not-python' }],
  ['prefixed files under a folder like a name', { 'Blauwe Zaal/hogerlager_bo.py': a, 'Blauwe Zaal/hogerlager_noor.py': b }, { hogerlager_bo: 'a', hogerlager_noor: 'b' }],
  ['a class where one did the work', { 'inleveren/hogerlager_bo.py': a, 'inleveren/hogerlager_noor.py': '' }, { hogerlager_bo: 'a', hogerlager_noor: '' }],
  ['attempts under a title', { 'Blauwe Zaal/ex/bo claes/7.py': c, 'Blauwe Zaal/ex/bo claes/8.py': a, 'Blauwe Zaal/ex/sem vos/9.py': b }, { 'bo claes': 'a', 'sem vos': 'b' }],
  ['a student beside the class folder', { '4A/Bo Claes/hl.py': a, '4A/Sem Vos/hl.py': b, 'Noor Aerts/hl.py': c, 'An Cox/hl.pdf': 'x' }, { 'Bo Claes': 'a', 'Sem Vos': 'b', 'Noor Aerts': 'c', 'An Cox': 'not-python' }],
  ['an empty file that came late', { 'Bo.py': a, 'Noor.py': b, 'Inhaal/Sem.py': '' }, { Bo: 'a', Noor: 'b', Sem: '' }],
  ['a name on each file', { 'Aerts Noor - spel.py': SPEL, 'Aerts Noor - spelers.py': PLAYERS, 'Aerts Noor - verslag.pdf': 'x', 'Claes Bo - Knutsel.py': b, 'Vos Sem - werk.pdf': 'x', 'Tom Lager.py': c }, { 'Aerts Noor': 'a', 'Claes Bo': 'b', 'Vos Sem': 'not-python', 'Tom Lager': 'c' }],
  ['two versions under one name', { 'Aerts Noor - spel.py': a, 'Aerts Noor - spel oud.py': b, 'Aerts Nora - spel.py': c }, { 'Aerts Noor': 'ambiguous-files', 'Aerts Nora': 'c' }],
  ['a script under the same name', { 'Aerts Noor - foo.py': a, 'Aerts Noor - bar.py': OTHER, 'Claes Bo - foo.py': b }, { 'Aerts Noor': 'a', 'Claes Bo': 'b' }],
  ['a name on one file each', { 'Aerts Noor - spel.py': a, 'Claes Bo - spel.py': b }, { 'Aerts Noor - spel': 'a', 'Claes Bo - spel': 'b' }],
  ['a title on each file', { 'Blauwe Zaal - Jan.py': a, 'Blauwe Zaal - Piet.py': OTHER }, { 'Blauwe Zaal - Jan': 'a', 'Blauwe Zaal - Piet': OTHER }],
  ['one surname', { 'de_wit_jan.py': a, 'de_wit_piet.py': '', 'Aerts - Noor.py': b, 'Aerts - Bo.py': c }, { de_wit_jan: 'a', de_wit_piet: '', 'Aerts - Noor': 'b', 'Aerts - Bo': 'c' }],
  ['one first name', { 'Tom Lager.py': a, 'Tom Week.py': b, 'Daan - 4A.py': a, 'Daan - 4B.py': c }, { 'Tom Lager': 'a', 'Tom Week': 'b', 'Daan - 4A': 'a', 'Daan - 4B': 'c' }],
  ['Dutch Blackboard', { [`${POGING}_hl.py`]: a, [`${POGING}.txt`]: 'Naam: Bo Claes (bo)\r\nOpdracht: HL\r\n', [`${POGING.replace('-09-', '-08-')}_hl.py`]: b }, { 'Bo Claes': 'a' }],
  ['Brightspace with student numbers', { [`${NOW}9 October, 2026 105 PM - hl.py`]: a, [`${NOW}9 October, 2026 1122 AM - hl.py`]: b, '7 - T0123457 - Sem Vos-Dam - 9 okt 2026 1305/hl.py': c }, { 'Bo Claes': 'a', 'Sem Vos-Dam': 'c' }],
  ['numbered groups in Canvas', { 'duo_1_41_900_spel.py': SPEL, 'duo_1_41_901_spelers.py': PLAYERS, 'duo_2_42_text.html': 'x', 'duo_3_LATE_43_902_hl.py': b, 'claesbo_44_903_1_hl.py': c }, { duo_1: 'a', duo_2: 'not-python', duo_3: 'b', claesbo: 'c' }],
  ['folders that students made', { 'Bo/kort/hl.py': a, 'Bo/lang/hl.py': b, 'Sem/Knutsel/hl.py': b, 'Noor/hl.py': c }, { Bo: 'ambiguous-files', Sem: 'b', Noor: 'c' }],
];

describe.each(['Inhaal', 'te laat', '4B', '4B/Herkansing'])('a folder %s in a class', (folder) => {
  const NAMES = [
    ['Jan Smit', 'Piet Bos', 'Noor Aerts', 'Bo Claes', 'Sem Vos'],
    ['Jan', 'Piet', 'Noor', 'Bo', 'Sem'],
  ];
  it.each(['.py', '/hl.py'])('swallows no students with Name%s', async (end) => {
    const classes = [...NAMES, NAMES[0]!.slice(0, 4)];
    for (const names of classes) {
      const paths = names.map((name, at) => [
        `${at < 3 ? '' : `${folder}/`}${name}${end}`,
        work(name),
      ]);
      expect(await taken(Object.fromEntries(paths))).toEqual(
        Object.fromEntries(names.map((name) => [name, name])),
      );
    }
  });
});

it.each(CLASSES)('reads %s', async (_, tree, students) =>
  expect(await taken(tree)).toEqual(students),
);

describe.each([
  'Aerts Noor',
  'Noor',
  'noor',
  'van_der_Berg_An',
  'r0123456',
  'Tom Lager',
  'Groep 1',
])('files with the label %s', (name) => {
  it.each(['@ - #', '# - @', '@_#', '#_@', '@-#', '@ #'])(
    'are one program as "%s"',
    async (form) => {
      const path = (who: string, own: string) => `${form.replace('@', who).replace('#', own)}.py`;
      const { submissions } = await read({
        [path(name, 'spel')]: SPEL,
        [path(name, 'spelers')]: PLAYERS,
        [path('Claes Bo', 'spel')]: b,
      });
      expect(
        Object.fromEntries(
          submissions.map((one) => [one.student, one.program.map((file) => file.name)]),
        ),
      ).toEqual({ [name]: ['spel.py', 'spelers.py'], 'Claes Bo': ['spel.py'] });
    },
  );
});

it('leaves the label on a file that is imported with it', async () => {
  const { submissions } = await read({
    'noor_spel.py': SPEL.replace('spelers', 'noor_spelers'),
    'noor_spelers.py': PLAYERS,
    'bo.py': b,
  });
  expect(submissions[1]).toMatchObject({
    student: 'noor',
    program: [{}, { name: 'noor_spelers.py' }],
  });
});

it("marks Canvas's late work", async () => {
  const { submissions } = await read({
    'bo_1_900_hl.py': a,
    'noor_LATE_2_901_hl.py': b,
    'LATE_anon_x1_902_hl.py': c,
  });
  expect(submissions.filter(({ isLate }) => isLate).map(({ id }) => id)).toEqual(['x1', '2']);
});

describe('another layout', () => {
  const tree = { 'Anna/Bert.py': a, 'Anna/Carla.py': b, 'Dirk/Els.py': c };

  it('is named where it fits too, and can be picked', async () => {
    expect(await read(tree)).toMatchObject({
      layout: 'files',
      otherLayouts: [{ layout: 'folders', students: 2 }],
    });
    expect(await taken(tree, { layout: 'Folders' })).toEqual({
      Anna: 'ambiguous-files',
      Dirk: 'c',
    });
  });

  it('is refused if it is unknown or fits nothing', async () => {
    await expect(read(tree, { layout: 'moedle' })).rejects.toThrow(/"moedle" is unknown.*moodle/);
    await expect(read(tree, { layout: 'moodle' })).rejects.toThrow(/Nothing in class\.zip fits/);
  });
});

describe('a named exercise', () => {
  it('costs nobody their mark for giving the file another name', async () => {
    const tree = {
      'Bo/hl.py': a,
      'Bo/main.py': work('old'),
      'Noor/main.py': b,
      'Sem/werk/x.py': c,
    };
    expect(await taken(tree, { exercise: 'hl.py' })).toEqual({ Bo: 'a', Noor: 'b', Sem: 'c' });
  });

  it('is not replaced by another exercise', async () => {
    const tree = { 'Bo/oef1.py': a, 'Bo/oef2.py': b, 'Noor/oef2.py': c };
    expect(await taken(tree, { exercise: 'oef1' })).toEqual({ Bo: 'a', Noor: 'other-exercise' });
  });

  it.each<[Tree, string]>([
    [{ 'oef01.py': b, 'oef02.py': c }, 'b'],
    [{ 'oef 01.py': b }, 'b'],
    [{ 'oef10.py': b }, 'other-exercise'],
    [{ 'oef1.py': '', 'oef2.py': b }, 'other-exercise'],
    [{ 'oef2.py': OTHER }, ''],
  ])('gives no 0 to work under a name that we did not expect: %#', async (files, Noor) => {
    const tree = { 'Bo/oef1.py': a, 'Noor.zip': files };
    expect(await taken(tree, { exercise: 'oef1' })).toEqual({ Bo: 'a', Noor });
  });

  it('makes one person of a name in two folders', async () => {
    const tree = { 'kort/Bo Bos.py': a, 'lang/Bo Bos.py': b, 'lang/An Cox.py': c };
    expect(await taken(tree, { exercise: 'kort' })).toEqual({ 'Bo Bos': 'a', 'An Cox': '' });
  });

  it('keeps namesakes of two classes apart', async () => {
    const tree = { '4A/Daan/hl.py': a, '4B/Daan/spel.py': b, '4B/Sem/hl.py': c };
    expect(await taken(tree, { exercise: 'hl' })).toEqual({
      'Daan (4A)': 'a',
      'Daan (4B)': 'b',
      Sem: 'c',
    });
  });
});

describe("a student's program", () => {
  const namesIn = async (files: Tree) => {
    const { submissions } = await read({ 'Bo Claes.zip': files, 'Noor Aerts.py': a });
    const { program, candidates = [program] } = submissions[0]!;
    return candidates.map((one) => one.map(({ name }) => name).join(' '));
  };
  const game = GAME + MEAN;

  // prettier-ignore
  it.each<[string, Tree, string[]]>([
    ['a script that imports the rest', { 'main.py': `from spel import *\nimport spelers\n${MEAN}`, 'spel.py': GAME, 'spelers.py': PLAYERS }, ['spel.py spelers.py main.py']],
    ['no test and no old copy', { 'w/spel.py': `import spelers\n${game}`, 'w/spelers.py': PLAYERS, 'w/spelers_oud.py': `${PLAYERS}#`, 'w/test.py': 'import spel' }, ['spel.py spelers.py']],
    ['packages', { 'spel.py': `from p import (\n  a as x,\n  b)\n${game}`, 'p/__init__.py': '', 'p/a.py': 'from .c import *', 'p/b.py': '', 'p/c.py': PLAYERS, 'p/d.py': '' }, ['spel.py p/__init__.py p/a.py p/b.py p/c.py']],
    ['the package that it imports itself by', { 'w/p/spel.py': `import p.spelers\n${game}`, 'w/p/spelers.py': PLAYERS }, ['p/spel.py p/spelers.py']],
    ['nothing that is only quoted', { 'hl.py': `"""\nimport x\n"""\n${a}`, 'x.py': `'''\n${GAME}'''` }, ['hl.py']],
    ['one of two identical copies', { 'hl.py': a, 'kopie/hl.py': a }, ['hl.py']],
    ['the game that its script imports', { 'main.py': `import nieuw\n${MEAN}${PLAYERS}`, 'nieuw.py': GAME, 'oud.py': `${GAME}#` }, ['nieuw.py main.py']],
    ['two games as candidates', { 'a.py': a, 'b.py': b }, ['a.py', 'b.py']],
    ['two sets of players as candidates', { 'hl.py': game, 'x.py': PLAYERS, 'y.py': `${PLAYERS}#` }, ['hl.py x.py', 'hl.py y.py']],
    ['parts without a game', { 'x.py': PLAYERS, 'y.py': MEAN }, ['x.py y.py']],
  ])('holds %s', async (_, files, programs) => expect(await namesIn(files)).toEqual(programs));

  it('is not judged if a module that it needs cannot be read', async () => {
    const huge = '#'.repeat(2 ** 20 + 1);
    const tree = {
      'Bo/hl.py': `import x\n${a}`,
      'Bo/x.py': huge,
      'Noor/hl.py': b,
      'Noor/x.py': huge,
    };
    expect(await taken(tree)).toEqual({ Bo: 'too-large', Noor: 'b' });
  });

  it('is one submission where the hand-in holds nothing else', async () => {
    const files = {
      'spel.py': `import p.x\n${game}`,
      'p/x.py': PLAYERS,
      'run.py': 'import spel',
      'tests/t.py': '',
    };
    expect((await read(files)).submissions).toMatchObject([
      { student: 'class', files: ['spel.py', 'p/x.py'] },
    ]);
  });

  it('may share a module with the classmates', async () => {
    const roster = await read({
      'Bo.py': `import kans\n${a}`,
      'Noor.py': `import kans\n${b}`,
      'kans.py': OTHER,
    });
    expect(outcomes(roster)).toEqual({ Bo: 'a', Noor: 'b' });
    expect(roster.submissions.map(({ program }) => program[1]?.name)).toEqual([
      'kans.py',
      'kans.py',
    ]);
    expect(roster.skipped).toEqual(['kans.py']);
  });
});
