/** What is known of a runtime without starting it. */
export interface Runtime {
  /** As people write it. Results are stored with it, so it never changes. */
  readonly name: string;
  /** Else it needs the terminal. */
  readonly runsInBrowser: boolean;
  /** For one that takes much memory: how many may run side by side. */
  readonly mostAtOnce?: number;
}
