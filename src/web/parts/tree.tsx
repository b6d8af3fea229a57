import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sizeOf, type Range } from '../../guess/rules.ts';
import { STYLES } from '../../i18n/translated.ts';
import { words } from '../state/language.ts';
import { isNarrow } from '../state/screen.ts';
import { shellText } from '../words.ts';
import { Scrolling } from './table.tsx';
import { arcsThrough, indented, spreadOut, widthOf, type Branch } from './tree-layout.ts';

interface Props {
  readonly label: string;
  readonly range: Range;
  /** The strategy's guess among these numbers. */
  readonly guessIn: (possible: Range) => number;
  /** A branch that is not open is drawn as its range, until the user unfolds it. */
  readonly isOpen: (possible: Range, depth: number) => boolean;
  readonly strong?: readonly number[];
  /** Guesses to join up and number, in order. */
  readonly route?: readonly number[];
}

interface Node extends Branch {
  /** The numbers still possible here, which no other node shares. */
  readonly span: string;
  readonly guess?: number;
  readonly canFold?: boolean;
}

const MARGIN = 28;

export function DecisionTree({
  label,
  range,
  guessIn,
  isOpen,
  strong = [],
  route = [],
}: Props): JSX.Element {
  const { number } = words(STYLES);
  const [unfolded, setUnfolded] = useState<Partial<Record<string, boolean>>>({});
  const nodeFor = (possible: Range, depth: number): Node => {
    const span = `${number(possible.low)}–${number(possible.high)}`;
    // An empty side keeps its place, so that the other side still leans the right way.
    if (sizeOf(possible) === 0) return { span, text: '' };
    if (sizeOf(possible) === 1) return { span, text: number(possible.low), guess: possible.low };
    if (!(unfolded[span] ?? isOpen(possible, depth))) return { span, text: span, canFold: true };
    const guess = guessIn(possible);
    const children = [
      { ...possible, high: guess - 1 },
      { ...possible, low: guess + 1 },
    ].map((side) => nodeFor(side, depth + 1));
    return { span, text: number(guess), guess, children, canFold: true };
  };

  const { nodes, lines } = (isNarrow.value ? indented : spreadOut)(nodeFor(range, 0));
  const left = Math.min(...nodes.map(({ x, data }) => x - widthOf(data) / 2)) - MARGIN / 2;
  const width = Math.max(...nodes.map(({ x, data }) => x + widthOf(data) / 2)) + MARGIN / 2 - left;
  const height = Math.max(...nodes.map(({ y }) => y)) + 2.5 * MARGIN;
  const stops = route.flatMap((guess) => nodes.find(({ data }) => data.guess === guess) ?? []);

  const picture = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const frame = picture.current?.parentElement;
    // The root stands at 0. Bring it into view, also when a phone is turned.
    frame?.scrollTo((-left / width) * frame.scrollWidth - frame.clientWidth / 2, 0);
  }, [isNarrow.value]);

  return (
    <div class="stack tight">
      <Scrolling label={label}>
        <svg
          class="tree"
          ref={picture}
          style={{ minWidth: `${0.9 * width}px`, maxWidth: `${width / 16}rem` }}
          viewBox={`${left} ${-MARGIN} ${width} ${height}`}
        >
          <path class="lines" d={lines} />
          {!isNarrow.value && <path class="route" d={arcsThrough(stops)} />}
          {nodes.map(({ x, y, data }) => (
            <TreeNode
              key={data.span}
              node={data}
              place={`translate(${x} ${y})`}
              isStrong={strong.includes(data.guess ?? NaN)}
              turn={route.indexOf(data.guess ?? NaN) + 1}
              onToggle={() => setUnfolded({ ...unfolded, [data.span]: !data.children })}
            />
          ))}
        </svg>
      </Scrolling>
      <small class="quiet">{words(shellText).unfold}</small>
    </div>
  );
}

function TreeNode({
  node,
  place,
  isStrong,
  turn,
  onToggle,
}: {
  node: Node;
  place: string;
  isStrong: boolean;
  /** 0 for a node that is not on the route. */
  turn: number;
  onToggle: () => void;
}): JSX.Element {
  const width = widthOf(node);
  const button = {
    role: 'button',
    tabindex: 0,
    'aria-expanded': node.children !== undefined,
    onClick: onToggle,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      onToggle();
    },
  } as const;
  const kind = node.guess === undefined ? 'folded' : isStrong ? 'strong' : undefined;
  return (
    <g class={kind} transform={place} {...(node.canFold && button)}>
      <rect x={-width / 2} y={-14} width={width} height={28} rx={8} />
      <text>{node.text}</text>
      {turn > 0 && (
        <g class="badge" transform={`translate(${width / 2 - 3} -16)`}>
          <circle r={10} />
          <text>{turn}</text>
        </g>
      )}
    </g>
  );
}
