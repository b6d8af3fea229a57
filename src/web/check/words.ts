import { translated } from '../../i18n/translated.ts';

export const checkPageText = translated(
  () => ({
    views: { student: 'My solution', class: 'A whole class', own: 'My own assignment' },
    states: { right: 'right', wrong: 'wrong', waiting: 'not checked yet' },
  }),
  () => ({
    views: { student: 'Mijn oplossing', class: 'Een hele klas', own: 'Eigen opdracht' },
    states: { right: 'goed', wrong: 'fout', waiting: 'nog niet nagekeken' },
  }),
);
