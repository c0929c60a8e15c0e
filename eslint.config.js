import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** What each part may import from `src`, besides itself. */
const layers = {
  contract: [],
  'server/platform': ['contract'],
  'server/features': ['server/platform', 'contract'],
  server: ['contract'],
  demo: ['server/features', 'server/platform', 'contract'],
  cli: ['demo', 'server', 'contract'],
  'web/ui': ['contract'],
  'web/api': ['contract'],
  'web/features': ['web/ui', 'web/api', 'contract'],
  web: ['contract'],
};

const zones = Object.entries(layers).map(([layer, allowed]) => ({
  target: `src/${layer}`,
  from: 'src',
  except: [layer, ...allowed],
  message: `${layer} may import only from ${['itself', ...allowed].join(', ')}.`,
}));

export default defineConfig(
  globalIgnores(['dist', 'data', 'demo-data', 'test-results', '.cache', '.react-router']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  // These use Node's globals, of which the rule knows nothing.
  { files: ['scripts/**', 'bench/**'], rules: { 'no-undef': 'off' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      // Slow, and the source has no enums and hardly a class.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/web/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      // A loader ends early by throwing a redirect or a status.
      '@typescript-eslint/only-throw-error': ['error', { allow: ['Response', 'DataWithResponseInit'] }],
    },
  },
);
