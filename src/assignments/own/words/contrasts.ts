// A plain difference from the model, with a result of the work that shows it.

import type { Explanation } from '../../../grading/verdict.ts';
import { STYLES } from '../../../i18n/translated.ts';
import { tell, type Telling } from '../../telling.ts';
import { typeOf, WHOLE, type Aspect } from '../comparing/aspects.ts';
import type { Case } from '../folder/definition.ts';
import type { Contrast } from '../judging/contrast.ts';
import { linesIn } from '../judging/lines.ts';
import { nearestFirst, type Allowed } from '../judging/strays.ts';
import { itemsOf, numberOf, raisingOf, tagged, type Outcome } from '../outcome.ts';
import { boundSaid, shortened, shown } from './chances.ts';
import { contrastText } from './contrast-text.ts';
import { fromParting, listing } from './listings.ts';
import { lineOf, subjectOf } from './pieces.ts';
import { unseenBetween, visible } from './unseen.ts';
import type { Voice } from './voice.ts';

export interface Scene {
  readonly one: Case;
  /** The case on one line. */
  readonly call: string;
  /** Whether model and work each have one outcome. */
  readonly isCertain: boolean;
  readonly voice: Voice;
}

const MOST_LISTED = 6;
const MOST_LISTED_LINES = 3;

export const sentences = (...all: (string | false | undefined)[]): string =>
  all.filter(Boolean).join(' ');

export function contrastSaid(contrast: Contrast, scene: Scene): Explanation {
  const { one, call, isCertain, voice } = scene;
  const text = contrastText[voice.language];
  const isPrinted = one.compare === 'output';
  const title = isPrinted ? voice.wrongOutput : voice.wrongOutcome;

  const telling: Telling<Contrast, Explanation> = {
    'wrong-type': ({ result, type, example }) => {
      const typed = (value: Outcome): string => {
        if (value === null) return shown(value, voice);
        const [name, said] = [typeSaid(value, voice), shown(value, voice)];
        return isCertain || typeof value === 'boolean'
          ? text.whichIs(said, name)
          : text.suchAs(name, said);
      };
      const types: Partial<Record<string, string>> = voice.types;
      const isNamed = example !== undefined && (isCertain || example === null);
      const wanted = isNamed
        ? typed(example)
        : example === undefined
          ? types[type]
          : typeSaid(example, voice);
      const got = (result === null && !isCertain ? text.mayGive : voice.gives)(typed(result));
      return {
        title: text.wrongType,
        message: `${call} ${got}; ${voice.should.gives(wanted ?? type)}.`,
        hint: result === null ? text.hints.none : text.hints.type,
        runs: [],
      };
    },

    'no-raise': ({ result, type = text.anException, isAlways }) => {
      const got = isPrinted
        ? voice.prints(result === '' ? voice.nothing : shown(result, voice))
        : voice.gives(shown(result, voice));
      const message = isAlways
        ? `${call} ${got}; ${voice.should.raises(type)}.`
        : text.neverRaises(call, type, got);
      return { title: text.noRaise, message, hint: text.hints.raise, runs: [] };
    },

    'wrong-line': (off) => {
      const { lines, at, wanted, model } = off;
      const [line, nearest] = [lines[at], wanted[0]];
      const isOneLine = lines.length <= 1 && at === 0 && (model?.length ?? 1) <= 1;
      const hasRuns = !isOneLine && lines.length > 0;
      const mark = { at, correction: voice.differsHere };
      const [own, due] = isPrinted ? [voice.printed, voice.expected] : [voice.given, voice.due];
      const unseen =
        line !== undefined && nearest !== undefined
          ? unseenBetween(nearest, line, voice.language)
          : model && unseenBetween(model.join('\n'), lines.join('\n'), voice.language);
      const hint = lines.length === 0 ? text.hints.print : voice.hints.output;
      return {
        title,
        message: sentences(lineSaid(off, isOneLine, scene), unseen),
        hint: isPrinted ? hint : text.hints.text,
        runs: [
          ...(hasRuns ? [listing(own, lines, mark)] : []),
          ...(!isOneLine && model?.length && wanted.length < 2 ? [listing(due, model, mark)] : []),
        ],
      };
    },

    'impossible-result': ({ result, aspect, value, allowed }) => {
      const [nearest] = 'values' in allowed ? nearestFirst(allowed.values, value) : [];
      const isOtherType =
        value !== null && typeOf(value) !== typeOf(nearest === undefined ? 0 : nearest);
      const said = shown(value, voice);
      const got = isOtherType ? text.whichIs(said, typeSaid(value, voice)) : said;
      const listed = allowedSaid(allowed, voice);
      const example = shown(nearest ?? null, voice);
      const unseen = nearest !== undefined && unseenBetween(nearest, value, voice.language);
      const hint = isOtherType ? text.hints.type : voice.hints.stray;
      if (aspect === WHOLE && !isPrinted) {
        const message = listed
          ? text.whole(call, got, listed)
          : text.neverRight(call, got, example);
        return { title, message: sentences(message, unseen), hint, runs: [] };
      }
      const { sentence, runs } = ownResult(result, aspect, one, voice);
      const does = isPrinted ? voice.prints : text.mayGive;
      const seen =
        runs.length > 0 ? `${call}: ${sentence}` : `${call} ${does(shown(result, voice))}.`;
      const subject = subjectOf(aspect, result, one, voice);
      const piece = text.piece(subject, got, listed ?? text.like(example));
      return { title, message: sentences(seen, piece, unseen), hint, runs };
    },
  };
  return tell(telling, contrast);
}

/** One of the student's own results: in a sentence, or below it where it has several lines. */
export function ownResult(
  result: Outcome,
  aspect: Aspect,
  { compare }: Case,
  voice: Voice,
): { sentence: string } & Pick<Explanation, 'runs'> {
  const lines = linesIn(result) ?? [];
  const setting = compare === 'output' ? voice.printed : voice.given;
  if (lines.length < 2) return { sentence: voice.example(shown(result, voice)), runs: [] };
  const at = (lineOf(aspect) + lines.length) % lines.length;
  return { sentence: voice.exampleBelow, runs: [listing(setting, lines, { at })] };
}

function lineSaid(
  { lines, at, wanted }: Extract<Contrast, { kind: 'wrong-line' }>,
  isOneLine: boolean,
  { one, call, isCertain, voice }: Scene,
): string {
  const text = contrastText[voice.language];
  const isPrinted = one.compare === 'output';
  const isWhole = isOneLine || lines.length === 0;
  const blank = isWhole ? (isPrinted ? voice.nothing : voice.show('')) : text.empty;
  const quote = (line: string): string => (line ? `'${visible(line)}'` : blank);
  const [nearest, got] = fromParting(wanted[0] ?? '', lines[at] ?? '');
  const options = [nearest, ...wanted.slice(1, MOST_LISTED_LINES).map(shortened)].map(quote);
  const due =
    wanted.length > MOST_LISTED_LINES
      ? text.like(quote(nearest))
      : STYLES[voice.language].either(options);

  if (isWhole) {
    const verb = isPrinted ? 'prints' : 'gives';
    const does = isCertain || isPrinted ? voice[verb] : text.mayGive;
    return `${call} ${does(quote(got))}; ${voice.should[verb](isOneLine ? due : text.startsWith(due))}.`;
  }
  if (at === lines.length) return `${call}: ${text.lineMissing(at + 1, due)}`;
  if (wanted.length === 0) return `${call}: ${text.lineExtra(at + 1, quote(got))}`;
  return `${call}: ${text.lineIs(at + 1, quote(got), due)}`;
}

/** Undefined where the values are too many to list, and are no range either. */
function allowedSaid(allowed: Allowed, voice: Voice): string | undefined {
  const text = contrastText[voice.language];
  if (!('values' in allowed)) {
    const { low, high, isWhole } = allowed;
    // The ends of a sample lie just inside the true ones.
    const decimals = isWhole
      ? 0
      : Math.min(12, Math.max(0, 2 - Math.round(Math.log10(high - low))));
    const [from = '', to = ''] = [low, high].map((end) => String(Number(end.toFixed(decimals))));
    return text.seenRange(text.range(from, to, isWhole));
  }
  const values = allowed.values.filter((one) => !raisingOf(one));
  const numbers = values.map((one) => numberOf(one) ?? NaN).sort((a, b) => a - b);
  const [low = NaN, high = NaN] = [numbers[0], numbers.at(-1)];
  const isRange = numbers.every((one, at) => Number.isInteger(one) && one === low + at);
  if (isRange && numbers.length > 2) return text.range(boundSaid(low), boundSaid(high), true);
  if (values.length > MOST_LISTED || values.length === 0) return undefined;
  return STYLES[voice.language].either(values.map((one) => shown(one, voice)));
}

function typeSaid(value: Outcome, { types, show }: Voice): string {
  const type = typeOf(value);
  if (type === 'none') return show(null);
  if (typeof value === 'boolean') return types.truth;
  if (tagged(value)?.kind === 'tuple')
    return itemsOf(value).length === 2 ? types.pair : types.tuple;
  return types[type];
}
