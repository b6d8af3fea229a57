// The three methods that the exam names, also where a student gave one another name or header.

import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import type { Method, Value } from '../../../runtimes/csharp/observed.ts';
import type { Program } from '../../../runtimes/source.ts';
import { METHODS, type MethodPart } from '../parts.ts';
import { factsUnder } from './code.ts';

const NUMBER = '(int|long|float|double|decimal)';
const KINDS = {
  number: new RegExp(`^${NUMBER}\\??$`),
  truth: /^bool$/,
  numbers: new RegExp(`^(${NUMBER}\\[\\]|\\w+<${NUMBER}>)$`),
  truths: /^(bool\[\]|\w+<bool>)$/,
};
type Kind = keyof typeof KINDS;

/**
 * For each role the header that is right, and what tells it under another name: the kinds that it
 * takes, and a sign in its name or else in its code.
 */
const ROLES: Record<MethodPart, { header: RegExp; takes: Kind[]; name: RegExp; code: RegExp }> = {
  price: { header: /^int\(\)$/, takes: [], name: /huis|prijs|house|price/i, code: /\b450\b/ },
  budget: {
    header: /^double\(int,bool\)$/,
    takes: ['number', 'truth'],
    name: /budget/i,
    code: /\b[57][05]00\b/,
  },
  average: {
    // `double?` leaves room for "nothing was bought".
    header: /^double\??\((bool\[\]|I\w+<bool>),((int|double)\[\]|I\w+<(int|double)>)\)$/,
    takes: ['truths', 'numbers'],
    name: /gem|aver|avg|mean/i,
    code: /[\w)] ?\/ ?[\w(]|\.Average\(/,
  },
};

export function isOfKind(type: string, kind: Kind): boolean {
  return KINDS[kind].test(type);
}

export function overloadsOf({ methods }: Loaded, part: MethodPart): Method[] {
  return methods.filter(({ name }) => name === METHODS[part]);
}

/** The overload that comes nearest to the exam's. */
export function methodFor(program: Loaded, part: MethodPart): Method | undefined {
  const overloads = overloadsOf(program, part);
  return (
    overloads.find((one) => hasHeader(one, part)) ??
    overloads.find((one) => takesAll(one, part)) ??
    overloads[0]
  );
}

export function hasHeader({ declared, returns, parameters }: Method, part: MethodPart): boolean {
  const header = `${returns}(${parameters.map(({ type }) => type).join()})`;
  return declared.toLowerCase() === METHODS[part].toLowerCase() && ROLES[part].header.test(header);
}

/** Whether it takes just what the exam's method takes, in any order, and gives a number. */
export function isCallable(method: Method, part: MethodPart): boolean {
  const { parameters, returns } = method;
  const isAll = parameters.length === ROLES[part].takes.length && takesAll(method, part);
  return isAll && isOfKind(returns, 'number');
}

/** The values in the order of a method's parameters. */
export function argumentsFor({ parameters }: Method, given: Partial<Record<Kind, Value>>): Value[] {
  const kinds = Object.entries(given) as [Kind, Value][];
  return parameters.map(({ type }) => kinds.find(([kind]) => isOfKind(type, kind))?.[1] ?? null);
}

/** Where no method has the exam's name: the one that plainly has the role. A phase asks questions, and is not it. */
export function renamedFor(part: MethodPart, program: Loaded, source: Program): string | undefined {
  if (methodFor(program, part)) return undefined;
  const { name, code } = ROLES[part];
  const fitting = program.methods.filter((method) => {
    const kinds = factsUnder(program, method.declared).map(({ kind }) => kind);
    const isFree = !method.name && isOfKind(method.returns, 'number') && takesAll(method, part);
    return isFree && !kinds.includes('question') && kinds.includes('draw') === (part === 'price');
  });
  const codeOf = ({ place, lastLine }: Method): string =>
    (source[place.file]?.text.split('\n') ?? []).slice(place.line - 1, lastLine).join('\n');
  const named = fitting.filter(({ declared }) => name.test(declared));
  const telling = fitting.filter((one) => code.test(codeOf(one)));
  return (named.find((one) => telling.includes(one)) ?? named[0] ?? telling[0])?.declared;
}

function takesAll({ parameters }: Method, part: MethodPart): boolean {
  return ROLES[part].takes.every((kind) => parameters.some(({ type }) => isOfKind(type, kind)));
}
