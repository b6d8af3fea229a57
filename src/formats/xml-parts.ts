/* eslint-disable-next-line @typescript-eslint/triple-slash-reference -- ambient types have no import */
/// <reference path="./saxen.d.ts" />
import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { decode, Parser } from 'saxen';
import { RaadlabError } from '../errors/error.ts';
import { LIMITS, MEGABYTE, requireSize } from '../limits.ts';
import { pause } from './pause.ts';

export type Attributes = Partial<Record<string, string>>;

/** Tags come without their namespace prefix. Attributes are only parsed when asked for. */
export interface XmlListener {
  /** Whole elements that need no parsing. One that lies across two chunks is still reported. */
  readonly skip?: RegExp;
  readonly open?: (tag: string, attributes: () => Attributes) => void;
  readonly text?: (text: string) => void;
  readonly close?: (tag: string) => void;
}

export type ReadPart = (path: string, listener: XmlListener) => Promise<void>;

/** The parser goes over an unfinished tag or text again with every chunk. */
const LONGEST_TOKEN = MEGABYTE;

export { decode as decodeEntities };

/** Opens a ZIP of XML files, such as a workbook. Its parts are streamed, and never held whole. */
export async function openParts(
  name: string,
  zip: Uint8Array,
  signal?: AbortSignal,
): Promise<ReadPart> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), { useWebWorkers: false });
  const entries = await reader.getEntries();
  const sizes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  requireSize(name, sizes, LIMITS.workbookBytes);
  const byPath = new Map(entries.map((entry) => [entry.filename, entry]));

  let unpacked = 0;
  return async (path, listener) => {
    const entry = byPath.get(path);
    if (!entry || entry.directory) throw new Error(`${path} is missing`);
    let sinceTag = 0;
    const parser = parserFor(listener, () => (sinceTag = 0));
    const decoder = new TextDecoder();
    const write = async (chunk: Uint8Array): Promise<void> => {
      const isPauseDue = (unpacked % MEGABYTE) + chunk.length >= MEGABYTE;
      requireSize(name, (unpacked += chunk.length), LIMITS.workbookBytes);
      if (sinceTag > LONGEST_TOKEN)
        throw new RaadlabError('endless-cell', { name, max: LIMITS.cellCharacters.max });
      const xml = decoder.decode(chunk, { stream: true });
      const wanted = listener.skip ? xml.replace(listener.skip, '') : xml;
      sinceTag += wanted.length;
      parser.write(wanted);
      if (isPauseDue) await pause(signal);
    };
    await entry.getData(new WritableStream({ write }));
    parser.end();
  };
}

function parserFor({ open, text, close }: XmlListener, onTag: () => void): Parser {
  const local = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
  return new Parser()
    .on('openTag', (tag, attributes) => {
      onTag();
      open?.(local(tag), attributes);
    })
    .on('text', (escaped) => text?.(decode(escaped)))
    .on('cdata', (literal) => text?.(literal))
    .on('closeTag', (tag) => close?.(local(tag)));
}
