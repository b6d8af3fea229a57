// A .NET SDK for the tests and the benchmark: the machine's own, or else conda-forge's in `.tools`.

import { execFileSync } from 'node:child_process';
import { delimiter, resolve } from 'node:path';
import { findSdk, type Sdk } from '../src/node/dotnet-sdk.ts';

/** What builds and passes with the oldest SDK that we support, nearly always does with later ones. */
const OLDEST = 'dotnet-sdk=8.0.100';
const PREFIX = resolve('.tools/dotnet');
const INSTALLED = { DOTNET_ROOT: resolve(PREFIX, 'lib/dotnet') };

/** The variables with which Raadlab and a shell both find it. */
export function dotnetEnv(): Record<string, string> {
  const { root } = findSdk() ?? findSdk(INSTALLED) ?? install();
  return {
    DOTNET_ROOT: root,
    PATH: [root, process.env.PATH].join(delimiter),
    DOTNET_NOLOGO: '1',
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  };
}

function install(): Sdk {
  const create = ['create', '--quiet', '--yes', '--prefix', PREFIX];
  const from = ['--override-channels', '--channel', 'conda-forge'];
  try {
    execFileSync('micromamba', [...create, ...from, OLDEST], { stdio: 'inherit' });
  } catch {
    // The reason is on the screen, or micromamba is missing: the advice below covers both.
  }
  const sdk = findSdk(INSTALLED);
  if (sdk) return sdk;
  console.error('Install the .NET SDK (8 or later), or micromamba so that this can fetch one.');
  process.exit(2);
}
