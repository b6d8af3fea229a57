import type { ZodMiniType } from 'zod/mini';

/** Undefined where `text` is no JSON, or not of this shape. */
export function parseJson<Value>(text: string, shape: ZodMiniType<Value>): Value | undefined {
  try {
    return shape.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
