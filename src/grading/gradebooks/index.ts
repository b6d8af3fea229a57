import { canvas } from './canvas.ts';
import { moodle } from './moodle.ts';
import type { Platform } from './platform.ts';

export const PLATFORMS: readonly Platform[] = [moodle, canvas];

export function platformOf(layout: string): Platform | undefined {
  return PLATFORMS.find((platform) => platform.layout === layout);
}
