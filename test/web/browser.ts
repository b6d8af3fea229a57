import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, rmdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';

/** A made-up name for 127.0.0.1. To the browser it is any other host without HTTPS. */
export const CLASSROOM_HOST = 'classroom.test';

// The shell has no windows to set up, and opens a test's page in a third of the time.
const SHELL = 'chromium-headless-shell';
const NAMES = [
  SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function found() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (
    process.env.RAADLAB_BROWSER ||
    [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

async function install() {
  const run = (command: string, ...args: string[]) =>
    promisify(execFile)(command, args, {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    await run('apt-get', 'update', '-qq');
    await run('apt-get', 'install', '-y', '-qq', SHELL);
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core'));
    await run(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium');
  }
}

/** Test files run side by side, and only one of them may install. They share a parent process. */
const INSTALLING = join(tmpdir(), `raadlab-browser-${process.ppid}`);

async function installOnce() {
  while (mkdirSync(INSTALLING, { recursive: true }) === undefined) await sleep(500);
  try {
    if (!found()) await install();
  } finally {
    rmdirSync(INSTALLING);
  }
}

/** The Chrome or Chromium of this machine, installed first if there is none. */
export async function launchBrowser() {
  try {
    await installOnce();
  } catch (cause) {
    throw new Error(
      'The web tests need Chrome or Chromium. Install one, and put it on PATH or in RAADLAB_BROWSER.',
      { cause },
    );
  }
  return chromium.launch({
    executablePath: found(),
    args: [`--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`, '--no-proxy-server'],
  });
}
