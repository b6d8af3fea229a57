import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { describeProblem, type Problem } from '../../errors/error.ts';
import type { Job } from '../state/job.ts';
import { explain, words } from '../state/language.ts';
import { setParams, wayBackToView } from '../state/route.ts';
import type { Setting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import { InView } from './in-view.tsx';

interface AlertProps {
  readonly id?: string;
  /** As for `InView`: when it changes, the error is shown again. */
  readonly of?: unknown;
}

/** An error, shown where the user is looking. */
export function Alert({
  id,
  of,
  children,
}: AlertProps & { children: ComponentChildren }): JSX.Element {
  return (
    <InView of={of}>
      <p class="problem" role="alert" id={id}>
        {children}
      </p>
    </InView>
  );
}

/** A problem is new when it says something else. Give `of` where the same one can come twice. */
export function Complaint({
  problem,
  id,
  of,
}: AlertProps & { problem: Problem | null | undefined }): JSX.Element | null {
  return problem ? (
    <Alert id={id} of={of ?? describeProblem(problem, 'en')}>
      {explain(problem)}
    </Alert>
  ) : null;
}

interface TextFieldProps {
  readonly label: string;
  readonly text: string;
  readonly onText: (text: string) => void;
  readonly problem?: Problem | undefined;
  /** More than one makes it a text area. */
  readonly rows?: number;
  readonly placeholder?: string;
}

export function TextField({
  label,
  text,
  onText,
  problem,
  rows,
  placeholder,
}: TextFieldProps): JSX.Element {
  const id = useId();
  const common = {
    id,
    value: text,
    placeholder,
    autocomplete: 'off',
    spellcheck: false,
    'aria-invalid': problem !== undefined,
    'aria-describedby': problem && `${id}-problem`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onText(currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea {...common} rows={rows} /> : <input {...common} />}
      <Complaint problem={problem} id={`${id}-problem`} />
    </div>
  );
}

export function Field({
  setting,
  ...look
}: { setting: Setting<unknown> } & Pick<TextFieldProps, 'rows' | 'placeholder'>): JSX.Element {
  return (
    <TextField {...setting} {...look} onText={(text) => setParams({ [setting.name]: text })} />
  );
}

export function Select({
  label,
  value,
  options,
  onChoose,
}: {
  label: string;
  value: string;
  options: readonly (readonly [value: string, label: string])[];
  onChoose: (value: string) => void;
}): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Choices<Choice extends string>({
  setting,
  labels,
}: {
  setting: Setting<Choice>;
  labels: Readonly<Record<Choice, string>>;
}): JSX.Element {
  return (
    <fieldset class="stack tight">
      <legend>{setting.label}</legend>
      <div class="choices">
        {Object.entries<string>(labels).map(([choice, label]) => (
          <label key={choice}>
            <input
              type="radio"
              name={setting.name}
              checked={choice === setting.value}
              onChange={() => setParams({ [setting.name]: choice })}
            />
            {label}
          </label>
        ))}
      </div>
      <Complaint problem={setting.problem} />
    </fieldset>
  );
}

/** The views of one page, the default first. Each has settings of its own, which its tab brings back. */
export function Tabs<View extends string>({
  view,
  labels,
}: {
  view: Setting<View>;
  labels: Readonly<Record<View, string>>;
}): JSX.Element {
  const [first = ''] = Object.keys(labels);
  return (
    <>
      <nav class="tabs" aria-label={view.label}>
        {Object.entries<string>(labels).map(([name, label]) => (
          <a
            key={name}
            href={wayBackToView(name, first)}
            aria-current={name === view.value ? 'page' : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <Complaint problem={view.problem} />
    </>
  );
}

/** Settings that most users leave alone. They unfold when one of them is wrong. */
export function MoreSettings({ settings }: { settings: readonly Setting<unknown>[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      open={isOpen || settings.some(({ problem }) => problem)}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{words(shellText).settings}</summary>
      <div class="fields">
        {settings.map((setting) => (
          <Field key={setting.name} setting={setting} />
        ))}
      </div>
    </details>
  );
}

export function JobStatus<Result>({
  job,
  busy,
  onRetry,
}: {
  job: Pick<Job<Result>, 'state' | 'stop'>;
  busy?: string;
  onRetry?: () => void;
}): JSX.Element | null {
  const { state } = job;
  const text = words(shellText);
  if (state.phase === 'failed') return <Complaint problem={state.problem} of={state.problem} />;
  if (state.phase !== 'running' && state.phase !== 'stopped') return null;
  const action =
    state.phase === 'running'
      ? { label: text.stop, run: job.stop }
      : { label: text.again, run: onRetry };
  return (
    <InView of={state.phase}>
      <div class="row">
        <span role="status">{state.phase === 'running' ? (busy ?? text.busy) : text.stopped}</span>
        {state.phase === 'running' && (
          <progress aria-label={text.busy} {...(state.share > 0 && { value: state.share })} />
        )}
        {state.phase === 'running' && state.label && <span>{state.label}</span>}
        {action.run && <button onClick={action.run}>{action.label}</button>}
      </div>
    </InView>
  );
}

export function CopyButton({
  text,
  children,
}: {
  text: string;
  children: ComponentChildren;
}): JSX.Element | null {
  const [copied, setCopied] = useState<string>();
  // A page that is served without HTTPS has no clipboard. The text beside the button can be selected.
  if (!isSecureContext) return null;
  return (
    <button
      aria-live="polite"
      onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(text))}
    >
      {copied === text ? words(shellText).copied : children}
    </button>
  );
}
