/** Where the build puts Pyodide, and the cache that keeps it offline. Set in `vite.config.ts`. */
declare const PYODIDE: {
  readonly folder: string;
  readonly files: readonly string[];
  readonly cache: string;
};
