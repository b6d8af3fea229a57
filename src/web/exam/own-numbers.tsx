import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import type { TaskSettings } from './settings.ts';
import { examPageText } from './words.ts';

export function OwnNumbers({ settings }: Pick<TaskSettings, 'settings'>): JSX.Element {
  const text = words(examPageText);
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      open={isOpen || settings.some((setting) => setting.text)}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{text.ownNumbers}</summary>
      <div class="stack tight">
        <p class="quiet">{text.ownNumbersHelp}</p>
        <div class="fields">
          {settings.map((setting) => (
            <Field key={setting.name} setting={setting} />
          ))}
        </div>
      </div>
    </details>
  );
}
