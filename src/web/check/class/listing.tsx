import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Place, Program } from '../../../runtimes/source.ts';

export interface Marking {
  readonly place: Place | null;
  /** Stands below the line. */
  readonly label?: string;
}

/** A program's files with line numbers, each scrolled to its first marked line. */
export function Listing({
  program,
  owner,
  markings,
}: {
  program: Program;
  owner: string;
  markings: readonly Marking[];
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const code of frame.current?.querySelectorAll('.listing') ?? []) {
      const first = code.querySelector('mark');
      code.scrollTop = first ? first.offsetTop - code.clientHeight / 3 : 0;
    }
  }, [program]);

  return (
    <div class="stack" ref={frame}>
      {program.map(({ name, text, cells }, file) => (
        <figure key={name} class="stack tight">
          <figcaption>
            <code>{name}</code>
          </figcaption>
          <div class="listing" role="group" aria-label={`${owner}: ${name}`} tabIndex={0}>
            {text
              .trimEnd()
              .split('\n')
              .map((code, index) => {
                const here = markings.filter(
                  ({ place }) => place?.file === file && place.line === index + 1,
                );
                // In a notebook, lines count from the start of their cell.
                const line = index + 2 - (cells?.findLast((start) => start <= index + 1) ?? 1);
                return [
                  here.length > 0 ? (
                    <mark data-line={line}>{code}</mark>
                  ) : (
                    <span data-line={line}>{code}</span>
                  ),
                  here.map(({ label }) => label && <b>↑ {label}</b>),
                ];
              })}
          </div>
        </figure>
      ))}
    </div>
  );
}
