// From what a judge saw to the mistake behind it, and the line to change. A part has already
// failed by now: nothing in this folder can change a mark.

import { kindOf } from '../../../runtimes/python/observed.ts';
import type { Line } from '../../../runtimes/python/outline.ts';
import {
  diagnoseCrash,
  diagnoseEndless,
  diagnoseNotCalled,
  diagnoseHidden,
  diagnoseNone,
  diagnoseStrayMethod,
  diagnoseSyntax,
  qualified,
} from '../../python/diagnose.ts';
import type { Place } from '../../../runtimes/source.ts';
import type { GameFinding } from '../findings.ts';
import { METHODS, PYTHON_NAMES, type PartName } from '../parts.ts';
import type { Observer } from '../probing/observer.ts';
import { diagnoseGame } from './game.ts';
import { diagnoseMean } from './mean.ts';
import { diagnosePlayer } from './player.ts';
import type { Better, Evidence } from './evidence.ts';

export async function diagnose(
  observer: Observer,
  part: PartName,
  finding: GameFinding,
): Promise<GameFinding> {
  const { symptom } = finding;
  if (symptom.kind === 'syntax-error') return { ...finding, ...diagnoseSyntax(symptom.syntax) };
  if (symptom.kind === 'endless-loop')
    return { ...finding, ...diagnoseEndless(observer.outline, finding.place) };
  const misshapen = diagnoseShape(observer, part, finding);
  if (misshapen) return { symptom, place: null, ...misshapen };
  const diagnosed = { ...finding, ...(await diagnoseRun(observer, part, finding)) };
  // An error before any of the student's lines runs lies in what the part's name stands for.
  const binding = observer.outline.lines.findLast(({ writes }) =>
    writes.includes(PYTHON_NAMES[part]),
  );
  return { ...diagnosed, place: diagnosed.place ?? binding?.place ?? null };
}

/** A name that is absent, empty or in the wrong place explains whatever was seen, without a replay. */
function diagnoseShape(
  { outline, loaded }: Observer,
  part: PartName,
  { symptom, place }: GameFinding,
): Better {
  const owner = PYTHON_NAMES[part];
  const notWritten = (name: string): Better => ({
    symptom: { kind: 'missing-name', name, near: null },
    cause: { kind: 'not-written', names: [name] },
  });
  const placeOf = (name: string): Place | undefined =>
    outline.definitions.findLast((one) => one.name === name)?.place;
  if (symptom.kind === 'missing-name')
    return (
      diagnoseHidden(outline, owner) ??
      (symptom.near ? { place: placeOf(symptom.near) ?? place } : notWritten(owner))
    );

  const detail = symptom.kind === 'crash' ? symptom.crash.detail : null;
  const absent = loaded.missing.filter(
    ({ owner: lacking, name, near }) =>
      lacking === owner &&
      symptom.kind === 'crash' &&
      (near !== null || METHODS[part].includes(name)) &&
      (detail?.kind === 'no-attribute' ? [detail.name, '__init__'].includes(name) : place === null),
  );
  const [first] = absent;
  const missing = first && ({ kind: 'missing-name', name: first.name, near: first.near } as const);
  const stray = diagnoseStrayMethod(
    outline,
    (method, ofClass) =>
      ofClass === owner ||
      absent.some(({ name }) => name === method) ||
      (detail?.kind === 'no-attribute' && detail.name === method),
  );
  if (stray) return { symptom: missing ?? symptom, ...stray };
  if (first?.near) return { symptom: missing, place: first.place };

  const isEmpty = (name: string): boolean =>
    outline.definitions.findLast((one) => qualified(one) === name)?.isEmpty ?? false;
  const methods = METHODS[part]
    .filter((name) => name !== '__init__')
    .map((name) => `${owner}.${name}`);
  const unwritten = methods.filter(
    (name) => isEmpty(name) || absent.some((one) => name === `${owner}.${one.name}`),
  );
  const isInherited = methods.some(
    (name) => !outline.definitions.some((one) => qualified(one) === name),
  );
  if (isEmpty(owner) && (first ?? !isInherited)) return notWritten(owner);
  if (unwritten.length > 0 && unwritten.length === methods.length) return notWritten(owner);
  const name = unwritten[0] ?? (first && `${owner}.${first.name}`);
  return name === undefined ? undefined : notWritten(name);
}

async function diagnoseRun(
  observer: Observer,
  part: PartName,
  finding: GameFinding,
): Promise<Better> {
  const { symptom, place, probe, replay } = finding;
  const [made = [], ...later] = probe ? await observer.trace(probe) : [];
  // A player's probe may play on past the turn that went wrong.
  const turns = replay?.flatMap((game) => game.turns).length;
  const trails: Line[][] = probe?.kind === 'player' ? later.slice(0, turns) : later;
  const evidence: Evidence = { observer, finding, made, trails, last: trails.at(-1) ?? [] };

  const given = 'result' in symptom ? symptom.result : 'guess' in symptom ? symptom.guess : 0;
  if (given !== undefined && kindOf(given) === 'none') {
    const none = diagnoseNone(observer.outline, evidence.last);
    if (none) return none;
  }
  const detail = symptom.kind === 'crash' ? symptom.crash.detail : null;
  if (
    kindOf(given) === 'other' ||
    (detail?.kind === 'operands' && [detail.left, detail.right].includes('method'))
  ) {
    const notCalled = diagnoseNotCalled(observer.outline, evidence.last);
    if (notCalled) return notCalled;
  }
  const own =
    part === 'game'
      ? await diagnoseGame(evidence)
      : part === 'average'
        ? diagnoseMean(evidence)
        : await diagnosePlayer(evidence, part);
  return (
    own ??
    (symptom.kind === 'crash' ? diagnoseCrash(observer.outline, symptom.crash, place) : undefined)
  );
}
