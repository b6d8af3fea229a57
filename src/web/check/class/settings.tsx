// How the files of a class are read.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LAYOUT_NAMES } from '../../../grading/layouts/index.ts';
import { Select, TextField } from '../../parts/controls.tsx';
import { words } from '../../state/language.ts';
import { param, setParams } from '../../state/route.ts';
import type { Desk } from './desk.ts';
import { readAgain, type Reading } from './taking-in.ts';
import { classText } from './words.ts';

export function readingAsSet(): Reading {
  return { layout: param('layout') || undefined, exercise: param('exercise')?.trim() || undefined };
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
