import type { JSX } from 'preact';
import { useKept } from '../state/kept.ts';
import { words } from '../state/language.ts';
import { route, setParams, type Params } from '../state/route.ts';
import { shellText } from '../words.ts';
import { Undo } from './undo.tsx';

/**
 * Work is stored under its settings, and nobody remembers a random seed. So `leave` changes the
 * settings, and `wayBack` offers to restore those of the last work that was left unfinished.
 */
export function useLeftWork(
  keptAs: string,
  isUnderWay: boolean,
): { leave: (changes: Params) => void; wayBack: JSX.Element | undefined } {
  const [left, setLeft] = useKept<Params | undefined>(keptAs, undefined);
  const here = Object.fromEntries([...route.value.params].filter(([name]) => name !== 'lang'));
  const leave = (changes: Params): void => {
    if (isUnderWay) setLeft(here);
    setParams(changes);
  };
  const goBack = (settings: Params): void => {
    setLeft(isUnderWay ? here : undefined);
    setParams({
      ...Object.fromEntries(Object.keys(here).map((name) => [name, null])),
      ...settings,
    });
  };
  const isLeft = left && JSON.stringify(left) !== JSON.stringify(here);
  return {
    leave,
    wayBack: isLeft ? (
      <Undo said={words(shellText).undo.left} of={left} onUndo={() => goBack(left)} />
    ) : undefined,
  };
}
