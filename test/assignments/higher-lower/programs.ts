import { readFileSync } from 'node:fs';

export type Style = 'plain' | 'inherited' | 'lists' | 'stepwise';

/** A correct program in one style, with edits: pairs of old and new text. `$` is the file's end. */
export function program(style: Style, ...edits: string[]) {
  let source = readFileSync(`test/assignments/higher-lower/students/${style}.py`, 'utf8');
  for (let index = 0; index < edits.length; index += 2) {
    const [old, edited] = [edits[index]!, edits[index + 1]!];
    if (old !== '$' && !source.includes(old)) throw new Error(`${style}.py has no ${old}`);
    source = old === '$' ? `${source}\n${edited}\n` : source.replaceAll(old, edited);
  }
  return source;
}

const LIMIT = 'beurten < self.max';

/** Each prints exactly 101.088, 7.5 and 5.868 for the exercise's example. */
export const WRONG_BUT_LUCKY = {
  'limit one too high': program('plain', LIMIT, 'beurten <= self.max'),
  'limit one too low': program('plain', LIMIT, 'beurten < self.max - 1'),
  'no limit': program('plain', ` and ${LIMIT}`, ''),
  'secret from 0': program('plain', 'randint(self.a, self.b)', 'randint(0, self.b)'),
  'first guess b // 2': program('plain', '(a + b) // 2', 'b // 2'),
  'sign flipped everywhere': program(
    'plain',
    'poging > geheim',
    'poging < geheim',
    'hint == 1',
    'hint == -1',
    'hint > 0',
    'hint < 0',
  ),
};
