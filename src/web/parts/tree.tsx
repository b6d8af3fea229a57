import { hierarchy, tree } from 'd3-hierarchy';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sizeOf, type Range } from '../../guess/rules.ts';
import { STYLES } from '../../i18n/translated.ts';
import { words } from '../state/language.ts';
import { Scrolling } from './table.tsx';

interface Props {
  readonly label: string;
  readonly range: Range;
  /** The strategy's guess among these numbers. */
  readonly guessIn: (possible: Range) => number;
  /** A branch that is not open is drawn as its range. */
  readonly isOpen: (possible: Range, depth: number) => boolean;
  readonly strong?: readonly number[];
  /** Guesses to join up and number, in order. */
  readonly route?: readonly number[];
}

interface Node {
  readonly text: string;
  readonly guess?: number;
  readonly children?: readonly Node[];
}

const LEVEL = 52;
const MARGIN = 26;
const widthOf = ({ text }: Node): number => 14 + 7.6 * text.length;

export function DecisionTree({
  label,
  range,
  guessIn,
  isOpen,
  strong = [],
  route = [],
}: Props): JSX.Element {
  const { number } = words(STYLES);
  const nodeFor = (possible: Range, depth: number): Node => {
    // An empty side keeps its place, so that the other side still leans the right way.
    if (sizeOf(possible) === 0) return { text: '' };
    if (sizeOf(possible) === 1) return { text: number(possible.low), guess: possible.low };
    if (!isOpen(possible, depth))
      return { text: `${number(possible.low)}–${number(possible.high)}` };
    const guess = guessIn(possible);
    const sides = [
      { ...possible, high: guess - 1 },
      { ...possible, low: guess + 1 },
    ];
    return { text: number(guess), guess, children: sides.map((side) => nodeFor(side, depth + 1)) };
  };

  const layout = tree<Node>()
    .nodeSize([1, LEVEL])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + 8);
  const root = layout(hierarchy(nodeFor(range, 0)));
  const nodes = root.descendants().filter(({ data }) => data.text);
  const left = Math.min(...nodes.map(({ x, data }) => x - widthOf(data) / 2)) - MARGIN / 2;
  const width = Math.max(...nodes.map(({ x, data }) => x + widthOf(data) / 2)) + MARGIN / 2 - left;
  const height = root.height * LEVEL + 2.5 * MARGIN;
  const stops = route.flatMap((guess) => nodes.find(({ data }) => data.guess === guess) ?? []);

  const picture = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const frame = picture.current?.parentElement;
    // The root stands at 0. Bring it into view, also when a phone is turned.
    const observer = new ResizeObserver(() =>
      frame?.scrollTo((-left / width) * frame.scrollWidth - frame.clientWidth / 2, 0),
    );
    if (frame) observer.observe(frame);
    return () => observer.disconnect();
  }, [left, width]);

  return (
    <Scrolling label={label}>
      <svg
        class="tree"
        ref={picture}
        role="img"
        aria-label={label}
        style={{ minWidth: `${0.8 * width}px`, maxWidth: `${width / 16}rem` }}
        viewBox={`${left} ${-MARGIN} ${width} ${height}`}
      >
        {nodes.map(
          ({ x, y, parent }) => parent && <line x1={parent.x} y1={parent.y} x2={x} y2={y} />,
        )}
        <path class="route" d={arcsThrough(stops)} />
        {nodes.map(({ x, y, data }) => {
          const { guess = NaN, text } = data;
          const turn = route.indexOf(guess) + 1;
          const kind = Number.isNaN(guess)
            ? 'folded'
            : strong.includes(guess)
              ? 'strong'
              : undefined;
          return (
            <g class={kind} transform={`translate(${x} ${y})`}>
              <rect x={-widthOf(data) / 2} y={-13} width={widthOf(data)} height={26} rx={8} />
              <text>{text}</text>
              {turn > 0 && (
                <g class="badge" transform={`translate(${widthOf(data) / 2} -14)`}>
                  <circle r={9} />
                  <text>{turn}</text>
                </g>
              )}
            </g>
          );
        })}
      </svg>
    </Scrolling>
  );
}

/** Arcs, since a straight line along a level would seem to stop at every node on it. */
function arcsThrough(stops: readonly { x: number; y: number }[]): string {
  const step = ({ x, y }: (typeof stops)[number], index: number): string => {
    const from = stops[index - 1];
    if (!from) return `M${x} ${y}`;
    return from.y === y ? `Q${(from.x + x) / 2} ${y + LEVEL} ${x} ${y}` : `L${x} ${y}`;
  };
  return stops.map(step).join('');
}
