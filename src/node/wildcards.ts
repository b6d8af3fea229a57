// PowerShell and cmd leave `*.py` for the program to work out.

import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { convertPathToPattern, globSync } from 'tinyglobby';

/** As a Unix shell does it: only `*` and `?` are special, and a pattern without a match stays. */
export function expanded(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!/[*?]/.test(path) || existsSync(path)) return path;
    const found = globSync(convertPathToPattern(path).replace(/\\(?=[*?])/g, ''), {
      absolute: isAbsolute(path),
      onlyFiles: false,
      expandDirectories: false,
      caseSensitiveMatch: process.platform !== 'win32',
    });
    return found.length > 0 ? found.sort() : path;
  });
}
