import type { PlayerName } from '../../../guess/players/built-in.ts';
import { TOO_HIGH, TOO_LOW, type Hint } from '../../../guess/rules.ts';
import { kindOf } from '../../../runtimes/python/observed.ts';
import { having, type Line } from '../../../runtimes/python/outline.ts';
import { diagnoseLostUpdate, functionAt, handsOn } from '../../python/diagnose.ts';
import type { Probe } from '../probing/probe.ts';
import { at, pastTheEnd, type Better, type Evidence } from './evidence.ts';
import { beliefBehind, TELLING_GAMES } from './misconceptions.ts';

type PlayerProbe = Extract<Probe, { kind: 'player' }>;

export async function diagnosePlayer(evidence: Evidence, player: PlayerName): Promise<Better> {
  const {
    finding: { symptom, probe },
    observer,
    made,
    trails,
    last,
  } = evidence;
  const all = [...made, ...trails.flat()];

  if (symptom.kind === 'state-kept') {
    const start = functionAt(observer.outline, trails[0]?.[0]?.place);
    return start && { place: start.place };
  }
  if (symptom.kind === 'guess-not-integer') {
    const division = kindOf(symptom.guess) === 'float' && all.findLast(having('divides'));
    return division
      ? { cause: { kind: 'true-division' }, place: division.place }
      : at(last.findLast((line) => !handsOn(line)));
  }
  if (symptom.kind === 'crash' && symptom.crash.detail?.kind === 'not-whole') {
    const division = all.findLast(having('divides'));
    return division && { cause: { kind: 'true-division' }, place: division.place };
  }
  const mayBeBelief =
    ['wrong-guess', 'guess-range'].includes(symptom.kind) ||
    (symptom.kind === 'crash' && !symptom.crash.detail);
  if (!mayBeBelief || probe?.kind !== 'player') return undefined;

  const believed =
    player === 'blind' ? undefined : await diagnoseBelief(evidence, probe, player === 'halving');
  const lost =
    trails.length > 1 ? diagnoseLostUpdate(observer.outline, trails.slice(1).flat()) : undefined;
  if (believed ?? lost) return { ...believed, ...lost };
  if (symptom.kind === 'guess-range' && typeof symptom.source === 'object')
    return pastTheEnd(symptom.source, symptom.range, all);
  return symptom.kind === 'wrong-guess' ? at(middleIn(last)) : undefined;
}

async function diagnoseBelief(
  evidence: Evidence,
  probe: PlayerProbe,
  isHalving: boolean,
): Promise<Better> {
  const {
    finding: { symptom },
    observer,
    trails,
    last,
  } = evidence;
  const probes = TELLING_GAMES.map((plan) => ({ ...probe, games: [plan] }));
  const seen = await observer.observe(probes, true);
  const belief = beliefBehind(
    isHalving,
    seen.map(({ games }) => games[0]?.calls ?? []),
  );
  if (!belief) return undefined;

  const start = trails[0]?.find(having('adds-one'));
  if (belief.overshoot) return start && { cause: { kind: 'bound-past-end' }, place: start.place };
  if (trails.length > 1 && (belief.sign < 0 || belief.lowStep !== 1 || belief.highStep !== 1)) {
    const second = async (game: number): Promise<Line[]> =>
      (await observer.trace(probes[game] as Probe))[2] ?? [];
    const after = { [TOO_HIGH]: await second(0), [TOO_LOW]: await second(1) };
    const test = hintTest(evidence, after[TOO_HIGH]);
    if (belief.sign < 0) return { symptom: { kind: 'hint-sign' }, ...at(test) };

    const stepAt = (hint: Hint): number | null =>
      hint === TOO_HIGH ? belief.highStep : belief.lowStep;
    const hint =
      hintsIn(evidence).findLast((one) => stepAt(one) !== 1) ??
      (belief.lowStep === 1 ? TOO_HIGH : TOO_LOW);
    // The line that moves a bound is one that runs after this hint, and not after the other.
    const other = after[hint === TOO_HIGH ? TOO_LOW : TOO_HIGH];
    const own = after[hint].filter((line) => !other.includes(line));
    const move =
      own.find((line) => line.writes.length > 0) ??
      own.find((line) => !having('tests', 'prints')(line));
    return { symptom: { kind: 'bounds-not-moved', hint, step: stepAt(hint) }, ...at(move ?? test) };
  }
  if (belief.round === Math.floor || symptom.kind !== 'wrong-guess') return undefined;
  return { symptom: { ...symptom, kind: 'midpoint-rounding' }, ...at(middleIn(last)) };
}

function hintsIn({ finding: { replay } }: Evidence): Hint[] {
  const earlier = replay?.at(-1)?.turns.slice(0, -1) ?? [];
  return earlier.map(({ answer }) => (answer === 'too-high' ? TOO_HIGH : TOO_LOW));
}

/** The line that looks at the hint, in `nieuwe_poging` or in a function that it is handed to. */
function hintTest({ observer: { outline } }: Evidence, trail: readonly Line[]): Line | undefined {
  return trail.find((line) => {
    const parameters = functionAt(outline, line.place)?.parameters.filter(
      (name) => name !== 'self',
    );
    return (
      having('compares', 'tests')(line) && line.reads.some((name) => parameters?.includes(name))
    );
  });
}

function middleIn(trail: readonly Line[]): Line | undefined {
  return trail.findLast(having('divides', 'floors')) ?? trail.at(-1);
}
