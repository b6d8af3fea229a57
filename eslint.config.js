import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  // The kernel is AssemblyScript, whose own compiler checks it.
  globalIgnores(['dist', '.tools', 'kernel', 'src/guess/kernel-binary.ts']),
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // The subjects are pure: the outside world reaches them as arguments.
    files: [
      'src/{random,formats,i18n,errors,guess,exam,houses,grading,runtimes,assignments,library/nl}/**/*.ts',
      'src/*.ts',
    ],
    rules: {
      'no-restricted-globals': ['error', 'process', 'window', 'document', 'Date', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-console': 'error',
    },
  },
  {
    // Numeric kernels index arrays within bounds that their loops guarantee.
    files: [
      'src/random/random.ts',
      'src/guess/exact/random-chances.ts',
      'src/guess/solve/{adversary,best-tree,equalise,verify}.ts',
    ],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    // Tests need no annotations, and read the JSON that a command printed as it comes.
    files: ['test/**/*.ts'],
    extends: [typescript.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
