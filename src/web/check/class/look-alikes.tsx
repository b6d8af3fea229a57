import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { asHandedIn } from '../../../grading/decisions/revisions.ts';
import type { LookAlike } from '../../../grading/look-alikes.ts';
import type { Results } from '../../../grading/results.ts';
import { gradingText } from '../../../grading/words.ts';
import { STYLES } from '../../../i18n/translated.ts';
import { language, words } from '../../state/language.ts';
import { Listing } from './listing.tsx';
import { classText } from './words.ts';

export function LookAlikes({
  results,
  pairs,
}: {
  results: Results;
  pairs: readonly LookAlike[];
}): JSX.Element | null {
  if (pairs.length === 0) return null;
  return (
    <section class="card">
      <h2>{words(gradingText).lookAlikes}</h2>
      <p class="quiet">{words(classText).aboutLookAlikes}</p>
      <div>
        {pairs.map((pair) => (
          <Pair key={pair.students.join()} results={results} pair={pair} />
        ))}
      </div>
    </section>
  );
}

function Pair({
  results,
  pair: { students, share, places },
}: {
  results: Results;
  pair: LookAlike;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {words(gradingText).lookAlike(students, STYLES[language.value].share(share))}
      </summary>
      {isOpen && (
        <div class="columns alike">
          {students.map((student, side) => {
            const graded = results.submissions.find((one) => one.student === student);
            const markings = places[side]?.map((place) => ({ place })) ?? [];
            return (
              <div class="stack tight">
                <h3>{student}</h3>
                {graded && (
                  <Listing
                    program={asHandedIn(graded).program}
                    owner={student}
                    markings={markings}
                  />
                )}
              </div>
            );
          })}
        </div>
      )}
    </details>
  );
}
