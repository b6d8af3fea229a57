import { translated } from '../../i18n/translated.ts';

export const runtimes = translated(
  () => ({
    'no-python': (v: { reason: string }) => `Python could not be started (${v.reason}).`,
  }),
  () => ({
    'no-python': (v) => `Python kon niet starten (${v.reason}).`,
  }),
);
