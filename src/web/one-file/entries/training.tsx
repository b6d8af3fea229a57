import { OWN, show } from '../handed.tsx';
import { decodeTraining } from '../../../houses/code.ts';
import { startOf } from '../../houses/progress.tsx';
import { Training } from '../../houses/training.tsx';
import { param } from '../../state/route.ts';
import { attempt } from '../../state/settings.ts';

// After a reload, the address says how far this training has come.
const code = param('code') ?? '';
const isUnderWay = attempt(() => startOf(decodeTraining(code))).value === OWN.code;

show('houses', () => <Training code={param('code') ?? ''} />, isUnderWay ? { code } : OWN);
