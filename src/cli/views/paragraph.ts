import type { Session } from '../session.ts';

const WIDEST = 100;

/** Prose, folded at spaces to fit a terminal. In a pipe it stays one line, for `grep` to find. */
export function paragraph({ screen }: Session, text: string, lead = ''): string {
  if (!screen.columns) return lead + text;
  const width = Math.max(20, Math.min(screen.columns, WIDEST) - lead.length);
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'g')) ?? [];
  return lead + lines.join(`\n${' '.repeat(lead.length)}`);
}
