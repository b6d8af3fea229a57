// npm run bench [-- NAME...]. See docs/performance.md.

import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { markingCSharp } from './csharp.ts';
import { ownAssignments, wholePrograms } from './own.ts';
import { sampling } from './sampling.ts';
import { againstC, againstPython, againstTunedC, scaling } from './simulation.ts';
import { checking, solving, startUp } from './waiting.ts';

const BENCHMARKS = {
  tuned: againstTunedC,
  c: againstC,
  python: againstPython,
  scaling,
  start: startUp,
  check: checking,
  csharp: markingCSharp,
  solve: solving,
  sampling,
  own: ownAssignments,
  programs: wholePrograms,
};

const names = process.argv.slice(2);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(
    `There is no benchmark ${unknown}. Choose from ${Object.keys(BENCHMARKS).join(', ')}.`,
  );
  process.exit(2);
}

console.log(
  `Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model ?? process.arch}\n`,
);
console.log('| What | Measured |\n|---|---|');
const scratch = mkdtempSync(join(tmpdir(), 'raadlab-bench-'));
try {
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (names.length === 0 || names.includes(name)) await benchmark(scratch);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
