import { RaadlabError } from '../errors/error.ts';
import type { FileTrouble } from '../errors/topics/system.ts';

const TROUBLES: Partial<Record<string, FileTrouble>> = {
  ENOENT: 'missing',
  EACCES: 'denied',
  EPERM: 'denied',
  EROFS: 'denied',
  EBUSY: 'busy',
  EISDIR: 'folder',
  ENOTDIR: 'not-a-folder',
  EEXIST: 'not-a-folder',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'too-large',
};

/** Does something with `path`, and turns the system's refusal into an error for the user. */
export function onFile<Result>(path: string, act: () => Result): Result {
  try {
    return act();
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (!code || !syscall) throw cause;
    const values = { path, trouble: TROUBLES[code] ?? 'other', systemCode: code };
    throw new RaadlabError('file-trouble', values, { cause });
  }
}
