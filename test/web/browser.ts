import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function found() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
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
    await run('apt-get', 'install', '-y', '-qq', 'chromium');
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core'));
    await run(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium');
  }
}

/** The Chrome or Chromium of this machine, installed first if there is none. */
export async function launchBrowser() {
  try {
    if (!found()) await install();
  } catch (cause) {
    throw new Error(
      'The web tests need Chrome or Chromium. Install one, and put it on PATH or in RAADLAB_BROWSER.',
      { cause },
    );
  }
  return chromium.launch({ executablePath: found() });
}
