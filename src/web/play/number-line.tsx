import type { JSX } from 'preact';
import type { Match } from '../../guess/match.ts';
import { sizeOf } from '../../guess/rules.ts';
import { STYLES } from '../../i18n/translated.ts';
import { words } from '../state/language.ts';
import { playPageText } from './words.ts';

/** The whole range with the part that is still possible, and that part enlarged below it. */
export function NumberLine({ match: { range, possible, turns } }: { match: Match }): JSX.Element {
  const { number } = words(STYLES);
  const percent = (position: number): number => (100 * (position - range.low)) / sizeOf(range);
  const [from, to] = [percent(possible.low), percent(possible.high + 1)];
  return (
    <figure class="number-line">
      <div class="ends" aria-hidden="true">
        <span>{number(range.low)}</span>
        <span>{number(range.high)}</span>
      </div>
      <div class="track">
        {turns.map(({ guess }) => (
          <div class="guess" style={{ left: `${percent(guess + 0.5)}%` }} />
        ))}
        {sizeOf(possible) > 0 && (
          <div
            class="possible"
            style={{ left: `min(${from}%, 100% - 4px)`, width: `${to - from}%` }}
          />
        )}
      </div>
      {sizeOf(possible) > 0 && (
        <>
          <svg class="funnel" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`${from},0 ${to},0 100,1 0,1`} />
          </svg>
          <div class="ends large">
            <span>{number(possible.low)}</span>
            {sizeOf(possible) > 1 && <span>{number(possible.high)}</span>}
          </div>
        </>
      )}
      <figcaption class="quiet">{words(playPageText).left(sizeOf(possible))}</figcaption>
    </figure>
  );
}
