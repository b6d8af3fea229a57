// A student's name may be only a label on each of their files: `Aerts Noor - main.py` and
// `Aerts Noor - tools.py`, or `main_noor.py` and `tools_noor.py`.

import { importsAmong } from '../intake/class-file.ts';
import { groupBy, highest } from '../intake/collections.ts';
import { LIKENESS, type Names } from '../intake/names.ts';
import { claimOf, type Claim, type Context } from './layout.ts';

/** One way to cut a file's name in two. */
interface Cut {
  readonly claim: Claim;
  readonly person: string;
  /** What the student called the file, without its extension. Empty if the label is all. */
  readonly own: string;
  /** Whether the cut is at a dash between spaces, which no name holds. */
  readonly isClear: boolean;
}

const SEPARATOR = /\s+[-–]\s+|[\s_-]+/g;

/** The claims, with labels taken for the students in each folder where one has several files. */
export function withLabelsRead(claims: readonly Claim[], context: Context): Claim[] {
  const isLoose = ({ file, above }: Claim): boolean => file.steps.length === above.length + 2;
  const folders = groupBy(claims.filter(isLoose), ({ above }) => above.join('/'));
  const read = new Map([...folders.values()].flatMap((beside) => labelledIn(beside, context)));
  return claims.map((claim) => read.get(claim) ?? claim);
}

function labelledIn(beside: readonly Claim[], context: Context): [Claim, Claim][] {
  const { names } = context;
  const cuts = beside.flatMap((claim) => cutsOf(claim, names));
  const code = cuts.filter(({ claim }) => claim.file.kind === 'source');
  const people = groupBy(code, ({ person }) => person);
  for (const [person, own] of people) if (!areOnePersons(own, context)) people.delete(person);
  if (people.size === 0) return [];

  // Whoever has one file labelled it as their classmates did.
  const fits = (cut: Cut): boolean =>
    people.has(cut.person) || (cut.isClear ? isLesser(cut, names) : isFileName(cut, names));
  return [...groupBy(cuts.filter(fits), ({ claim }) => claim)].map(([claim, some]) => {
    const best =
      highest(some, ({ person, isClear }) => [
        people.get(person)?.length ?? 0,
        Number(isClear),
        person.length,
      ]) ?? some[0];
    // A file that is imported with its label keeps that.
    const keepsName = linkedAmong(
      people.get(best.person) ?? [],
      (cut) => cut.claim.name,
      context,
    ).includes(best);
    const mark = { student: best.person, id: null, rest: keepsName ? undefined : fileNameOf(best) };
    return [claim, claimOf(claim.file, claim.above.length + 1, mark, names)];
  });
}

/** A class in a file's name tells namesakes apart, so it is never cut off. */
function cutsOf(claim: Claim, { likeness, isClass }: Names): Cut[] {
  const { student } = claim;
  const halves = [...student.matchAll(SEPARATOR)].flatMap(({ 0: separator, index }) => {
    const [start, end] = [student.slice(0, index), student.slice(index + separator.length)];
    const isClear = /^\s+\S\s+$/.test(separator);
    return [
      { person: start, own: end, isClear },
      { person: end, own: start, isClear },
    ];
  });
  return [{ person: student, own: '', isClear: false }, ...halves]
    .filter(
      ({ person, own }) =>
        likeness(person) >= LIKENESS.handle && !own.split(SEPARATOR).some(isClass),
    )
    .map((cut) => ({ ...cut, claim }));
}

/** Whether these files, which share a label, are one student's and not those of near namesakes. */
function areOnePersons(cuts: readonly Cut[], context: Context): boolean {
  const { names } = context;
  if (cuts.length < 2 || cuts.every(({ own }) => own === '')) return false;
  const linked = linkedAmong(cuts, fileNameOf, context);
  const defined = groupBy(
    cuts.flatMap(({ claim }) => claim.file.defines),
    (name) => name,
  );
  const completesOthers = ({ claim: { file } }: Cut): boolean =>
    file.defines.length > 0 &&
    file.defines.length < defined.size &&
    file.defines.every((name) => defined.get(name)?.length === 1);
  const doubtful = cuts.filter(
    (cut) =>
      cut.own !== '' && !isFileName(cut, names) && !linked.includes(cut) && !completesOthers(cut),
  );
  const isFirstName = ({ own }: Cut): boolean => names.likeness(own) >= LIKENESS.firstName;
  return (
    doubtful.every((cut) => cut.isClear && isLesser(cut, names)) &&
    doubtful.filter(({ claim }) => claim.file.mentionsWork).length <= 1 &&
    !(doubtful.length === cuts.length && doubtful.some(isFirstName))
  );
}

/** Whether the file's own name is plainly that, and no surname as in `Tom Lager`. */
function isFileName({ person, own, isClear }: Cut, { likeness }: Names): boolean {
  const mayBeSurname = !isClear && /^\p{Lu}/u.test(own) && likeness(person) < LIKENESS.fullName;
  return own !== '' && likeness(own) === LIKENESS.nobody && !mayBeSurname;
}

function isLesser({ person, own }: Cut, { likeness }: Names): boolean {
  return likeness(own) < likeness(person);
}

function fileNameOf({ claim, own }: Cut): string {
  return own === '' ? claim.name : own + claim.name.slice(claim.student.length);
}

/** The files that import one of the others, or are imported, if they go by `nameOf`. */
function linkedAmong(
  cuts: readonly Cut[],
  nameOf: (cut: Cut) => string,
  { traits: { language } }: Context,
): Cut[] {
  const modules = cuts.map((cut) => ({
    cut,
    file: cut.claim.file,
    name: language.nameOf(nameOf(cut)),
  }));
  const imports = importsAmong(modules, language);
  return modules.flatMap((one) => imports(one).flatMap(({ cut }) => [one.cut, cut]));
}
