import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** @type {(files: string[], group: string[], message: string) => import('eslint').Linter.Config} */
const forbidImports = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});
const SITE = ['**/content/**', '**/layouts/**', '**/pages/**', '**/cli/**'];
const ONE_WAY = 'Imports run one way: content → components → checker → problems.';

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.tools', 'test-results']),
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
    files: ['content/solutions/**/*.js'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  forbidImports(['components/**'], SITE, ONE_WAY),
  forbidImports(
    ['components/player/**'],
    [...SITE, '**/*-shark/**', '**/registry.ts'],
    'The player knows no problem.',
  ),
  forbidImports(['src/checker/**'], [...SITE, '**/components/**'], ONE_WAY),
  forbidImports(
    ['src/checker/*.ts', 'src/checker/cases/**'],
    [...SITE, '**/components/**', '**/browser/**', 'node:*'],
    `${ONE_WAY} The checker itself uses neither Node nor the DOM.`,
  ),
  forbidImports(
    ['src/problems/**'],
    [...SITE, '**/components/**', '**/checker/**', 'node:*', 'preact', 'preact/*'],
    `${ONE_WAY} Problems use neither Node nor the DOM.`,
  ),
  {
    files: ['src/problems/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'localStorage'] },
  },
);
