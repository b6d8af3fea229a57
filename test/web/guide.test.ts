import { readdirSync, readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { ownOf } from '../../src/assignments/own/assignment.ts';
import { readFolder } from '../../src/assignments/own/folder/folder.ts';
import { sharedPython } from '../assignments/own/support.ts';
import { launchBrowser } from './browser.ts';
import { expectAccessible, expectInView, follow, visit } from './site.ts';

const GUIDE = readFileSync('docs/handleiding.md', 'utf8');
const { markerOf } = sharedPython();

it('names only buttons and tabs that are there', () => {
  const texts = ['src', 'examples'].flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((path) => /(words|text)\.ts$|\.nl\.md$/.test(path))
      .map((path) => readFileSync(`${root}/${path}`, 'utf8')),
  );
  const names = Array.from(GUIDE.matchAll(/(?<=\s)_(.+?)_/g), (match) => match[1]!);
  const isThere = (name: string) =>
    texts.some((text) => text.includes(`'${name}'`) || text.startsWith(`# ${name}\n`));
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !isThere(name))).toEqual([]);
});

it('has examples that mark as it says', async () => {
  const [dice, game] = Array.from(
    GUIDE.matchAll(/```python\n([^]*?)```[^]*?```yaml\n([^]*?)```/g),
    ([, model, yaml]) => {
      const texts = { 'solution.py': model!, 'assignment.yaml': yaml!, 'statement.md': 'Doe het.' };
      return { model: model!, mark: markerOf(ownOf(readFolder({ path: '', texts }))) };
    },
  );
  expect((await dice!.mark(dice!.model.replace('1, 6', '0, 6'))).told[0]).toContain('can give 0');
  const saying = (right: string) =>
    game!.model.replace(
      /print[^]*/,
      `print("${right}" if gok == worp else "Helaas", "het was een", worp)`,
    );
  expect((await game!.mark(saying('Geraden,'))).failed).toEqual([]);
  expect((await game!.mark(saying('Bingo!'))).reason).toBe('unknown-wording');
});

it('is a page of the web app', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page } = await visit(browser, '', { locale: 'nl-BE' });
  await follow(page, 'Handleiding voor docenten');
  await follow(page, 'Wiskunde als huiswerk');
  await expectInView(page.getByRole('heading', { name: 'Wiskunde als huiswerk' }));
  await expectAccessible(page);
}, 600_000);
