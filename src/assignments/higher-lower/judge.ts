import type { Python } from '../../runtimes/python/python.ts';
import {
  Failed,
  FULL_SCORE,
  mergeFindings,
  PARTS,
  POINTS_PER_PART,
  PYTHON_NAMES,
} from './faults.ts';
import type { Fault, Finding, Note, Part } from './faults.ts';
import { judgeGame } from './judge-game.ts';
import { judgeMean, type SecretPoints } from './judge-mean.ts';
import { judgePlayer } from './judge-player.ts';
import type { Loaded, Missing } from './observation.ts';
import { Observer } from './observer.ts';
import { troubleFinding, type Bench } from './trial.ts';

export interface Verdict {
  readonly status: 'pass' | 'fail' | 'missing';
  readonly score: number;
  readonly failedParts: readonly Part[];
  readonly faults: readonly Fault[];
  readonly notes: readonly Note[];
}

export const NOTHING_HANDED_IN: Verdict = {
  status: 'missing',
  score: 0,
  failedParts: PARTS,
  faults: [],
  notes: [],
};

type Definitions = Exclude<Loaded, { syntax: object }>;

/** Judges the five parts of one file by what they do. It never looks at the source itself. */
export async function judge(python: Python, source: string): Promise<Verdict> {
  if (source.trim() === '') return NOTHING_HANDED_IN;
  const observer = new Observer(python, source);
  const notes = new Map<string, Note>();
  const findings = new Map<Part, Finding>();

  const loaded = await caught(() => load(observer));
  if (loaded instanceof Failed)
    return verdictOf(new Map(PARTS.map((part) => [part, loaded.finding])), []);

  let ownPoints: SecretPoints | null = null;
  for (const part of PARTS) {
    const note: Bench['note'] = (found) =>
      notes.has(part + found.code) || notes.set(part + found.code, { ...found, part });
    const bench = { part, observer, note };
    observer.startPart();
    const outcome = await caught(async () => {
      requireDefined(PYTHON_NAMES[part], loaded);
      if (part === 'game') ownPoints = await judgeGame(bench);
      else if (part === 'average') await judgeMean(bench, ownPoints);
      else await judgePlayer(bench, part);
    });
    if (outcome instanceof Failed) findings.set(part, explained(outcome.finding, part, loaded));
  }

  const mishaps = loaded.troubles
    .slice(0, 1)
    .map(({ line, error }): Note => ({ code: 'top-level-error', part: null, line, actual: error }));
  const reported = new Set([...findings.values()].map((finding) => finding.line));
  return verdictOf(findings, [
    ...mishaps.filter(({ line }) => !reported.has(line)),
    ...notes.values(),
  ]);
}

async function caught<Result>(action: () => Promise<Result>): Promise<Result | Failed> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Failed) return error;
    throw error;
  }
}

async function load(observer: Observer): Promise<Definitions> {
  const loaded = await observer.load();
  if ('syntax' in loaded)
    throw new Failed({
      code: 'syntax-error',
      line: loaded.syntax.line,
      actual: loaded.syntax.error,
    });
  const endless = troubleFinding(loaded.troubles.find(({ kind }) => kind === 'endless') ?? null);
  if (endless) throw new Failed(endless);
  return loaded;
}

function requireDefined(name: string, { missing, troubles }: Definitions): void {
  const absent = missing.find((item) => item.owner === null && item.name === name);
  if (absent)
    throw new Failed(
      troubleFinding(troubles.find(({ defines }) => defines === name) ?? null) ??
        missingName(absent),
    );
}

/** A crash in a class that lacks a method is best told as the missing method. */
function explained(finding: Finding, part: Part, { missing }: Definitions): Finding {
  const absent = missing.find(
    ({ owner, name, near }) =>
      owner === PYTHON_NAMES[part] &&
      (name === '__init__' ? near !== null || part === 'game' : finding.actual?.includes(name)),
  );
  return finding.code === 'crash' && absent ? missingName(absent) : finding;
}

function missingName({ owner, name, near, line }: Missing): Finding {
  return {
    code: 'missing-name',
    line,
    expected: owner && line === null ? `${owner}.${name}` : name,
    actual: near ?? undefined,
  };
}

function verdictOf(findings: ReadonlyMap<Part, Finding>, notes: readonly Note[]): Verdict {
  return {
    status: findings.size === 0 ? 'pass' : 'fail',
    score: FULL_SCORE - POINTS_PER_PART * findings.size,
    failedParts: [...findings.keys()],
    faults: mergeFindings(findings),
    notes: notes.filter(({ part }) => part === null || !findings.has(part)),
  };
}
