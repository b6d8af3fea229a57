import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { casesIn } from '../../../assignments/own/key.ts';
import { briefly } from '../../../assignments/own/mistakes.ts';
import {
  rehearsalReport,
  type CaseReport,
  type Rehearsal,
} from '../../../assignments/own/rehearsal.ts';
import { authoringText } from '../../../assignments/own/words/authoring.ts';
import { tagsOf, teacherText } from '../../../assignments/own/words/teacher.ts';
import { language, words } from '../../state/language.ts';
import { Replay } from '../replay.tsx';

/** What `assignment test` prints. */
export function Outcomes({ rehearsal }: { rehearsal: Rehearsal }): JSX.Element {
  const text = words(teacherText);
  const report = useMemo(
    () => rehearsalReport(rehearsal, language.value),
    [rehearsal, language.value],
  );
  const cases = casesIn(report);
  return (
    <>
      <p role="status">
        <b>
          {text.passes(cases.length, cases.filter(({ method }) => method === 'sampled').length)}
        </b>
      </p>
      {cases.some(({ compare, sample }) => sample && compare === 'facts') && (
        <p class="quiet">{words(authoringText).legend}</p>
      )}
      {report.notes.map((note) => (
        <p class="notice">{note}</p>
      ))}
      {report.parts.map((part) => (
        <section key={part.name} class="card">
          <h2>
            {part.name} <small class="quiet">{text.points(part.points)}</small>
          </h2>
          {part.cases.map((one) => (
            <Case {...one} />
          ))}
        </section>
      ))}
    </>
  );
}

function Case(one: CaseReport): JSX.Element {
  const text = words(teacherText);
  const { code, outcomes, rest, examples, sample, warnings } = one;
  const longest = Math.max(...outcomes.map(({ chance }) => chance));
  return (
    <div class="stack tight case">
      <div class="row">
        <pre>{code || briefly(one)}</pre>
        <small class="quiet">{tagsOf(one, language.value).join(' · ')}</small>
      </div>
      {sample && <Replay setting={words(authoringText).sample} steps={sample} />}
      {outcomes.length === 0 && <p class="quiet">{text.varied}</p>}
      {outcomes.length > 1 || rest ? (
        <table class="chances">
          <tbody>
            {outcomes.map(({ outcome, chance, said }) => (
              <tr>
                <th scope="row">{outcome}</th>
                <td class="expected">
                  <i style={{ width: `${(60 * chance) / longest}%` }} />
                  {said}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        [...outcomes.map(({ outcome }) => outcome), ...examples].map((outcome) => (
          <code>→ {outcome}</code>
        ))
      )}
      {rest && <small class="quiet">{rest}</small>}
      {warnings.map(({ message }) => (
        <p class="notice">
          <b>{text.warning}.</b> {message}
        </p>
      ))}
    </div>
  );
}
