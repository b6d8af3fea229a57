import type { ComponentChildren, JSX } from 'preact';

/** What to type for work in a language that a page cannot run. `children` save the files for it. */
export function InTerminal({
  why,
  commands,
  then,
  children,
}: {
  why: string;
  commands: readonly string[];
  then: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <section class="notice stack tight in-terminal">
      <p>{why}</p>
      {commands.map((command) => (
        <pre key={command}>raadlab {command}</pre>
      ))}
      <p>{then}</p>
      {children && <div class="row">{children}</div>}
    </section>
  );
}
