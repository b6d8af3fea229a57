// Builds our C# host with the SDK's bare compiler, which needs no project and no NuGet.

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import envPaths from 'env-paths';
import { RaadlabError } from '../errors/error.ts';
import { MEGABYTE } from '../limits.ts';
import { HOST } from '../runtimes/csharp/csharp.ts';
import { endWithUs } from './child.ts';
import type { Sdk } from './dotnet-sdk.ts';
import { onFile } from './on-file.ts';
import { DIST } from './paths.ts';

const NAME = 'RaadlabHost';
/** Roslyn, and the libraries that it brings where the runtime's own are too old. */
const LIBRARY = /^(Microsoft\.CodeAnalysis(\.CSharp)?|System\..*)\.dll$/;

const SETTINGS = {
  // Every culture is then the invariant one, also one that a student asks for by name.
  'System.Globalization.Invariant': true,
  'System.Globalization.PredefinedCulturesOnly': false,
  'System.GC.Concurrent': false,
  'System.GC.HeapHardLimit': 400 * MEGABYTE,
  'System.Runtime.TieredPGO': false,
};

/** Nothing of the teacher's environment reaches a student's program. */
export const DOTNET_ENV = {
  DOTNET_EnableDiagnostics: '0',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
};

/** The path of the host, which is built once for each SDK and each version of its source. */
export async function builtHost(sdk: Sdk): Promise<string> {
  const sources = filesIn(join(DIST, HOST), /\.cs$/, true);
  const hash = createHash('sha256').update(JSON.stringify([sdk, SETTINGS]));
  for (const path of sources) hash.update(readFileSync(path));
  const { cache } = envPaths('raadlab', { suffix: '' });
  const folder = join(cache, `csharp-${hash.digest('hex').slice(0, 16)}`);
  const host = join(folder, `${NAME}.dll`);
  if (existsSync(host)) return host;

  onFile(cache, () => mkdirSync(cache, { recursive: true }));
  const draft = onFile(cache, () => mkdtempSync(`${folder}-`));
  try {
    await build(sdk, sources, draft);
    rmSync(existsSync(host) ? draft : folder, { recursive: true, force: true });
    if (existsSync(draft)) renameSync(draft, folder);
    // A build that was killed has left its draft.
    for (const left of filesIn(cache, new RegExp(`^${basename(folder)}-`)))
      rmSync(left, { recursive: true, force: true });
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    // Another Raadlab may have been building the same.
    if (!existsSync(host)) throw failure(sdk, error);
  }
  return host;
}

async function build(sdk: Sdk, sources: readonly string[], folder: string): Promise<void> {
  const libraries = readdirSync(sdk.roslyn).filter((name) => LIBRARY.test(name));
  for (const name of libraries) copyFileSync(join(sdk.roslyn, name), join(folder, name));

  // The host runs on the runtime that Roslyn itself asks for.
  const { runtimeOptions } = JSON.parse(
    readFileSync(join(sdk.roslyn, 'csc.runtimeconfig.json'), 'utf8'),
  ) as { runtimeOptions: object };
  writeFileSync(
    join(folder, `${NAME}.runtimeconfig.json`),
    JSON.stringify({ runtimeOptions: { ...runtimeOptions, configProperties: SETTINGS } }),
  );

  // In a file, since the list is longer than a command line on Windows.
  const references = [...filesIn(sdk.references, /\.dll$/), ...filesIn(folder, /\.dll$/)];
  const options = [
    `-nologo -optimize -nullable:enable -warn:0 -out:${NAME}.dll`,
    ...references.map((path) => `-reference:"${path}"`),
    ...sources.map((path) => `"${path}"`),
  ];
  writeFileSync(join(folder, 'build.rsp'), options.join('\n'));
  const args = [join(sdk.roslyn, 'csc.dll'), '-noconfig', '@build.rsp'];
  const compiling = promisify(execFile)(sdk.dotnet, args, { cwd: folder, env: DOTNET_ENV });
  endWithUs(compiling.child);
  await compiling;
}

function filesIn(folder: string, name: RegExp, recursive = false): string[] {
  return readdirSync(folder, { recursive, encoding: 'utf8' })
    .filter((path) => name.test(path))
    .sort()
    .map((path) => join(folder, path));
}

function failure({ root }: Sdk, cause: unknown): RaadlabError {
  const {
    stdout = '',
    stderr = '',
    message,
  } = cause as Error & { stdout?: string; stderr?: string };
  const [reason = ''] = (stdout + stderr + message).trim().split('\n');
  return new RaadlabError('broken-dotnet', { folder: root, reason }, { cause });
}
