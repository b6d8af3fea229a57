import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { hasOwnMark } from '../../../grading/decisions/own-marks.ts';
import { faultTitles, groupClass } from '../../../grading/reports/overview.ts';
import { gradingText } from '../../../grading/words.ts';
import { STYLES } from '../../../i18n/translated.ts';
import { Select, TextField } from '../../parts/controls.tsx';
import { Scrolling } from '../../parts/table.tsx';
import { language, words } from '../../state/language.ts';
import { Sign } from '../feedback.tsx';
import type { ClassProps, Desk } from './desk.ts';
import { mendingOf } from './mending.tsx';
import { flagsOf, revisionSaid, whyNotJudged } from './remarks.ts';
import { filter, hrefOfStudent, lastShown, rowsOf, search, shownOf, sorting } from './rows.ts';
import type { Column, StudentRow } from './rows.ts';
import { classText } from './words.ts';

export function ClassTable({ desk, results }: ClassProps): JSX.Element {
  const text = words(classText);
  const rows = useMemo(() => rowsOf(results), [results]);
  const groups = new Map([
    [
      text.needsLook,
      rows.filter(({ concerns }) => concerns.length > 0).map(({ graded }) => graded),
    ],
    ...groupClass(results, language.value),
  ]);
  const shown = shownOf(rows, groups.get(filter.value));
  lastShown.keys = shown.map(({ graded }) => graded.key);
  const table = useSamePlace(desk);

  return (
    <section class="card">
      <div class="fields filters">
        <TextField
          label={text.search}
          text={search.value}
          onText={(typed) => (search.value = typed)}
        />
        <Select
          label={text.show}
          value={groups.has(filter.value) ? filter.value : ''}
          options={[
            ['', `${text.everyone} (${rows.length})`],
            ...Array.from(
              groups,
              ([heading, some]) => [heading, `${heading} (${some.length})`] as const,
            ),
          ]}
          onChoose={(heading) => (filter.value = heading)}
        />
      </div>
      <Scrolling label={text.table}>
        <table class="class-table" ref={table}>
          <thead>
            <tr>
              <Heading column="student" label={text.columns.student} />
              <Heading column="mark" label={text.columns.mark(rows[0]?.mark.maxScore ?? 0)} />
              {results.parts.map(({ label }, index) => (
                <Heading key={index} column={index} label={label} />
              ))}
              <Heading column="concern" label={text.columns.concern} />
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <Row key={row.graded.key} desk={desk} {...row} />
            ))}
          </tbody>
        </table>
      </Scrolling>
      {shown.length === 0 && <p class="quiet">{text.nobody}</p>}
    </section>
  );
}

/** Where the table stood on the screen when a student was opened. */
let left: { desk: Desk; top: number } | undefined;

/** Coming back from a student, the table stands where it stood, whatever has come or gone above it. */
function useSamePlace(desk: Desk): RefObject<HTMLTableElement | null> {
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    const element = table.current as HTMLTableElement;
    const top = (): number => element.getBoundingClientRect().top;
    const wanted = left?.desk === desk ? left.top : undefined;
    // By the next frame, the browser has made its own guess after Back.
    if (wanted !== undefined) requestAnimationFrame(() => scrollBy(0, top() - wanted));
    left = undefined;
    const remember = (): void => void (left = { desk, top: top() });
    element.tBodies[0]?.addEventListener('click', remember, { capture: true });
  }, []);
  return table;
}

function Heading({ column, label }: { column: Column; label: string }): JSX.Element {
  const isSorted = sorting.value.column === column;
  const isReversed = isSorted && sorting.value.isReversed;
  return (
    <th
      scope="col"
      class={typeof column === 'number' ? 'part' : column}
      aria-sort={isSorted ? (isReversed ? 'descending' : 'ascending') : undefined}
    >
      <button onClick={() => (sorting.value = { column, isReversed: isSorted && !isReversed })}>
        {/* A long name may break after an underscore. */}
        <span>{label.split(/(?<=_)|(?<=\p{Ll})(?=\p{Lu})/u).map((word) => [word, <wbr />])}</span>
      </button>
    </th>
  );
}

function Row({ desk, graded, mark, concerns }: StudentRow & { desk: Desk }): JSX.Element {
  const [text, grading] = [words(classText), words(gradingText)];
  const { student, adjustment, revision, verdict } = graded;
  const href = hrefOfStudent(graded.key);
  const remarks = [
    ...(verdict.kind === 'not-judged' ? [whyNotJudged(graded, verdict.problem)] : []),
    ...(verdict.kind === 'nothing-handed-in' ? [grading.missing] : []),
    ...faultTitles(graded, language.value),
    ...(mark.deduction > 0 ? [grading.deduction(mark.deduction)] : []),
    ...(revision ? [revisionSaid(graded, revision)] : []),
    ...(adjustment ? [hasOwnMark(graded) ? text.ownMark : text.ownComment] : []),
    ...(mendingOf(desk, graded) ? [text.unfinishedMending] : []),
    ...flagsOf(graded),
  ];
  return (
    <tr onClick={({ target }) => target instanceof HTMLAnchorElement || location.assign(href)}>
      <th scope="row">
        <a href={href}>{student}</a>
      </th>
      <td class="mark">{mark.score === null ? '–' : STYLES[language.value].number(mark.score)}</td>
      {mark.parts.map(({ earned, points, isOwn, isFailed }) => (
        <td class="part">
          {earned !== null && (isOwn || (earned > 0 && earned < points))
            ? STYLES[language.value].number(earned)
            : verdict.kind === 'judged' && <Sign state={isFailed ? 'wrong' : 'right'} />}
        </td>
      ))}
      <td class="concern">
        {concerns.map((concern) => (
          <b>{grading.concerns[concern]}</b>
        ))}
        <span class="quiet">{remarks.join(' · ')}</span>
      </td>
    </tr>
  );
}
