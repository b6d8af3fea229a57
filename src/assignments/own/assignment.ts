import type { Assignment, Task } from '../../grading/assignment.ts';
import type { Check, Credit } from '../../grading/scheme.ts';
import type { Translated } from '../../i18n/translated.ts';
import type { DataFiles } from '../../runtimes/data-files.ts';
import { typedIn, type Case, type Counted } from './folder/case.ts';
import type { PartWith } from './folder/definition.ts';
import type { Folder } from './folder/folder.ts';
import { glossed } from './glossed.ts';
import { judge } from './judging/judge.ts';
import type { Runner } from './judging/runner.ts';
import { casesIn, type Key } from './key.ts';
import type { CodeLanguage } from './languages/language.ts';
import { briefly } from './mistakes.ts';
import { keyOf } from './model.ts';
import { meaningsIn } from './words/meanings.ts';

/** What a folder and a handout have in common. */
export interface Own {
  readonly language: CodeLanguage;
  readonly title: string;
  readonly task: Translated<Task>;
  readonly parts: readonly PartWith<Case & Counted>[];
  readonly data: DataFiles;
  readonly credit: Credit;
  /** The functions and classes that students write. */
  readonly names: readonly string[];
  readonly key: (runner: Runner) => Promise<Key>;
}

/** Marks never depend on `seed`, but for a chance of one in a billion; it is there to show that. */
export function ownAssignment(
  { language, title, task, data, parts, credit, names, key }: Own,
  seed = '',
): Assignment {
  const words =
    [title, task.en.title, task.nl.title]
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const meanings = meaningsIn(casesIn({ parts }), task);
  return {
    name: title,
    task,
    data,
    parts: parts.map(({ name, points, cases }) => ({
      name,
      label: name,
      points,
      checks: cases.map(checkOf),
    })),
    credit,
    traits: { language: language.source, names, words },
    runtime: language.runtime,
    ...(meanings && { meanings }),
    openJudge(runtimes, glosses = []) {
      const engine = language.start(runtimes);
      let own: Key | undefined;
      return {
        ...engine,
        async version() {
          const version = await engine.version();
          // A mistake in the folder comes out here, before any work is judged.
          await key(engine.runner(0));
          return version;
        },
        async judge(program, patienceMs, onPart) {
          const runner = engine.runner(patienceMs);
          own ??= glossed(await key(runner), glosses);
          return judge(program, { key: own, runner, seed, credit, task, onPart });
        },
      };
    },
  };
}

/** A case without a name of its own is called by its code and its input. */
function checkOf({ name, weight, isHidden, ...one }: Case & Counted): Check {
  const typed = one.code && typedIn(one).join(', ');
  const label = /^\d+$/.test(name)
    ? `${briefly(one)}${typed && ` (${briefly({ code: typed })})`}`
    : name;
  return { name, label, weight, ...(isHidden && { isHidden }) };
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
  const defined = folder.language.offeredBy(folder.solution.text);
  const named = casesIn(folder).flatMap(({ code }) => code.match(/[\p{L}\d_]+/gu) ?? []);
  return [...new Set(named)].filter((name) => defined.includes(name));
}
