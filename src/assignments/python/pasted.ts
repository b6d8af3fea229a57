/** What a word processor puts in place of a character that was typed. */
const REPLACED = [
  { kind: 'invisible', pattern: /[\p{Z}\p{Cf}\p{Cc}]/u, typed: ' ' },
  { kind: 'dash', pattern: /[\p{Pd}−]/u, typed: '-' },
  { kind: 'quote', pattern: /[‘’‚´′]/u, typed: "'" },
  { kind: 'quote', pattern: /[“”„″]/u, typed: '"' },
] as const;

export interface Pasted {
  readonly kind: (typeof REPLACED)[number]['kind'] | 'other';
  /** The character that was meant, if that is known. */
  readonly typed: string;
}

export function recognise(character: string): Pasted {
  return REPLACED.find(({ pattern }) => pattern.test(character)) ?? { kind: 'other', typed: '' };
}
