// Whether the closing shows the mean of the houses that were bought.

import { MOST_OFFERS } from '../../../houses/settings.ts';
import { showsAbout } from '../../own/screens/numbers.ts';
import type { Losses } from '../findings.ts';
import { meanOf, type Ledger } from '../playing/ledger.ts';
import { meansReturnedIn, quoting } from '../reading/play.ts';
import { textOf } from '../reading/screen.ts';

const MEAN_WORD = /gem\b|gemiddeld|average|avg|mean/i;

/** Unless all that goes into the mean `isRight`, it is enough that the program shows its own. */
export function lossesInMean(ledgers: readonly Ledger[], isRight: boolean): Losses {
  for (const ledger of ledgers) {
    const { bought, rounds, closing } = ledger;
    const tooDear = rounds.flatMap(({ deal, price }) => (deal === 'too-dear' ? (price ?? []) : []));
    // After a refusal the training goes on, and after an overdraft it does not.
    const last = rounds.at(-1)?.deal === 'too-dear' && tooDear.length === 1 ? tooDear : [];
    const [refused, overdrawn] = [meanOf(bought), meanOf([...bought, ...last])];
    const text = textOf(closing);
    if (showsAbout(text, refused) || showsAbout(text, overdrawn)) continue;

    const returned = meansReturnedIn(ledger);
    const lines = closing.filter((line) => MEAN_WORD.test(line.text));
    const showsOwn = returned.some((one) => one !== null)
      ? returned.some((one) => one !== null && showsAbout(text, one))
      : lines.some((line) => line.numbers.length > 0 || returned.length > 0);
    if (showsOwn && !isRight) continue;

    const quoted = lines.length > 0 ? lines : closing.slice(-2);
    const [price] = tooDear;
    if (price && showsAbout(text, meanOf([...bought, ...tooDear])))
      return {
        'overview.tells-apart': quoting({ kind: 'refused-as-bought', price }, ledger, quoted, null),
      };
    const mean = rounds.length < MOST_OFFERS ? overdrawn : refused;
    const place = showsOwn ? null : (lines[0]?.place ?? null);
    return { 'overview.mean': quoting({ kind: 'mean-not-shown', mean }, ledger, quoted, place) };
  }
  return {};
}
