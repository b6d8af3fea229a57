// The manual's links, followed as GitHub follows them.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);

const tokensOf = (page: string) => new MarkdownIt().parse(readFileSync(page, 'utf8'), {});

const relativeLinksOf = (page: string) =>
  tokensOf(page)
    .flatMap((token) => token.children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map((link) => decodeURI(String(link)))
    .filter((link) => !URL.canParse(link));

const anchorsOf = (page: string) =>
  tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );

function resolves(link: string, page: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

it('finds links to follow', () => expect(relativeLinksOf('README.md')).not.toEqual([]));

it.each(PAGES)('%s links only to files and headings that exist', (page) => {
  expect(relativeLinksOf(page).filter((link) => !resolves(link, page))).toEqual([]);
});
