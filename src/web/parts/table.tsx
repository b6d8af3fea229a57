import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What may be wider than a phone scrolls by itself, also from the keyboard. */
export function Scrolling({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="scroll" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

interface Props {
  readonly label: string;
  /** The first row has the headings. */
  readonly rows: readonly (readonly string[])[];
  readonly nameColumn?: number;
}

/** Where the columns don't fit side by side, each row becomes a block of labelled figures. */
export function Table({ label, rows: [head = [], ...rows], nameColumn = 0 }: Props): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    const element = table.current as HTMLTableElement;
    const fit = (): void => {
      element.classList.remove('stacked');
      const { scrollWidth, clientWidth } = element.parentElement as HTMLElement;
      element.classList.toggle('stacked', scrollWidth > clientWidth);
    };
    fit();
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  });
  return (
    <Scrolling label={label}>
      <table ref={table}>
        <thead>
          <tr>
            {head.map((title, column) => (
              <th scope="col" class={column === nameColumn ? 'name' : undefined}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell, column) =>
                column === nameColumn ? (
                  <th scope="row">{cell}</th>
                ) : (
                  <td data-title={head[column]}>{cell}</td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}
