// What holds for the whole class: the points, and how its files are read.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parsePoints, withPoints } from '../../../grading/decisions/points.ts';
import { LAYOUT_NAMES } from '../../../grading/layouts/index.ts';
import type { Results } from '../../../grading/results.ts';
import { formatPlain } from '../../../i18n/numbers.ts';
import { Select, TextField } from '../../parts/controls.tsx';
import { language, words } from '../../state/language.ts';
import { param, setParams } from '../../state/route.ts';
import type { ClassProps, Desk } from './desk.ts';
import { NumberField } from './number-field.tsx';
import { readAgain, type Reading } from './taking-in.ts';
import { classText } from './words.ts';

export function readingAsSet(): Reading {
  return { layout: param('layout') || undefined, exercise: param('exercise')?.trim() || undefined };
}

export function Points({ desk, results }: ClassProps): JSX.Element {
  return (
    <>
      <h2>{words(classText).points}</h2>
      <div class="fields points">
        {results.parts.map(({ name, label, points }) => {
          const weighed = (current: Results, worth: number): Results =>
            withPoints(current, new Map([[name, worth]]));
          const parse = (typed: string): number => {
            const worth = parsePoints(label, typed);
            // It refuses an assignment that is worth nothing.
            weighed(results, worth);
            return worth;
          };
          return (
            <NumberField
              key={name}
              label={label}
              saved={points}
              text={formatPlain(points, language.value)}
              parse={parse}
              onSave={(worth) => desk.change((current) => weighed(current, worth))}
            />
          );
        })}
      </div>
    </>
  );
}

export function ReadingSettings({ desk }: { desk: Desk }): JSX.Element {
  const text = words(classText);
  const [isOpen, setOpen] = useState(Object.values(readingAsSet()).some(Boolean));
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{text.reading}</summary>
      <div class="stack">
        <div class="fields filters">
          <TextField
            label={text.exercise}
            text={param('exercise') ?? ''}
            onText={(exercise) => setParams({ exercise: exercise || null })}
          />
          <Select
            label={text.layout}
            value={param('layout') ?? ''}
            options={[['', text.bestFit], ...LAYOUT_NAMES.map((name) => [name, name] as const)]}
            onChoose={(layout) => setParams({ layout: layout || null })}
          />
        </div>
        {desk.files.value.drops.length > 0 && (
          <div>
            <button onClick={() => readAgain(readingAsSet())}>{text.readAgain}</button>
          </div>
        )}
      </div>
    </details>
  );
}
