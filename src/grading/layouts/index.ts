import { blackboard } from './blackboard.ts';
import { brightspace } from './brightspace.ts';
import { canvas } from './canvas.ts';
import { dodona } from './dodona.ts';
import { files } from './files.ts';
import { folders } from './folders.ts';
import { gradescope } from './gradescope.ts';
import type { Layout } from './layout.ts';
import { moodle } from './moodle.ts';
import { teams } from './teams.ts';

export const LAYOUTS: readonly Layout[] = [
  files,
  folders,
  dodona,
  moodle,
  canvas,
  brightspace,
  blackboard,
  teams,
  gradescope,
];

export const LAYOUT_NAMES: readonly string[] = LAYOUTS.map(({ name }) => name);
