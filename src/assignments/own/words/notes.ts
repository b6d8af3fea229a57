import type { Fault, Note } from '../../../grading/verdict.ts';
import type { Language } from '../../../i18n/language.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import { isSamePlace, type Place } from '../../../runtimes/source.ts';
import { tell } from '../../telling.ts';
import { PYTHON_WORDS } from '../../python/words.ts';
import { reachOf } from '../comparing/plan.ts';
import { inWork, strayCrashIn } from '../judging/diagnosis.ts';
import type { Trial } from '../judging/trial.ts';
import { briefly } from '../mistakes.ts';
import type { Opened } from '../requests.ts';
import { ownText, type OwnText } from './text.ts';

interface Judged {
  readonly opened: Opened;
  readonly trials: readonly (Trial & { readonly part: string })[];
  readonly faults: readonly Fault[];
  readonly hidden: number;
}

type Say = (text: OwnText['notes'], language: Language) => string;

const MOST_OF_A_KIND = 3;

function note(code: string, part: string | null, place: Place | null, say: Say): Note {
  return {
    code,
    part,
    place,
    message: inEachLanguage((language) => say(ownText[language].notes, language)),
  };
}

export function notesOf({ opened, trials, faults, hidden }: Judged): Note[] {
  const isNews = ({ place }: Note): boolean => !faults.some((one) => isSamePlace(one.place, place));
  const unseeded = trials.filter(({ answer }) => !answer.honoursSeeds);
  const seeds = unseeded.flatMap((trial) => [...opened.seeds, ...trial.seeds]).slice(0, 1);
  return [
    ...(trials.length > 0 ? passedOver(opened).filter(isNews).slice(0, MOST_OF_A_KIND) : []),
    ...seeds.map((place) => note('seed-ignored', null, inWork(place), (text) => text.seed)),
    ...trials.filter(({ failure }) => !failure).flatMap(doubtsOn),
    ...(hidden > 0 ? [note('hidden-cases', null, null, (text) => text.hidden(hidden))] : []),
  ];
}

/** The top-level statements that did not run to their end. */
export function passedOver({ mishaps, lacking, unreadable }: Opened): Note[] {
  const at = (place: Place | null, say: Say): Note => note('top-level-error', null, place, say);
  return [
    ...mishaps.map(({ trouble }) =>
      at(trouble.place, (text, language) => {
        if (trouble.kind !== 'crash') return trouble.kind === 'skipped' ? text.asks : text.long;
        if (trouble.crash.type === 'SystemExit') return text.exits;
        return text.crashes(tell(PYTHON_WORDS[language], trouble).message);
      }),
    ),
    ...lacking.map(({ library, place }) => at(place, (text) => text.lacks(library))),
    ...unreadable.map(({ place }) => at(place, (text) => text.unreadable)),
  ];
}

/** A case that passed, but not beyond doubt. */
function doubtsOn(trial: Judged['trials'][number]): Note[] {
  const { part, answer, runs, isCutShort } = trial;
  const stray = strayCrashIn(trial);
  const code = briefly(answer);
  return [
    ...(stray
      ? [
          note('rare-crash', part, inWork(stray.place), (text) =>
            text.rareCrash(code, stray.crash.type, stray.row.actual, runs),
          ),
        ]
      : []),
    ...(isCutShort
      ? [note('few-runs', part, null, (text) => text.fewRuns(code, runs, 100 * reachOf(runs)))]
      : []),
  ];
}
