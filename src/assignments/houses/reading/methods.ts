// The three methods that the exam names, also where a student gave one another name or header.

import { highest } from '../../../grading/intake/collections.ts';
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
 * For each role the header that is right, and three signs of it under another name: the kinds that it
 * takes, a word in its name, and something in its code. Two of those are enough.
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

/** Where no method has the exam's name: the one that plainly has the role. A phase asks questions. */
export function renamedFor(part: MethodPart, program: Loaded, source: Program): string | undefined {
  if (methodFor(program, part)) return undefined;
  const { name, code } = ROLES[part];
  const codeOf = ({ place, lastLine }: Method): string =>
    (source[place.file]?.text.split('\n') ?? []).slice(place.line - 1, lastLine).join('\n');
  const signsIn = (one: Method): number[] => {
    const signs = [takesAll(one, part), name.test(one.declared), code.test(codeOf(one))];
    return [signs.filter(Boolean).length, ...signs.map(Number)];
  };
  const fitting = program.methods.filter((one) => {
    const kinds = factsUnder(program, one.declared).map(({ kind }) => kind);
    const isSum = isOfKind(one.returns, 'number') && !kinds.includes('question');
    const [signs = 0] = signsIn(one);
    return !one.name && isSum && kinds.includes('draw') === (part === 'price') && signs >= 2;
  });
  return highest(fitting, signsIn)?.declared;
}

function takesAll({ parameters }: Method, part: MethodPart): boolean {
  return ROLES[part].takes.every((kind) => parameters.some(({ type }) => isOfKind(type, kind)));
}
