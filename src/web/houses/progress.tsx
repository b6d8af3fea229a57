import type { JSX } from 'preact';
import { decodeTraining, encodeTraining } from '../../houses/code.ts';
import { isFinished, startTraining, type Training } from '../../houses/training.ts';
import { isHandedOut } from '../one-file/files.ts';
import { EarlierWork } from '../parts/undo.tsx';
import { words } from '../state/language.ts';
import { hrefOf, setParams } from '../state/route.ts';
import { attempt } from '../state/settings.ts';
import { setAside, shelfOf, type Shelf } from '../state/shelf.ts';
import { recall, useStored } from '../state/storage.ts';
import { housesPageText } from './words.ts';

interface Progress {
  /** The code that was handed out. */
  readonly start: string;
  /** The latest code of every other go at this training in this browser, the latest first. */
  readonly others: readonly string[];
  readonly advance: (next: Training) => void;
  /** Sets every go aside. */
  readonly startAfresh: () => void;
  readonly shelf: Shelf;
}

/** The code that was handed out. */
export const startOf = ({ settings }: Training): string => encodeTraining(startTraining(settings));

/** Two tabs or two trainees may each be somewhere in one training, so every go is kept. */
export function useProgress(training: Training): Progress {
  const start = startOf(training);
  const key = `trainings.${start}`;
  // The first release kept a single code, under `training`.
  const [stored, store] = useStored(key, recall(`training.${start}`) ?? '');
  const codes = stored.split(',').filter(Boolean);
  // Another go may have made the same choices so far, so only one code is this go's.
  const own = codes.indexOf(encodeTraining(training));
  const others = codes.filter((_, index) => index !== own);
  const goOnAt = (code: string): void => {
    store([code, ...others].join());
    setParams({ code });
  };
  const present = training.offers.length > 0 ? [encodeTraining(training)] : [];
  const shelf = shelfOf(key, { read: () => present[0], write: goOnAt });
  return {
    start,
    others,
    advance: (next) => goOnAt(encodeTraining(next)),
    startAfresh() {
      const [latest, ...older] = [...present, ...others];
      for (const code of older.toReversed()) setAside(key, code);
      shelfOf(key, { read: () => latest, write: store }).replace('');
    },
    shelf,
  };
}

/** Someone who opens the trainer's link a second time can pick up their own training. */
export function Begun({ training }: { training: Training }): JSX.Element | null {
  const text = words(housesPageText);
  const { others, startAfresh } = useProgress(training);
  const goes = [...new Set(others)].flatMap(
    (code) => attempt(() => decodeTraining(code)).value ?? [],
  );
  if (goes.length === 0) return null;
  return (
    <div class="notice stack tight">
      <p>{text.begun}</p>
      <div class="row">
        {goes.map((go) => (
          <a class="button" href={hrefOf('houses', { code: encodeTraining(go) })}>
            {isFinished(go) ? text.seeReview : text.goOn(go.offers.length + 1)}
          </a>
        ))}
        <button onClick={startAfresh}>{text.afresh}</button>
      </div>
    </div>
  );
}

/** The goes that were set aside, each with its code, which may still have to be handed in. */
export function EarlierGoes({ training }: { training: Training }): JSX.Element {
  const text = words(housesPageText);
  const { shelf } = useProgress(training);
  const describe = (code: string): JSX.Element => {
    const { value: go } = attempt(() => decodeTraining(code));
    return (
      <>
        <code>{code}</code>{' '}
        {go && (isFinished(go) ? text.finished : text.atOffer(go.offers.length + 1))}
      </>
    );
  };
  return <EarlierWork shelf={shelf} said={text.setAside} describe={describe} />;
}

/** The menu leads back to the training, so these are the ways out of it. */
export function WaysOut({ training }: { training: Training }): JSX.Element {
  const text = words(housesPageText);
  const { start, startAfresh } = useProgress(training);
  const { seed, difficulty, bonus, overdraft, goal } = training.settings;
  const setUp = {
    difficulty: String(difficulty),
    bonus: bonus ? 'yes' : 'no',
    overdraft: overdraft ? 'yes' : 'no',
    goal,
    seed: String(seed),
  };
  return (
    <div class="row">
      {training.offers.length > 0 && (
        <a class="button" href={hrefOf('houses', { code: start })} onClick={startAfresh}>
          {text.afresh}
        </a>
      )}
      {!isHandedOut && <a href={hrefOf('houses', setUp)}>{text.toSetUp}</a>}
    </div>
  );
}
