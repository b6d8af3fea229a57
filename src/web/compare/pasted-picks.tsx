// What is pasted may hold names, so it stays in memory. The address gets numbers and counts alone.

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { parseTable } from '../../formats/table.ts';
import type { Range } from '../../guess/rules.ts';
import { nameOf } from '../../guess/solve/pick-columns.ts';
import {
  pickColumnsOf,
  readPicks,
  type ColumnChoice,
  type PickColumn,
  type PickReading,
} from '../../guess/solve/read-picks.ts';
import { describeReading } from '../../guess/words/picks.ts';
import { Select, TextField } from '../parts/controls.tsx';
import { language, words } from '../state/language.ts';
import { param, setParams } from '../state/route.ts';
import { attempt, type Attempt } from '../state/settings.ts';
import { comparePageText } from './words.ts';

interface Draft {
  readonly text: string;
  readonly choice: ColumnChoice;
  /** What this draft last put in the address. Anything else there came with a link. */
  readonly link: string | null;
}

interface PastedPicks {
  readonly draft: Draft;
  readonly reading?: Attempt<PickReading>;
  readonly columns: readonly PickColumn[];
  /** The picks as lines of "number;count". */
  readonly tally: string | null;
}

const kept = signal<Draft>({ text: '', choice: {}, link: null });

export function usePastedPicks(range: Range | undefined): PastedPicks {
  const link = param('picks');
  const draft =
    link === null || link === kept.value.link ? kept.value : { text: link, choice: {}, link };
  const { text, choice } = draft;
  const read = useMemo(() => {
    if (!range || !text.trim()) return { columns: [], tally: null };
    const reading = attempt(() => readPicks(parseTable(text), range, choice));
    const columns = attempt(() => pickColumnsOf(parseTable(text), range)).value ?? [];
    return { reading, columns, tally: reading.value ? tallyOf(reading.value) : null };
  }, [text, choice.column, choice.countColumn, range?.low, range?.high]);

  useLayoutEffect(() => {
    kept.value = { ...draft, link: read.tally };
    if (link !== read.tally) setParams({ picks: read.tally });
  }, [link, read.tally]);
  return { draft, ...read };
}

function tallyOf({ picks }: PickReading): string {
  const counts = new Map<number, number>();
  for (const { number, count } of picks) counts.set(number, (counts.get(number) ?? 0) + count);
  return [...counts]
    .sort(([a], [b]) => a - b)
    .map((pair) => pair.join(';'))
    .join('\n');
}

export function PicksField({ draft, reading, columns }: PastedPicks): JSX.Element {
  const text = words(comparePageText);
  const type = (typed: string): void => {
    // Another first line is another table, for which the chosen columns don't hold.
    const isSameTable = typed.split('\n', 1)[0] === draft.text.split('\n', 1)[0];
    kept.value = { ...draft, text: typed, choice: isSameTable ? draft.choice : {} };
  };
  const select = (key: keyof ColumnChoice, other: readonly [string, string]): JSX.Element => (
    <Select
      label={text.columns[key]}
      value={String(draft.choice[key] ?? '')}
      options={[
        ['', text.columns.automatic],
        ...columns.map(
          (column) => [String(column.number), text.columns.one(nameOf(column))] as const,
        ),
        other,
      ]}
      onChoose={(value) =>
        (kept.value = { ...draft, choice: { ...draft.choice, [key]: value || undefined } })
      }
    />
  );
  const isChosen = (draft.choice.column ?? draft.choice.countColumn) !== undefined;
  return (
    <>
      <TextField
        label={text.picks}
        text={draft.text}
        onText={type}
        problem={reading?.problem}
        rows={5}
        placeholder={'7\n42\n7'}
      />
      {(columns.length > 1 || isChosen) && (
        <div class="row">
          {select('column', ['all', text.columns.all])}
          {select('countColumn', ['none', text.columns.none])}
        </div>
      )}
      {reading?.value && (
        <p class="quiet">{describeReading(reading.value, language.value).join(' ')}</p>
      )}
      {!draft.text.trim() && <p class="quiet">{text.noPicks}</p>}
    </>
  );
}
