import type { ChildProcess } from 'node:child_process';

/**
 * Gives the function that ends `child`, which is also called when we exit. A child in an endless
 * loop would never notice that its parent has gone.
 */
export function enderOf(child: ChildProcess): () => void {
  const end = (): void => {
    process.off('exit', end);
    child.kill('SIGKILL');
  };
  process.on('exit', end);
  return end;
}
