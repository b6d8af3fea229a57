// What holds for the whole class: the points, and how its files are read.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Part } from '../../../grading/assignment.ts';
import { parsePoints, withPoints } from '../../../grading/decisions/points.ts';
import { LAYOUT_NAMES } from '../../../grading/layouts/index.ts';
import type { Results } from '../../../grading/results.ts';
import { formatPlain } from '../../../i18n/numbers.ts';
import { Select, TextField } from '../../parts/controls.tsx';
import { language, words } from '../../state/language.ts';
import { param, setParams } from '../../state/route.ts';
import { attempt } from '../../state/settings.ts';
import { change, take, type Reading } from './actions.ts';
import { desk } from './desk.ts';
import { classText } from './words.ts';

export function readingAsSet(): Reading {
  return { layout: param('layout') || undefined, exercise: param('exercise')?.trim() || undefined };
}

export function Points({ results }: { results: Results }): JSX.Element {
  return (
    <>
      <h2>{words(classText).points}</h2>
      <div class="fields points">
        {results.parts.map((part) => (
          <Worth key={part.name} part={part} results={results} />
        ))}
      </div>
    </>
  );
}

function Worth({
  part: { name, label, points },
  results,
}: {
  part: Part;
  results: Results;
}): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const weighed =
    (input: string) =>
    (current: Results): Results =>
      withPoints(current, new Map([[name, parsePoints(label, input)]]));
  const problemWith = (input: string): ReturnType<typeof attempt>['problem'] =>
    attempt(() => weighed(input)(results)).problem;
  return (
    <div onFocusOut={() => setTyped(undefined)}>
      <TextField
        label={label}
        text={typed ?? formatPlain(points, language.value)}
        problem={typed ? problemWith(typed) : undefined}
        onText={(input) => {
          setTyped(input);
          if (!problemWith(input)) change(weighed(input));
        }}
      />
    </div>
  );
}

export function ReadingSettings(): JSX.Element {
  const text = words(classText);
  const { dropped } = desk.value;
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
        {dropped && (
          <div>
            <button onClick={() => take(dropped, readingAsSet())}>{text.readAgain}</button>
          </div>
        )}
      </div>
    </details>
  );
}
