import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { RaadlabError } from '../errors/error.ts';
import type { Connect, News } from '../remote/protocol.ts';
import type { CSharp } from '../runtimes/csharp/csharp.ts';
import { HostedCSharp, type Host } from '../runtimes/csharp/hosted.ts';
import { enderOf } from './child.ts';
import { builtHost, DOTNET_ENV } from './csharp-host.ts';
import { findSdk, type Sdk } from './dotnet-sdk.ts';
import { DIST } from './paths.ts';

const LONGEST_REASON = 300;

/** All judges share one build. A failure is not kept: the SDK may be installed in the meantime. */
let shared: Promise<Host> | undefined;

export function csharpSource(path: string): string {
  return readFileSync(join(DIST, path), 'utf8');
}

/** Close it after use. */
export function openCSharp(model?: string): CSharp {
  const host = (): Promise<Host> =>
    (shared ??= prepareHost().catch((error: unknown) => {
      shared = undefined;
      throw error;
    }));
  return new HostedCSharp(host, model === undefined ? null : csharpSource(model));
}

async function prepareHost(): Promise<Host> {
  const sdk = findSdk();
  if (!sdk) throw new RaadlabError('no-dotnet', {});
  return { connect: connectTo(sdk, await builtHost(sdk)), folder: sdk.root };
}

function connectTo({ dotnet, references }: Sdk, host: string): Connect<true> {
  return (hear) => {
    const child = spawn(dotnet, [host, references], { env: DOTNET_ENV });
    let complaint = '';
    child.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (complaint = (complaint + text).slice(0, LONGEST_REASON)));
    child
      .on('error', (error) => hear({ died: error.message }))
      .on('close', (code, signal) =>
        hear({ died: complaint.trim().split('\n')[0] || `exit ${code ?? signal ?? ''}` }),
      );
    // A host that has died says so above.
    child.stdin.on('error', () => undefined);
    createInterface(child.stdout).on('line', (line) => {
      try {
        hear(JSON.parse(line) as News<true>);
      } catch {
        hear({ died: 'cut off in mid-answer' });
      }
    });
    return {
      send: (order) => child.stdin.write(`${JSON.stringify(order)}\n`),
      end: enderOf(child),
    };
  };
}
