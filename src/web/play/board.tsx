import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { parseWhole } from '../../formats/numbers-in.ts';
import { halvingPath, outcomeOf, withTurn, type Match } from '../../guess/match.ts';
import { computerGuess, type Mode } from '../../guess/modes.ts';
import { CORRECT, includes, middleOf, TOO_HIGH, TOO_LOW, type Range } from '../../guess/rules.ts';
import { matchEnding } from '../../guess/words/match-ending.ts';
import { playText } from '../../guess/words/play.ts';
import { DecisionTree } from '../parts/tree.tsx';
import { explain, language, words } from '../state/language.ts';
import { attempt, newSeed } from '../state/settings.ts';
import { NumberLine } from './number-line.tsx';
import { useSavedGame } from './saved-game.ts';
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
  const { match, secret, needsSecret, enter } = useSavedGame(mode, start, seed);
  const isOver = outcomeOf(match) !== 'unfinished';
  const again = useRef<HTMLButtonElement>(null);
  // The field that had the focus goes when the game ends.
  useEffect(() => {
    if (isOver) again.current?.focus({ preventScroll: true });
  }, [isOver]);

  return (
    <>
      <section class="card board">
        <div class="stack tight" role="status">
          <Status mode={mode} match={match} start={start} />
          {isOver && matchEnding(match, mode, secret, language.value).map((line) => <p>{line}</p>)}
        </div>
        <NumberLine match={match} />
        {!isOver && mode !== 'think' && (
          <NumberForm range={match.range} isSecret={needsSecret} onNumber={enter} />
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
        <button ref={again} onClick={newSeed}>
          {page.newGame}
        </button>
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

function NumberForm({
  range,
  isSecret,
  onNumber,
}: {
  range: Range;
  isSecret: boolean;
  onNumber: (number: number) => void;
}): JSX.Element {
  const [text, page] = [words(playText), words(playPageText)];
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [complaint, setComplaint] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const { value, problem } = attempt(() =>
      parseWhole(text.guess, input.value, { min: range.low, max: range.high }),
    );
    setComplaint(problem ? (isSecret ? text.badSecret(range) : explain(problem)) : '');
    input.focus();
    if (problem) return;
    input.value = '';
    onNumber(value);
  };
  const entry = {
    id,
    ref: field,
    inputMode: 'numeric',
    autocomplete: 'off',
    'aria-invalid': complaint !== '',
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <div class="row bottom">
        <div class="field">
          <label for={id}>{isSecret ? text.secret : text.guess}</label>
          {isSecret ? <input {...entry} type="password" /> : <input {...entry} />}
        </div>
        <button class="primary">{isSecret ? page.hide : page.guess}</button>
      </div>
      {complaint && (
        <p class="problem" role="alert">
          {complaint}
        </p>
      )}
    </form>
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
