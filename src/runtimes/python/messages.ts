// What a host and its guest, a child process or a web worker, say to each other.

/** The harness: Python source by file name. */
export type Sources = Readonly<Record<string, string>>;

export type ToGuest =
  | { readonly kind: 'boot'; readonly sources: Sources }
  | { readonly kind: 'restore'; readonly snapshot?: Uint8Array }
  | { readonly kind: 'request'; readonly json: string };

export type FromGuest =
  | { readonly kind: 'booted'; readonly version: string; readonly snapshot: Uint8Array }
  | { readonly kind: 'restored' }
  | { readonly kind: 'beat'; readonly game: number; readonly turn: number }
  | { readonly kind: 'answer'; readonly answer: unknown }
  | { readonly kind: 'died'; readonly reason: string };

export interface Guest {
  send(message: ToGuest): void;
  kill(): void;
}

export type StartGuest = (hear: (message: FromGuest) => void) => Guest;
