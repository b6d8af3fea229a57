// Imports point one way: from the entry points down to the basics. See docs/architecture.md.
const BASICS = '^src/(random/|formats/|errors/|limits\\.ts|work\\.ts)';
const SUBJECTS = '^src/(guess|exam|houses|check)/';
const SANDBOX = '^src/sandbox/';
const TEXT = '^src/text/';
const NODE = '^src/node/';
const CLI = '^src/cli/';
const WEB = '^src/web/';
const LIBRARY = '^src/(index|nl)\\.ts';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('basics-stand-alone', { path: BASICS }, { path: '^src/', pathNot: BASICS }),
    forbid('subjects-have-no-words', { path: SUBJECTS }, { path: TEXT }),
    forbid('subjects-get-python-as-an-argument', { path: [SUBJECTS, TEXT] }, { path: SANDBOX }),
    forbid('only-cli-imports-node', { pathNot: [CLI, NODE] }, { path: NODE }),
    forbid('only-node-and-cli-use-node', { pathNot: [CLI, NODE] }, { dependencyTypes: ['core'] }),
    forbid('nothing-imports-cli', { pathNot: CLI }, { path: CLI }),
    forbid('nothing-imports-web', { pathNot: WEB }, { path: WEB }),
    // The worker hands the library to a user's player, and is the one exception.
    forbid('nothing-imports-the-library', { pathNot: 'node/player-worker' }, { path: LIBRARY }),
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
