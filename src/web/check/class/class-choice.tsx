import type { JSX } from 'preact';
import { Select, TextField } from '../../parts/controls.tsx';
import { words } from '../../state/language.ts';
import { setParams } from '../../state/route.ts';
import { classes, EMPTY, MADE_UP, rename, show } from './classes.ts';
import { deskAt, type Desk } from './desk.ts';
import { classText } from './words.ts';

const typedName = ({ key }: Pick<Desk, 'key'>): string =>
  classes.value.find((one) => one.key === key)?.name ?? '';

export function nameOf(desk: Pick<Desk, 'key'>): string {
  const text = words(classText).classes;
  return desk.key === MADE_UP ? text.madeUp : typedName(desk).trim() || text.nameless;
}

/** Which class is open, and what it is called. */
export function ClassChoice({ desk }: { desk: Desk }): JSX.Element | null {
  const text = words(classText).classes;
  if (classes.value.length === 0) return null;
  const open = (key: string): void => {
    // How one class is read says nothing of the next.
    setParams({ layout: null, exercise: null });
    show(deskAt(key));
  };
  return (
    <>
      <div class="fields filters">
        <Select
          label={text.choose}
          value={desk.key}
          options={[
            ...classes.value.map((one) => [one.key, nameOf(one)] as const),
            [EMPTY, text.add],
          ]}
          onChoose={open}
        />
        {desk.key !== EMPTY && desk.key !== MADE_UP && (
          <TextField
            label={text.name}
            text={typedName(desk)}
            onText={(name) => rename(desk, name)}
          />
        )}
      </div>
      {desk.key === MADE_UP && <p class="notice">{text.aboutMadeUp}</p>}
    </>
  );
}
