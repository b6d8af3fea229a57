import { fileURLToPath } from 'node:url';

/** The built package. The way there is the same from `src/node`, where tests run this. */
export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
