import type { JSX } from 'preact';
import type { HomeworkGroup } from '../../exam/homework/class.ts';
import { classRows, describeSlips } from '../../exam/words/class-table.ts';
import { classText } from '../../exam/words/class.ts';
import { homeworkText } from '../../exam/words/homework.ts';
import { GRID_STEPS, gridOf } from '../../exam/words/step-grid.ts';
import { Scrolling, Table } from '../parts/table.tsx';
import { language, words } from '../state/language.ts';
import './class-table.css';

export function ClassTable({ group }: { group: HomeworkGroup }): JSX.Element {
  const text = words(classText);
  return (
    <section class="card">
      <h2>{text.title(group)}</h2>
      <h3>{text.grid}</h3>
      <StepGrid group={group} />
      {group.slips.length > 0 && <h3>{text.commonest}</h3>}
      {describeSlips(group, language.value).map(({ slip, names }) => (
        <p>
          {slip}
          <strong class="makers">{names}</strong>
        </p>
      ))}
      <h3>{text.byQuestion}</h3>
      <Table label={text.title(group)} rows={classRows(group, language.value)} />
      <p class="quiet">{text.legend}</p>
      <p class="notice">{words(homeworkText).isPractice}</p>
    </section>
  );
}

/** It stays a grid on a phone, where other tables turn into blocks: its columns are the point. */
function StepGrid({ group }: { group: HomeworkGroup }): JSX.Element {
  const text = words(classText);
  const { rows, missed, legend } = gridOf(group, language.value);
  return (
    <>
      <Scrolling label={text.grid}>
        <table class="step-grid">
          <thead>
            <tr>
              <th scope="col" class="name">
                {text.columns.name}
              </th>
              {GRID_STEPS.map(({ label, step }) => (
                <th scope="col" title={text.steps[step]}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, cells }) => (
              <tr>
                <th scope="row">{name}</th>
                {cells.map((cell) => (
                  <td class={cell.isMissed ? 'missed' : undefined} title={cell.slip}>
                    {cell.text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{text.missed}</th>
              {missed.map((pupils) => (
                <td>{pupils}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </Scrolling>
      {legend.map((line) => (
        <p class="quiet">{line}</p>
      ))}
    </>
  );
}
