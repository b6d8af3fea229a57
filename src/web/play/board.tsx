import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { halvingPath, outcomeOf, withTurn, type Match } from '../../guess/match.ts';
import { computerGuess, type Mode } from '../../guess/modes.ts';
import { CORRECT, includes, middleOf, TOO_HIGH, TOO_LOW, type Range } from '../../guess/rules.ts';
import { matchEnding } from '../../guess/words/match-ending.ts';
import { playText } from '../../guess/words/play.ts';
import { freshSeed } from '../../random/random.ts';
import { InView } from '../parts/in-view.tsx';
import { useLeftWork } from '../parts/left-work.tsx';
import { DecisionTree } from '../parts/tree.tsx';
import { EarlierWork } from '../parts/undo.tsx';
import { language, words } from '../state/language.ts';
import { NumberForm } from './number-form.tsx';
import { NumberLine } from './number-line.tsx';
import { gameKey, useSavedGame } from './saved-game.ts';
import { playPageText } from './words.ts';

/** More would make the tree a thicket. */
const MOST_TURNS_DRAWN = 40;

export function Board({
  mode,
  start,
  seed,
}: {
  mode: Mode;
  start: Match;
  seed: bigint;
}): JSX.Element {
  const [text, page] = [words(playText), words(playPageText)];
  const { match, secret, needsSecret, enter, undo, shelf } = useSavedGame(mode, start, seed);
  const isOver = outcomeOf(match) !== 'unfinished';
  const status = useRef<HTMLDivElement>(null);
  const hasTurns = match.turns.length > 0;
  const { leave, wayBack } = useLeftWork('play.left', hasTurns && !isOver);
  // The control that had the focus may have gone. On a button, one more Enter would wipe the result.
  const shownTurns = useRef(match.turns.length);
  useLayoutEffect(() => {
    if (shownTurns.current !== match.turns.length && document.activeElement === document.body)
      status.current?.focus({ preventScroll: true });
    shownTurns.current = match.turns.length;
  }, [match.turns.length]);

  return (
    <>
      <section class="card board">
        <InView of={match.turns.length}>
          <div class="stack tight" role="status" ref={status} tabIndex={-1}>
            <Status mode={mode} match={match} start={start} />
            {isOver &&
              matchEnding(match, mode, secret, language.value).map((line) => <p>{line}</p>)}
          </div>
        </InView>
        <NumberLine match={match} />
        {!isOver && mode !== 'think' && (
          <NumberForm
            key={gameKey(mode, start, seed)}
            range={match.range}
            isSecret={needsSecret}
            onNumber={enter}
          />
        )}
        {!isOver && mode === 'think' && (
          <div class="row">
            {([TOO_HIGH, CORRECT, TOO_LOW] as const).map((answer) => (
              <button key={answer} class="primary" onClick={() => enter(answer)}>
                {text.answers[answer]}
              </button>
            ))}
          </div>
        )}
        <ol class="chips row" aria-label={page.turns}>
          {match.turns.map(({ guess, answer }) => (
            <li>{page.answered(guess, text.answers[answer])}</li>
          ))}
        </ol>
        <div class="row">
          {hasTurns && mode === 'think' && <button onClick={undo}>{page.undo}</button>}
          {hasTurns && mode === 'solo' && (
            <button onClick={() => shelf.replace('')}>{page.restart}</button>
          )}
          <button onClick={() => leave({ seed: String(freshSeed()) })}>{page.newGame}</button>
        </div>
        {wayBack}
        <EarlierWork
          shelf={shelf}
          said={page.setAside}
          describe={(guesses) => page.turnCount(guesses.split(',').length)}
        />
      </section>
      {isOver && (
        <PathOnTree
          match={match}
          secret={outcomeOf(match) === 'found' ? match.possible.low : secret}
        />
      )}
    </>
  );
}

function Status({ mode, match, start }: { mode: Mode; match: Match; start: Match }): JSX.Element {
  const [text, page] = [words(playText), words(playPageText)];
  const last = match.turns.at(-1);
  const { possible } = match.turns
    .slice(0, -1)
    .reduce((before, turn) => withTurn(before, turn.guess, turn.answer), start);
  const isAsking = mode === 'think' && outcomeOf(match) === 'unfinished';
  return (
    <>
      {!last && (
        <p>
          {text.intro[mode](match.range)}{' '}
          {match.maxTurns !== null && text.turnLimit(match.maxTurns)}
        </p>
      )}
      {isAsking && (
        <p class="verdict">{text.myGuess(match.turns.length + 1, computerGuess(match))}</p>
      )}
      {!isAsking && last && (
        <p class="verdict">{page.answered(last.guess, text.answers[last.answer])}</p>
      )}
      {last && !includes(possible, last.guess) && <p>{text.ruledOut(last.guess, possible)}</p>}
    </>
  );
}

function PathOnTree({ match, secret }: { match: Match; secret: number | null }): JSX.Element {
  const page = words(playPageText);
  const route = match.turns.slice(0, MOST_TURNS_DRAWN).map(({ guess }) => guess);
  const strong = secret === null ? [] : halvingPath(match.range, secret);
  const isOpen = (possible: Range): boolean =>
    [...route, ...strong].some((guess) => includes(possible, guess));
  return (
    <section class="card">
      <h2>{page.tree}</h2>
      <p class="row quiet">
        <span class="key">{page.halvingPath}</span>
        <span class="key warm">{page.yourPath}</span>
      </p>
      <DecisionTree
        label={page.tree}
        range={match.range}
        guessIn={middleOf}
        isOpen={isOpen}
        strong={strong}
        route={route}
      />
    </section>
  );
}
