// Whatever the model shows, every student must show. This finds the facts that tell nothing.

import { keptIn } from '../dialogue/shown.ts';
import type { Case } from '../folder/case.ts';
import { factsOf, type Fact } from '../screens/reading.ts';
import { remembered } from '../screens/tokens.ts';
import { linesOf, type Transcript } from '../screens/transcript.ts';

export interface Needless {
  /** It stands in a prompt and never varies, or always repeats an answer or an earlier number. */
  readonly kind: 'constant' | 'answer' | 'earlier';
  /** The line in which it was first seen, and what it says there. */
  readonly line: string;
  readonly facts: readonly string[];
}

/** One showing of a fact. */
interface Sighting {
  readonly one: Case;
  readonly line: string;
  readonly written: string;
  readonly value: string;
  /** Null unless it stands in the prompt. */
  readonly asking: Asking | null;
  /** What had the same value just then. */
  readonly sources: readonly string[];
}

/** One question in one run, by its place in the code and by its turn in the case. */
type Asking = readonly [place: string, turn: string];

const ANSWER = 'answer';

/** Goes by all cases together, since in one of them much is equal by accident. Each is told once. */
export function needlessIn(runs: ReadonlyMap<Case, readonly Transcript[]>): Map<Case, Needless[]> {
  const { slots, askings } = sightingsIn(runs);
  const found = new Map<Case, Needless[]>();
  for (const sightings of slots.values()) {
    const [first] = sightings;
    const kind = isConstant(sightings, askings) ? 'constant' : repeatedIn(sightings);
    if (!first || !kind) continue;
    const { one, line, written } = first;
    const known = found.get(one) ?? [];
    const twin = known.find((other) => other.kind === kind && other.line === line);
    const others = known.filter((other) => other !== twin);
    found.set(one, [...others, { kind, line, facts: [...(twin?.facts ?? []), written] }]);
  }
  return found;
}

function sightingsIn(runs: ReadonlyMap<Case, readonly Transcript[]>): {
  slots: Map<string, Sighting[]>;
  askings: Asking[];
} {
  const slots = new Map<string, Sighting[]>();
  const askings: Asking[] = [];
  for (const [number, [one, transcripts]] of [...runs].entries()) {
    const factsIn = (screen: string) =>
      keptIn(screen, one, 'all').map((token) => ({
        ...token,
        facts: factsOf(token, 'plain', one),
      }));
    for (const { turns } of transcripts) {
      const latest = new Map<string, readonly Fact[]>();
      for (const [at, { screen, question, typed }] of turns.entries()) {
        const asking = question === null ? null : ([question, `${number} ${at}`] as const);
        if (asking) askings.push(asking);
        const lines = linesOf(screen).map(({ text }) => text);
        const prompt = lines.findLastIndex((text) => text.trim());
        for (const { slot, domain, line, start, end, facts } of factsIn(screen)) {
          const text = lines[line] ?? '';
          remembered(slots, slot, () => []).push({
            one,
            line: text.trim(),
            written: text.slice(start, end),
            value: facts.join(),
            asking: line === prompt ? asking : null,
            sources: [...latest.keys()].filter((source) =>
              latest.get(source)?.some((fact) => facts.includes(fact)),
            ),
          });
          if (domain === 'numbers') latest.set(slot, facts);
        }
        const answer = factsIn(typed ?? '').flatMap(({ facts }) => facts);
        latest.set(ANSWER, answer).set(`${ANSWER} ${question}`, answer);
      }
    }
  }
  return { slots, askings };
}

/** A hint may have a prompt of its own. That one varies, as other runs ask otherwise in its turn. */
function isConstant(sightings: readonly Sighting[], askings: readonly Asking[]): boolean {
  if (sightings.some(({ asking, value }) => !asking || value !== sightings[0]?.value)) return false;
  const own = new Set(sightings.flatMap(({ asking }) => (asking ? [asking] : [])));
  const names = new Set([...own].flat());
  return askings.every((asking) => own.has(asking) || !asking.some((name) => names.has(name)));
}

function repeatedIn(sightings: readonly Sighting[]): 'answer' | 'earlier' | undefined {
  const always = (sightings[0]?.sources ?? []).filter((source) =>
    sightings.every(({ sources }) => sources.includes(source)),
  );
  if (always.length === 0) return undefined;
  return always.some((source) => source.startsWith(ANSWER)) ? 'answer' : 'earlier';
}
