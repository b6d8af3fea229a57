import { OWN, show } from '../handed.tsx';
import type { JSX } from 'preact';
import { decodeTraining } from '../../../houses/code.ts';
import { CodeForm } from '../../houses/code-form.tsx';
import { startOf } from '../../houses/progress.tsx';
import { Training } from '../../houses/training.tsx';
import { param } from '../../state/route.ts';
import { attempt } from '../../state/settings.ts';

/** Whoever began on another computer can go on with their code. */
function HandedTraining(): JSX.Element {
  const code = param('code') ?? '';
  return (
    <>
      <Training code={code} />
      {code === OWN.code && <CodeForm code="" />}
    </>
  );
}

// After a reload, the address says how far this training has come.
const code = param('code') ?? '';
const isUnderWay = attempt(() => startOf(decodeTraining(code))).value === OWN.code;

show('houses', HandedTraining, isUnderWay ? { code } : OWN);
