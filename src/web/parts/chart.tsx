import type * as PlotModule from '@observablehq/plot';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

export type Plot = typeof import('./plot.ts');

/** A chart that is hidden or on its way out has no width, and its margins would leave less than none. */
const LEAST_WIDTH = 120;

/** A picture by Observable Plot, which is loaded when the first one is needed. */
export function Chart({
  label,
  draw,
}: {
  label: string;
  draw: (plot: Plot) => PlotModule.PlotOptions;
}): JSX.Element {
  const canvas = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = canvas.current;
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (!element || element.clientWidth === width || element.clientWidth < LEAST_WIDTH) return;
      width = element.clientWidth;
      void import('./plot.ts').then((plot) => {
        const style = { font: 'inherit', fontSize: '13px', overflow: 'visible' };
        element.replaceChildren(
          plot.plot({ width, height: 200, marginLeft: 48, marginBottom: 40, style, ...draw(plot) }),
        );
      });
    });
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, [draw]);
  return (
    <div role="img" aria-label={label}>
      <div class="chart" aria-hidden="true" ref={canvas} />
    </div>
  );
}
