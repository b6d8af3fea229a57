// Imports point one way: from the entry points down to the basics. See docs/architecture.md.
const BASICS = '^src/(random/|formats/|i18n/|errors/|remote/|(arguments|limits|work)\\.ts)';
const RUNTIMES = '^src/runtimes/';
const ONE_RUNTIME = '^src/runtimes/[^/]+/';
const GRADING = '^src/grading/';
const SUBJECTS = '^src/(guess|exam|houses)/';
const DEBRIEF = '^src/debrief/';
const ASSIGNMENTS = '^src/assignments/';
const OWN = '^src/assignments/own/';
const OWN_LANGUAGE = '^src/assignments/own/languages/([^/]+)/';
const OWN_LANGUAGES = '^src/assignments/own/languages/index\\.ts';
/** What belongs to one language, or to one exercise. */
const BESIDE_OWN = '^src/assignments/(?!own/)[^/]+/';
const NODE = '^src/node/';
const CLI = '^src/cli/';
const WEB = '^src/web/';
const LIBRARY = '^src/(library/|(index|nl)\\.ts)';
const CHECK_LIBRARY = '^src/library/check\\.ts';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
/** Within `src`, `from` imports only from itself and from `allowed`. */
const only = (name, from, ...allowed) =>
  forbid(name, { path: from }, { path: '^src/', pathNot: [from, ...allowed] });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    only('basics-stand-alone', BASICS),
    only('runtimes-know-no-exercise', RUNTIMES, BASICS),
    only('grading-knows-no-exercise', GRADING, RUNTIMES, BASICS),
    forbid('grading-knows-no-language', { path: GRADING }, { path: ONE_RUNTIME }),
    only('subjects-know-no-marking', SUBJECTS, RUNTIMES, BASICS),
    only('debrief-joins-the-subjects', DEBRIEF, SUBJECTS, BASICS),
    only('assignments-are-pure', ASSIGNMENTS, SUBJECTS, GRADING, RUNTIMES, BASICS),
    forbid(
      'own-knows-no-language',
      { path: OWN, pathNot: OWN_LANGUAGE },
      { path: [ONE_RUNTIME, BESIDE_OWN] },
    ),
    forbid(
      'only-the-list-imports-a-language',
      { pathNot: [OWN_LANGUAGE, OWN_LANGUAGES] },
      { path: OWN_LANGUAGE },
    ),
    forbid(
      'a-language-knows-no-other',
      { path: OWN_LANGUAGE },
      { path: [OWN_LANGUAGE, ONE_RUNTIME, BESIDE_OWN], pathNot: '/$1/' },
    ),
    forbid(
      'only-node-programs-import-node',
      { pathNot: [CLI, NODE, CHECK_LIBRARY] },
      { path: NODE },
    ),
    forbid(
      'only-node-and-cli-use-node',
      { pathNot: [CLI, NODE, CHECK_LIBRARY] },
      { dependencyTypes: ['core'] },
    ),
    forbid('nothing-imports-cli', { pathNot: CLI }, { path: CLI }),
    forbid('nothing-imports-web', { pathNot: WEB }, { path: WEB }),
    // The worker hands the library to a user's player, and is the one exception.
    forbid(
      'nothing-imports-the-library',
      { pathNot: [LIBRARY, 'node/player-worker'] },
      { path: LIBRARY },
    ),
    forbid(
      'only-web-uses-dev-dependencies',
      { pathNot: WEB },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
