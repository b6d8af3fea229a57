import type { SourceFile } from '../source.ts';
import { withoutStrings } from './strings.ts';

const IMPORT =
  /(?:^|[;:])[ \t]*(?:from[ \t]+(\.*)([\p{L}\d_.]*)[ \t]+)?import\b[ \t]*(\([^()]*\)|[^\n;]*)/gmu;

/**
 * For each module that a file imports, where it may lie. Nobody knows from which folder the
 * student ran it, so that is the file's own folder or else one above it.
 */
export function importsOf({ name, text }: Pick<SourceFile, 'name' | 'text'>): string[][] {
  const folder = name.split('/').slice(0, -1);
  const upwards = [folder, ...folder.map((_, up) => folder.slice(0, -up - 1))];
  const code = withoutStrings(text).replaceAll('\\\n', ' ');
  return [...code.matchAll(IMPORT)].flatMap(([, dots = '', from = '', list = '']) => {
    const roots = dots ? upwards.slice(dots.length - 1, dots.length) : upwards;
    // What follows `from x import` may be a module too.
    const modules = list
      .split(',')
      .map((item) => `${from}.${/[\p{L}\d_.]+/u.exec(item)?.[0] ?? ''}`)
      .flatMap(withPackages);
    return [...new Set(modules)].map((module) =>
      roots.flatMap((root) =>
        [`${module}/__init__.py`, `${module}.py`].map((file) => [...root, file].join('/')),
      ),
    );
  });
}

/** `a.b` runs `a` and then `a/b`. */
function withPackages(module: string): string[] {
  const steps = module.split('.', 20).filter(Boolean);
  return steps.map((_, index) => steps.slice(0, index + 1).join('/'));
}
