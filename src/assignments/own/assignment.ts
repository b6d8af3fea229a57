import type { Assignment, Task } from '../../grading/assignment.ts';
import type { Translated } from '../../i18n/translated.ts';
import { PYTHON_FILES } from '../../runtimes/python/files.ts';
import { run } from '../python/run.ts';
import type { PartWith } from './folder/definition.ts';
import type { Folder } from './folder/folder.ts';
import { judge } from './judging/judge.ts';
import { Runner } from './judging/runner.ts';
import { casesIn, type Key } from './key.ts';
import { keyOf } from './model.ts';

/** The folder in `src` with the Python that runs the cases. */
export const DRIVER = 'assignments/own/languages/python/driver';

/** What a folder and a handout have in common. */
export interface Own {
  readonly title: string;
  readonly task: Translated<Task>;
  readonly parts: readonly PartWith<unknown>[];
  /** The functions and classes that students write. */
  readonly names: readonly string[];
  readonly key: (runner: Runner) => Promise<Key>;
}

/** Marks never depend on `seed`, but for a chance of one in a billion; it is there to show that. */
export function ownAssignment({ title, task, parts, names, key }: Own, seed = ''): Assignment {
  const words =
    [title, task.en.title, task.nl.title]
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return {
    name: title,
    task,
    parts: parts.map(({ name, points }) => ({ name, label: name, points })),
    traits: { language: PYTHON_FILES, names, words },
    runtime: 'Python',
    openJudge(runtimes) {
      const python = runtimes.python(DRIVER);
      return {
        async version() {
          const version = await python.version();
          // A mistake in the folder comes out here, before any work is judged.
          await key(new Runner(python, 0));
          return version;
        },
        async judge(program, patienceMs, onPart) {
          const runner = new Runner(python, patienceMs);
          return judge(program, { key: await key(runner), runner, seed, onPart });
        },
        run: (...work) => run(python, ...work),
        close: () => python.close(),
      };
    },
  };
}

/** The model is run once, by the first judge that needs it. */
export function ownOf(folder: Folder): Own {
  let key: Promise<Key> | undefined;
  const forget = (error: unknown): never => {
    key = undefined;
    throw error;
  };
  return {
    ...folder,
    names: namesIn(folder),
    key: (runner) => (key ??= keyOf(folder, runner).catch(forget)),
  };
}

/** Of what the model defines at its top level, that which the cases name, in their order. */
function namesIn(folder: Folder): string[] {
  const topLevel = folder.solution.text.replace(/^[ \t]+(?=def|class)/gm, '# ');
  const defined = PYTHON_FILES.definitionsIn(topLevel);
  const named = casesIn(folder).flatMap(({ code }) => code.match(/[\p{L}\d_]+/gu) ?? []);
  return [...new Set(named)].filter((name) => defined.includes(name));
}
