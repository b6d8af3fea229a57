import type { Fault, Note } from '../../../grading/verdict.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import { isSamePlace, type Place } from '../../../runtimes/source.ts';
import { reachOf } from '../comparing/plan.ts';
import { strayCrashIn } from '../judging/diagnosis.ts';
import { inWork, type Opened } from '../judging/runner.ts';
import type { Trial } from '../judging/trial.ts';
import { briefly } from '../mistakes.ts';
import { ownText, type OwnText } from './text.ts';

interface Judged {
  readonly opened: Opened;
  readonly trials: readonly (Trial & { readonly part: string })[];
  readonly faults: readonly Fault[];
  readonly hidden: number;
}

type Say = (text: OwnText['notes']) => string;

const MOST_OF_A_KIND = 3;

function note(code: string, part: string | null, place: Place | null, say: Say): Note {
  return {
    code,
    part,
    place,
    message: inEachLanguage((language) => say(ownText[language].notes)),
  };
}

export function notesOf({ opened, trials, faults, hidden }: Judged): Note[] {
  const isNews = ({ place }: Note): boolean => !faults.some((one) => isSamePlace(one.place, place));
  const passedOver = opened.passedOver.map((one) => ({
    code: 'top-level-error',
    part: null,
    ...one,
  }));
  const unseeded = trials.filter(({ answer }) => !answer.honoursSeeds);
  const seeds = unseeded.flatMap((trial) => [...opened.seeds, ...trial.seeds]).slice(0, 1);
  return [
    ...(trials.length > 0 ? passedOver.filter(isNews).slice(0, MOST_OF_A_KIND) : []),
    ...tryOutsIn(trials).slice(0, MOST_OF_A_KIND),
    ...seeds.map((place) => note('seed-ignored', null, inWork(place), (text) => text.seed)),
    ...trials.filter(({ failure }) => !failure).flatMap(doubtsOn),
    ...(hidden > 0 ? [note('hidden-cases', null, null, (text) => text.hidden(hidden))] : []),
  ];
}

function tryOutsIn(trials: Judged['trials']): Note[] {
  return trials
    .flatMap(({ answer, failure }) => (failure ? [] : (answer.without ?? [])))
    .filter((place, at, all) => all.findIndex((one) => isSamePlace(one, place)) === at)
    .map((place) => note('try-out', null, place, (text) => text.tryOut));
}

/** A case that passed, but not beyond doubt. */
function doubtsOn(trial: Judged['trials'][number]): Note[] {
  const { part, answer, runs, isCutShort } = trial;
  const stray = strayCrashIn(trial);
  const code = briefly(answer);
  return [
    ...(stray
      ? [
          note('rare-crash', part, inWork(stray.crash.place), (text) =>
            text.rareCrash(code, stray.crash.type, stray.weight, runs),
          ),
        ]
      : []),
    ...(isCutShort
      ? [note('few-runs', part, null, (text) => text.fewRuns(code, runs, 100 * reachOf(runs)))]
      : []),
  ].map((one) => (answer.isHidden ? { ...one, isHidden: true } : one));
}
