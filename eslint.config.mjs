import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports run one way: a layer may import only those listed after it. */
const LAYERS = [
  'src/{pages,layouts,integrations,cli}',
  'components/lesson',
  'components/tools',
  'components/problems',
  'components/player',
  'components/board',
  'components/ui',
  'src/{course,client}',
  'src/runtimes',
  'src/checker',
  'src/judges',
  'src/problems',
  'src/i18n',
];
const PURE = ['src/checker', 'src/judges', 'src/problems', 'src/i18n'];
const KNOW_NO_PROBLEM = ['components/player', 'components/board', 'components/ui'];

/** @type {(layer: string, index: number) => import('eslint').Linter.Config} */
function keepToLayer(layer, index) {
  // Imports are relative, so a folder shows by its own name, with its parent's only from outside.
  const above = LAYERS.slice(0, index).map((other) => {
    const [top, names] = other
      .replace(/{(.*)}/, (_, all) => `(${all.replaceAll(',', '|')})`)
      .split('/');
    return `^([.][.]/)+${layer.startsWith(top) ? '' : `${top}/`}${names}/`;
  });
  const patterns = [
    ...above.map((regex) => ({ regex, message: 'Imports run one way: see eslint.config.mjs.' })),
    ...(PURE.includes(layer) ? [{ regex: '^(node:|preact)', message: 'This code is pure.' }] : []),
    ...(KNOW_NO_PROBLEM.includes(layer)
      ? [{ regex: '-shark/|problems/registry', message: 'This code knows no problem.' }]
      : []),
  ];
  return { files: [`${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.tools', 'test-results']),
  // Fragments of a program, which do not parse alone.
  globalIgnores(['content/solutions/*/methods.js']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{src,components,scripts}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Judges run JavaScript as CommonJS.
    files: ['content/solutions/**/*.js', 'tests/programs/**/*.js'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  LAYERS.map(keepToLayer),
  {
    files: PURE.map((layer) => `${layer}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'process',
        'localStorage',
        'performance',
        'Date',
      ],
    },
  },
);
