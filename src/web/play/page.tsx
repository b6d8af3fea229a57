import type { JSX } from 'preact';
import { parseWhole } from '../../formats/numbers-in.ts';
import { EXAM_RANGE, startMatch } from '../../guess/match.ts';
import { MODES } from '../../guess/modes.ts';
import { LIMITS } from '../../limits.ts';
import { Choices, MoreSettings } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import { choiceSetting, rangeSettings, setting, useSeed } from '../state/settings.ts';
import { shellText } from '../words.ts';
import { Board } from './board.tsx';
import { playPageText } from './words.ts';

export function Page(): JSX.Element {
  const text = words(playPageText);
  const mode = choiceSetting('mode', text.mode, MODES);
  const { low, high, range } = rangeSettings(EXAM_RANGE);
  const maxTurns = setting('max-turns', words(shellText).fields.maxTurns, '', (label, typed) =>
    typed.trim() ? parseWhole(label, typed, LIMITS.maxTurns) : null,
  );
  const seed = useSeed();
  return (
    <>
      <Choices setting={mode} labels={text.modes} />
      <MoreSettings settings={[low, high, maxTurns, seed]} />
      {range && !mode.problem && !maxTurns.problem && !seed.problem && (
        <Board mode={mode.value} start={startMatch(range, maxTurns.value)} seed={seed.value} />
      )}
    </>
  );
}
