// Holds the headers that a case uses of the model against those that the work has.

import type { Place } from '../../../../runtimes/source.ts';
import type { Header } from '../../judging/runner.ts';
import type { CompileError, Definition, Ready } from './requests.ts';
import type { Mistake } from './words.ts';

export interface Found {
  readonly mistake: Mistake;
  readonly place: Place | null;
}

/** What every program has. */
const SKELETON = ['Program', 'Main'];

/** Why a case that uses these headers does not compile. `wanted` are those of all cases. */
export function misfitIn(
  work: Ready,
  headers: readonly Header[],
  wanted: readonly Header[],
  error: CompileError,
): Found {
  const written = work.definitions.filter(({ isEmpty, header }) => {
    return !isEmpty && header.name !== header.owner && !SKELETON.includes(header.name);
  });
  const absent = headers.filter((one) => namesakesOf(one, work).length === 0);
  const lacking = written.length === 0 ? absent.map(nameOf) : [];
  const names = [...new Set([...unwrittenIn(work, headers.filter(isType)), ...lacking])];
  if (names.length > 0) return { mistake: { kind: 'not-written', names }, place: null };

  const misfits = headers.filter((one) => !namesakesOf(one, work).some((own) => fits(own, one)));
  const quoted: readonly string[] = error.text.match(/[\p{L}\d_]+/gu) ?? [];
  // A type that is missing takes all its members with it.
  const misfit =
    absent.find(isType) ?? misfits.find(({ name }) => quoted.includes(name)) ?? misfits[0];
  if (!misfit) {
    const texts = headers.map(({ text }) => text);
    return { mistake: { kind: 'does-not-fit', headers: texts, error: error.text }, place: null };
  }
  const [own] = namesakesOf(misfit, work);
  if (own?.captures) {
    const mistake = { kind: 'captures', name: misfit.name, variable: own.captures } as const;
    return { mistake: { ...mistake, wanted: misfit.text }, place: own.place };
  }
  if (own) return wrongHeader(own, misfit);
  const others = work.definitions.filter(
    ({ header }) => !wanted.some((one) => isFor(header, one) && one.name === header.name),
  );
  const near = others.find(({ header }) => isFor(header, misfit) && isNear(header, misfit));
  const { name, owner, text } = misfit;
  return {
    mistake: { kind: 'missing-name', name, owner, wanted: text, near: near?.header.name ?? null },
    place: near?.place ?? null,
  };
}

/** The names that stand in the work as the starter had them. */
export function unwrittenIn(work: Ready, headers: readonly Header[]): string[] {
  return headers.flatMap((one) => {
    const own = namesakesOf(one, work);
    return own.length > 0 && own.every(({ isEmpty }) => isEmpty) ? [one.name] : [];
  });
}

/** A method that is `void`, where the model's gives a value. */
export function returnsNothing(work: Ready, headers: readonly Header[]): Found | undefined {
  const isVoid = ({ shape }: Header): boolean => /\bvoid /.test(shape);
  return headers
    .filter((one) => !isVoid(one))
    .flatMap((one) =>
      namesakesOf(one, work).flatMap((own) => (isVoid(own.header) ? [wrongHeader(own, one)] : [])),
    )[0];
}

function wrongHeader({ header, place }: Definition, { text }: Header): Found {
  return { mistake: { kind: 'wrong-header', found: header.text, wanted: text }, place };
}

const isType = ({ name, shape }: Header): boolean => shape === name;
const nameOf = ({ name, owner }: Header): string => owner ?? name;

const fits = ({ header, captures }: Definition, wanted: Header): boolean =>
  header.shape === wanted.shape && captures === null;

/** A method with a bare name may stand in any class. */
const isFor = (own: Header, wanted: Header): boolean =>
  isType(own) === isType(wanted) && (wanted.owner ?? own.owner) === own.owner;

function namesakesOf(wanted: Header, { definitions }: Ready): Definition[] {
  return definitions.filter(({ header }) => header.name === wanted.name && isFor(header, wanted));
}

/** The same but for capitals and underscores, or for a letter or two at one place. */
function isNear(own: Header, wanted: Header): boolean {
  const [a = '', b = ''] = [own, wanted].map(({ name }) => name.toLowerCase().replaceAll('_', ''));
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return own.name !== own.owner && start + end >= 0.6 * Math.max(a.length, b.length);
}
