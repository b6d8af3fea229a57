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

const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

function onPath(names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

const found = () =>
  process.env.RAADLAB_BROWSER ||
  [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);

const foundFirefox = () =>
  process.env.RAADLAB_FIREFOX ||
  [...onPath(['firefox-esr', 'firefox']), ...FIREFOX_PLACES].find(existsSync);

async function install(debians: string, playwrights?: string) {
  const run = (command: string, ...args: string[]) =>
    promisify(execFile)(command, args, {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    await run('apt-get', 'update', '-qq');
    await run('apt-get', 'install', '-y', '-qq', debians);
  } else if (playwrights) {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core'));
    await run(process.execPath, join(playwright, 'cli.js'), 'install', playwrights);
  } else {
    throw new Error(`Only root on Debian can install ${debians}.`);
  }
}

/** Test files run side by side, and only one of them may install. They share a parent process. */
const INSTALLING = join(tmpdir(), `raadlab-browser-${process.ppid}`);

async function installOnce(isThere: () => unknown, ...names: Parameters<typeof install>) {
  while (mkdirSync(INSTALLING, { recursive: true }) === undefined) await sleep(500);
  try {
    if (!isThere()) await install(...names);
  } finally {
    rmdirSync(INSTALLING);
  }
}

/** The Chrome or Chromium of this machine, installed first if there is none. */
export async function launchBrowser() {
  try {
    await installOnce(found, SHELL, 'chromium');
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

/** The Firefox of this machine, installed first if there is none. It saves files in `downloads`. */
export async function launchFirefox(downloads: string) {
  try {
    await installOnce(foundFirefox, 'firefox-esr');
  } catch (cause) {
    throw new Error(
      'The tests of the one file need Firefox. Install it, and put it on PATH or in RAADLAB_FIREFOX.',
      { cause },
    );
  }
  // Playwright drives only its own build, or a Firefox that is newer than the one that schools have.
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath: foundFirefox(),
    extraPrefsFirefox: {
      'intl.accept_languages': 'en-GB',
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      // As users have it: a local file is an origin of its own.
      'security.fileuri.strict_origin_policy': true,
    },
  });
}
