// What the one file holds. `test/web/one-file.test.ts` opens it.

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { CODE_LANGUAGES } from '../../src/assignments/own/languages/index.ts';
import { fromBase85, toBase85 } from '../../src/formats/base85.ts';
import { handoutIn, oneFile } from '../../src/formats/one-file.ts';
import { readSiteFile } from '../../src/node/site.ts';
import { folderWith, raadlab } from '../support/cli.ts';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

/** All that a curious pupil could get out of the file. */
const unpacked = (html: string) =>
  html.replace(/(?<=data-file="[^"]+">)[^<]*/g, (part) =>
    gunzipSync(fromBase85(part)).toString('latin1'),
  );

const MODELS = [
  read('src/assignments/higher-lower/python/model.py'),
  ...readdirSync('examples/assignments', { recursive: true, encoding: 'utf8' })
    .filter((path) => /solution\.(py|cs)$/i.test(path))
    .map((path) => read('examples/assignments', path)),
  ...CODE_LANGUAGES.flatMap(({ example, programExample, files }) =>
    [example, programExample].flatMap(({ en, nl }) => [en[files.model]!, nl[files.model]!]),
  ),
];

/** Each model's longest stretch that no bundler would write in another way. */
const TRACES = MODELS.map(
  (model) => model.split(/\s*["'`\\$\n]\s*/).toSorted((a, b) => b.length - a.length)[0]!,
);
const tracesIn = (text: string) => TRACES.filter((trace) => text.includes(trace));

it('writes the whole app as one file, and replaces it only by force', async () => {
  const file = join(folderWith({ 'my files/Raadlab.HTML': 'mine' }), 'my files/Raadlab.HTML');
  expect(await raadlab(['site', '--out', file])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(read(file)).toBe('mine');
  expect((await raadlab(['site', '--out', file, '--force', '--json'])).json()).toEqual({
    files: [file],
  });
  expect(statSync(file).size).toBeLessThan(15e6);
  // So the search for models below can find them.
  expect(tracesIn(unpacked(read(file)))).toEqual(TRACES);
  expect((await raadlab(['check', 'examples/class', '--assignment', file])).stderr).toContain(
    'handout',
  );
});

it('writes the ordinary site to a folder', async () => {
  const folder = join(folderWith(), 'my site');
  expect((await raadlab(['site', '--out', folder])).code).toBe(0);
  const listed = (path: string) => readdirSync(path, { recursive: true }).toSorted();
  expect(listed(folder)).toEqual(listed('dist/web'));
  expect(read(folder, 'index.html')).toBe(read('dist/web/index.html'));
  expect((await raadlab(['site', '--out', folder])).stderr).toContain('--force');
});

it('hands out an assignment without any model or hidden case, and checks work by it', async () => {
  const home = folderWith();
  const [folder, file] = [join(home, 'coins'), join(home, 'for 4b', 'coins.html')];
  await raadlab(['assignment', 'new', folder]);
  const handOut = () => raadlab(['assignment', 'handout', folder, '--out', file]);
  expect((await handOut()).stdout).toMatch(/in their browser[^]*1 hidden case/);
  expect(statSync(file).size).toBeLessThan(15e6);
  const inside = unpacked(read(file));
  expect(tracesIn(inside)).toEqual([]);
  expect(['heads(3)', 'heads(8)'].map((code) => inside.includes(code))).toEqual([true, false]);
  expect((await handOut()).stderr).toContain('--force');

  writeFileSync(file, `\uFEFF${read(file).replaceAll('\n', '\r\n')}`);
  const checked = await raadlab(['check', join(folder, 'solution.py'), '--assignment', file]);
  expect(checked.stdout).toContain('4 of 4 points');
});

it('refuses C#, with the reason', async () => {
  const file = join(folderWith(), 'dice.html');
  expect(
    await raadlab(['assignment', 'handout', 'examples/assignments/csharp-dice', '--out', file]),
  ).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/cannot run C#.*\.raadlab/),
  });
  expect(existsSync(file)).toBe(false);
});

it.each(['homework', 'training'] as const)('keeps a %s small, and without models', async (kind) => {
  const html = await oneFile(readSiteFile, { kind, title: 'Monday', address: '#/' });
  expect(Buffer.byteLength(html)).toBeLessThan(1e6);
  expect(tracesIn(unpacked(html))).toEqual([]);
});

const holding = (part: string, version = 1) =>
  `<!doctype html>\n<html data-raadlab="${version}" data-holds="assignment" lang="en">
<script type="text/plain" data-file="handout.raadlab">${part}</script>`;

it('finds the handout in version 1, and says why it finds none', async () => {
  // The text "{}", gzipped and encoded by Python.
  const part = '23eJ0((((((C@2-)[\\w0]WD8t(((';
  expect(await handoutIn('a.html', holding(part))).toBe('{}');
  for (const [html, code] of [
    [holding(part, 2), 'newer-handout'],
    [holding(part).slice(0, -15), 'damaged-handout'],
    [holding(part.slice(0, -6)), 'damaged-handout'],
    [holding(toBase85(gzipSync(Buffer.alloc(51 * 2 ** 20), { level: 1 }))), 'too-large'],
  ] as const)
    await expect(handoutIn('a.html', html)).rejects.toMatchObject({ code });
});
