// The web app as one HTML file: the whole of it, or the part that shows one thing to pupils. Each
// file that it needs stands in it, gzipped and in base 85. Every later release must find the handout
// in each version, so a change of shape needs a new version.

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { RaadlabError } from '../errors/error.ts';
import type { Language } from '../i18n/language.ts';
import { LIMITS, requireSize } from '../limits.ts';
import { fromBase85, toBase85 } from './base85.ts';
import { Html, markup } from './html.ts';

const VERSION = 1;

/** Where the site has its `Contents`. */
export const CONTENTS = 'one-file.json';
/** The name of a handout among the files. */
export const HANDOUT_FILE = 'handout.raadlab';

/** What one file can show. */
export type Holds = 'app' | Handed['kind'];

export interface Bundle {
  readonly script: string;
  readonly style: string;
  /** All of its files, with those two. */
  readonly files: readonly string[];
}

export interface Contents {
  readonly bundles: Readonly<Record<Holds, Bundle>>;
  readonly icon: string;
  readonly licences: string;
}

/** What a teacher hands out. An `address` is that of the link, from its `#`. */
export type Handed = { readonly title: string } & (
  | { readonly kind: 'assignment'; readonly handout: string }
  | { readonly kind: 'homework' | 'training'; readonly address: string }
);

/** Gives a file of the built site. */
export type ReadFile = (name: string) => Promise<Blob>;

const LOADER = `
const unpacked = (name) => {
  const bytes = (${String(fromBase85)})(document.querySelector('[data-file="' + name + '"]').textContent);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
};
const { script, style } = document.body.dataset;
document.querySelector('style').textContent = await unpacked(style);
await import(URL.createObjectURL(new Blob([await unpacked(script)], { type: 'text/javascript' })));
document.getElementById('unopened').remove();
`;

/** It names no host, so nothing can be fetched or sent. Workers inherit it. */
const policy = (): string =>
  `default-src 'none'; script-src 'sha256-${btoa(String.fromCharCode(...sha256(utf8ToBytes(LOADER))))}' 'wasm-unsafe-eval' blob:; worker-src data: blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;

/** Without `handed` it is the whole app, which can hand out files in its turn. */
export async function oneFile(read: ReadFile, handed?: Handed): Promise<string> {
  const contents = JSON.parse(await (await read(CONTENTS)).text()) as Contents;
  const holds = handed?.kind ?? 'app';
  const { script, style, files } = contents.bundles[holds];
  const names = new Set(
    handed ? files : [CONTENTS, ...Object.values(contents.bundles).flatMap((one) => one.files)],
  );
  const parts = await Promise.all([
    ...(handed?.kind === 'assignment' ? [partOf(HANDOUT_FILE, new Blob([handed.handout]))] : []),
    ...[...names].map(async (name) => partOf(name, await read(name))),
  ]);
  const address = handed && 'address' in handed ? handed.address : '';
  const html = markup`<!doctype html>
<html data-raadlab="${VERSION}" data-holds="${holds}" lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${new Html(policy())}">
<title>${handed?.title ?? 'Raadlab'}</title>
<link rel="icon" href="${contents.icon}">
<style></style>
</head>
<body data-script="${script}" data-style="${style}" data-address="${address}">
<div id="unopened">${Object.entries(UNOPENED).map(([language, text]) => markup`<p lang="${language}">${text}</p>`)}</div>
<div id="app"></div>
${parts}<script type="module">${new Html(LOADER)}</script>
<template id="licences">${contents.licences}</template>
</body>
</html>
`.markup;
  if (handed) requireSize(handed.title, utf8ToBytes(html).length, LIMITS.oneFileBytes);
  return html;
}

/** It stays in view in a preview that runs no scripts, and in a file that was cut short. */
const UNOPENED: Record<Language, string> = {
  nl: 'Raadlab start… Gebeurt er niets? Download dit bestand dan (opnieuw), en open het in je browser.',
  en: 'Raadlab is starting… If nothing happens, download this file (again) and open it in your browser.',
};

async function partOf(name: string, file: Blob): Promise<Html> {
  const gzipped = new Response(file.stream().pipeThrough(new CompressionStream('gzip')));
  const text = toBase85(new Uint8Array(await gzipped.arrayBuffer()));
  return markup`<script type="text/plain" data-file="${name}">${new Html(text)}</script>\n`;
}

/** The file that a part holds. It stops at the size of the largest handout. */
export async function unpack(name: string, part: string): Promise<Blob> {
  let size = 0;
  const measured = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      requireSize(name, (size += chunk.length), LIMITS.handoutBytes);
      next.enqueue(chunk);
    },
  });
  const unzipped = new Blob([fromBase85(part)])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'));
  return new Response(unzipped.pipeThrough(measured)).blob();
}

const HEAD = /^\s*<!doctype html>\s*<html data-raadlab="(\d+)" data-holds="(\w+)"/i;

/** The first 100 characters are enough to tell. */
export const holdsHandout = (content: string): boolean => HEAD.exec(content)?.[2] === 'assignment';

/** The handout in a file that was handed out. Any other text is given back as it is. */
export async function handoutIn(name: string, content: string): Promise<string> {
  if (!holdsHandout(content)) return content;
  if (Number(HEAD.exec(content)?.[1]) > VERSION) throw new RaadlabError('newer-handout', { name });
  const [, part = ''] = /data-file="handout\.raadlab">([^<]*)</.exec(content) ?? [];
  try {
    return await (await unpack(name, part)).text();
  } catch (cause) {
    if (cause instanceof RaadlabError) throw cause;
    throw new RaadlabError('damaged-handout', { name }, { cause });
  }
}
