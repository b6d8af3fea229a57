import type { JSX } from 'preact';
import type { Problem } from '../../errors/error.ts';
import { describeColumn, letterOf } from '../../formats/codes/entry.ts';
import type { ColumnChoice, Source } from '../../debrief/sources.ts';
import {
  describeNameless,
  describePassedOver,
  describeSource,
  sourcesText,
} from '../../debrief/words/sources.ts';
import { Alert, Complaint, Select } from '../parts/controls.tsx';
import { InView } from '../parts/in-view.tsx';
import { language, words } from '../state/language.ts';
import { debriefingText } from './words.ts';

/** A file or the pasted text, and the columns that were chosen for it. */
export interface Input {
  readonly file: File;
  readonly choice: ColumnChoice;
}

export interface InputRead {
  readonly sources: readonly Source[];
  readonly problem?: Problem;
}

interface Props {
  readonly input: Input;
  readonly outcome: InputRead | undefined;
  readonly onChoice: (choice: ColumnChoice) => void;
  readonly onRemove?: () => void;
}

/** How one input was read, with the means to overrule that. */
export function InputCard({ input, outcome, onChoice, onRemove }: Props): JSX.Element | null {
  const page = words(debriefingText);
  const { name } = input.file;
  if (!outcome && !onRemove) return null;
  const { sources = [], problem } = outcome ?? {};
  // Pasted text is made into a file anew each time that it is shown.
  const version = onRemove ? input.file : input.file.size;
  return (
    <section class="card" aria-label={name}>
      <Complaint problem={problem} of={version} />
      {outcome && !problem && sources.length === 0 && (
        <Alert of={version}>{words(sourcesText).empty(name)}</Alert>
      )}
      {sources.map((source) => {
        const doubt = describeNameless(source, language.value);
        return (
          <InView of={version}>
            <p>{describeSource(source, language.value)}</p>
            {doubt && (
              <p class="notice" role="status">
                {doubt} {source.form === 'table' ? page.chooseNames : page.writeName}
              </p>
            )}
            {describePassedOver(source, language.value).map((line) => (
              <p class="notice" role="status">
                {line}
              </p>
            ))}
          </InView>
        );
      })}
      <ColumnChoices sources={sources} choice={input.choice} onChoice={onChoice} />
      {onRemove && (
        <div>
          <button onClick={onRemove}>{page.remove(name)}</button>
        </div>
      )}
    </section>
  );
}

function ColumnChoices({
  sources,
  choice,
  onChoice,
}: { sources: readonly Source[]; choice: ColumnChoice } & Pick<
  Props,
  'onChoice'
>): JSX.Element | null {
  const page = words(debriefingText);
  const { nameColumns: [name = '', rest = ''] = [], codeColumns: [code = ''] = [] } = choice;
  const all = sources.flatMap((source) => source.columns);
  // A heading finds its column in every sheet and block; a letter serves where there is none.
  const columns = new Map(
    all.toReversed().map((column) => [column.heading || letterOf(column.index), column]),
  );
  const options = [...columns]
    .sort(([, a], [, b]) => a.index - b.index)
    .map(([value, column]) => [value, describeColumn(column)] as const);
  if (options.length < 2 && !name && !code) return null;
  const chooseNames = (...parts: string[]): void =>
    onChoice({ ...choice, nameColumns: parts.filter(Boolean) });
  return (
    <div class="columns">
      <Select
        label={page.nameColumn}
        value={name}
        options={[['', page.automatic], ...options]}
        onChoose={(first) => chooseNames(first, first && rest)}
      />
      {name && (
        <Select
          label={page.restOfName}
          value={rest}
          options={[['', page.none], ...options]}
          onChoose={(second) => chooseNames(name, second)}
        />
      )}
      <Select
        label={page.codeColumn}
        value={code}
        options={[['', page.automatic], ...options]}
        onChoose={(one) => onChoice({ ...choice, codeColumns: one ? [one] : [] })}
      />
    </div>
  );
}
