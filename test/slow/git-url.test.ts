import { pathToFileURL } from 'node:url';
import { it } from 'vitest';
import { expectToWorkFrom } from '../support/installed.ts';

it('works when installed from a git URL', () => expectToWorkFrom(`git+${pathToFileURL('.').href}`));
