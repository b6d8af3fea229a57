import type { ComponentChildren, JSX } from 'preact';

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

export function Table({ label, rows: [head = [], ...rows], nameColumn = 0 }: Props): JSX.Element {
  return (
    <Scrolling label={label}>
      <table>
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
                column === nameColumn ? <th scope="row">{cell}</th> : <td>{cell}</td>,
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}
