import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { encode } from 'uqr';
import type { Handed } from '../../formats/one-file.ts';
import { isOneFile } from '../one-file/files.ts';
import { words } from '../state/language.ts';
import { shellText } from '../words.ts';
import { CopyButton } from './controls.tsx';
import { HandOutFile } from './hand-out-file.tsx';

/** The host names by which every computer means itself, as `URL` writes them. */
const THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** What the largest QR code holds. */
const MOST_QR_BYTES = 2953;
/** The white margin that scanners need, in squares. */
const QUIET_ZONE = 4;

/**
 * A link to give to others, to copy or to scan, and the same as a file. `children` stand beside
 * the button that copies.
 */
export function HandOutLink({
  label,
  href,
  file,
  children,
}: {
  label: string;
  /** As `hrefOf` gives it. */
  href: string;
  file: Handed;
  children?: ComponentChildren;
}): JSX.Element {
  const text = words(shellText).handOut;
  const id = useId();
  if (isOneFile)
    return (
      <div class="stack">
        <p class="notice">{text.noLink}</p>
        <HandOutFile handed={file} />
        <div class="row">{children}</div>
      </div>
    );
  const { href: link, hostname } = new URL(href, location.href);
  return (
    <div class="stack">
      <div class="field">
        <label for={id}>{label}</label>
        <input id={id} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </div>
      {THIS_COMPUTER.test(hostname) && (
        <p class="problem">
          {text.onlyHere} <code>raadlab serve --share</code> {text.openShared}
        </p>
      )}
      <div class="row">
        {children}
        <CopyButton text={link}>{text.copy}</CopyButton>
      </div>
      <HandOutFile handed={file} />
      {link.length <= MOST_QR_BYTES ? (
        <QrCode label={text.qr} content={link} />
      ) : (
        <p class="quiet">{text.tooLong}</p>
      )}
    </div>
  );
}

function QrCode({ label, content }: { label: string; content: string }): JSX.Element {
  const { data, size } = encode(content, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join('')} />
    </svg>
  );
}
