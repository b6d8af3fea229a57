import type { OnPart } from '../../../grading/assignment.ts';
import { having } from '../../../runtimes/python/outline.ts';
import type { Python } from '../../../runtimes/python/python.ts';
import { isSamePlace, type Program } from '../../../runtimes/source.ts';
import { diagnoseIndentation } from '../../python/indentation/search.ts';
import { requireNoLackingUsed, requireNotInLacking } from '../../python/libraries.ts';
import type { Tried } from '../../retrying.ts';
import { diagnose } from '../diagnosis/diagnose.ts';
import { Failed, type GameFinding, type Judgement, type Remark } from '../findings.ts';
import { PARTS, PYTHON_NAMES, type PartName } from '../parts.ts';
import { Observer } from '../probing/observer.ts';
import type { Pose } from '../probing/probe.ts';
import { judgeGame } from './game.ts';
import { judgeMean, type SecretPoints } from './mean.ts';
import { judgePlayer } from './player.ts';
import { troubleFinding, type Bench } from './trial.ts';

const PLAYERS = [PYTHON_NAMES.blind, PYTHON_NAMES.random, PYTHON_NAMES.halving];

/** Judges the five parts of a program by what they do. Its text only serves to explain a fault. */
export async function judge(
  python: Python,
  program: Program,
  patienceMs: number,
  onPart?: OnPart,
): Promise<Judgement> {
  const observer = await Observer.of(python, program, patienceMs);
  const findings = new Map<PartName, GameFinding>();
  const remarks = new Map<string, Judgement['remarks'][number]>();
  const findingIn = partJudge(observer, program, (found) => {
    const key = `${found.part} ${found.kind}`;
    if (!remarks.has(key)) remarks.set(key, found);
  });

  for (const part of PARTS) {
    const finding = await findingIn(part);
    if (finding?.probe && observer.outline.lacking.length > 0)
      requireNoLackingUsed(observer.outline, (await observer.trace(finding.probe)).flat());
    if (finding) findings.set(part, await diagnose(observer, part, finding));
    onPart?.(part, !finding);
  }

  const places = [...findings.values()].map(({ place }) => place);
  const misindented = await diagnoseIndentation(
    { program, outline: () => Promise.resolve(observer.outline) },
    PARTS.map((part) => checkOf(part, findings.get(part), observer)),
    async (moved) => {
      const other = await observer.moved(moved);
      const findingInMoved = partJudge(other, moved, () => undefined);
      return async ({ part }) =>
        !(await findings.get(part)?.recursIn?.(other)) && !(await findingInMoved(part));
    },
  );
  for (const [part, finding] of findings)
    findings.set(part, { ...finding, ...misindented[PARTS.indexOf(part)] });

  const [mishap] = topLevelErrors(observer);
  const isNews =
    mishap &&
    findings.size < PARTS.length &&
    !places.some((place) => isSamePlace(place, mishap.place));
  return {
    findings,
    remarks: [
      ...(isNews ? [{ ...mishap, part: null }] : []),
      ...[...remarks.values()].filter(({ part }) => part === null || !findings.has(part)),
    ],
  };
}

/** Judges a part at a time. The mean is tried beside the student's game, once that has passed. */
function partJudge(
  observer: Observer,
  program: Program,
  onRemark: (remark: Judgement['remarks'][number]) => void,
): (part: PartName) => Promise<GameFinding | undefined> {
  let ownPoints: SecretPoints | null = null;
  return async (part) => {
    const remark = (found: Remark): void => onRemark({ ...found, part });
    const benches = posesIn(observer).map((posingAs): Bench => ({ observer, posingAs, remark }));
    try {
      requireLoaded(observer, program, part);
      if (part === 'game') {
        const points: SecretPoints[] = [];
        for (const bench of benches) points.push(await judgeGame(bench));
        ownPoints = points[0] ?? null;
      } else if (part === 'average') {
        for (const bench of benches) await judgeMean(bench, ownPoints);
      } else {
        await judgePlayer({ observer, posingAs: null, remark }, part);
      }
      return undefined;
    } catch (error) {
      if (error instanceof Failed) return error.finding;
      throw error;
    }
  };
}

/** The game and the mean may meet the student's own players, and the mean the student's game. */
function checkOf(
  part: PartName,
  finding: GameFinding | undefined,
  observer: Observer,
): Tried & { part: PartName } {
  const poses = posesIn(observer).filter((pose) => pose !== null);
  return {
    part,
    names: [PYTHON_NAMES[part]],
    partners: part === 'game' || part === 'average' ? [PYTHON_NAMES.game, ...poses] : [],
    failure: (finding?.cause ?? finding?.symptom)?.kind ?? null,
  };
}

/** A program that looks at types may treat each of its own players differently, so it meets each. */
function posesIn({ outline, loaded }: Observer): Pose[] {
  const own = PLAYERS.filter((name) => !loaded.missing.some((one) => one.name === name));
  return own.length > 0 && outline.lines.some(having('looks-at-type')) ? own : [null];
}

function requireLoaded({ loaded, outline }: Observer, program: Program, part: PartName): void {
  const name = PYTHON_NAMES[part];
  const absent = loaded.missing.find((one) => one.owner === null && one.name === name);
  // A notebook's other cells still run, but a file with one unreadable line does not.
  const syntax = loaded.unreadable.find(({ place }) => absent ?? !program[place?.file ?? 0]?.cells);
  if (syntax) throw new Failed({ symptom: { kind: 'syntax-error', syntax }, place: syntax.place });

  const mishap = loaded.mishaps.find(
    ({ trouble, defines }) => trouble.kind === 'endless' || (absent && defines === name),
  );
  if (mishap) throw new Failed(troubleFinding(mishap.trouble));
  if (absent) requireNotInLacking(outline, name);
  if (absent)
    throw new Failed({
      symptom: { kind: 'missing-name', name, near: absent.near },
      place: absent.place,
    });
}

function topLevelErrors({ loaded: { mishaps, lacking, unreadable } }: Observer): Remark[] {
  const kind = 'top-level-error';
  return [
    ...mishaps.map(({ trouble }): Remark => ({
      kind,
      error: trouble.kind === 'crash' ? trouble.crash : null,
      place: trouble.place,
    })),
    ...lacking.map(({ library, place }): Remark => ({ kind, error: { library }, place })),
    ...unreadable.map(({ place }): Remark => ({ kind, error: null, place })),
  ];
}
