// The .NET SDK on this machine.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

export interface Sdk {
  /** The command. */
  readonly dotnet: string;
  readonly root: string;
  /** The folder with the compiler and its libraries. */
  readonly roslyn: string;
  /** The folder with the assemblies that programs are compiled against. */
  readonly references: string;
}

const OLDEST = 8;
const BY_VERSION = new Intl.Collator('en', { numeric: true }).compare;

/** The newest SDK in `DOTNET_ROOT`, or else of the `dotnet` on `PATH`. */
export function findSdk({ DOTNET_ROOT, ...env } = process.env): Sdk | undefined {
  for (const dotnet of [...(DOTNET_ROOT ? [join(DOTNET_ROOT, 'dotnet')] : []), 'dotnet']) {
    const listed = spawnSync(dotnet, ['--list-sdks'], { env, encoding: 'utf8' });
    const lines = listed.status === 0 ? listed.stdout.matchAll(/^(\S+) \[(.*)\]\s*$/gm) : [];
    const sdk = Array.from(lines, ([, version = '', folder = '']) => sdkAt(folder, version))
      .filter((one) => one !== undefined)
      .at(-1);
    if (sdk) return sdk;
  }
  return undefined;
}

function sdkAt(folder: string, version: string): Sdk | undefined {
  const root = dirname(folder);
  const major = Number.parseInt(version);
  const packs = join(root, 'packs', 'Microsoft.NETCore.App.Ref');
  const pack = (existsSync(packs) ? readdirSync(packs) : [])
    .sort(BY_VERSION)
    .findLast((name) => Number.parseInt(name) === major);
  if (major < OLDEST || pack === undefined) return undefined;
  return {
    dotnet: join(root, 'dotnet'),
    root,
    roslyn: join(folder, version, 'Roslyn', 'bincore'),
    references: join(packs, pack, 'ref', `net${major}.0`),
  };
}
