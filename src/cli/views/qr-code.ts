import { renderUnicodeCompact } from 'uqr';
import type { Session } from '../session.ts';

/** The white margin that scanners need, in squares. */
const QUIET_ZONE = 4;

export function qrLines({ colours }: Session, link: string): string[] {
  // The blocks are the light squares, so a light terminal would show the code inverted.
  return renderUnicodeCompact(link, { border: QUIET_ZONE })
    .split('\n')
    .map((line) => colours.bgBlack(colours.whiteBright(line)));
}
