import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

// The import rules need no types, which are slow to load.
const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });

async function brokenRules(file, imported) {
  const [{ messages }] = await eslint.lintText(`export * from '${imported}';\n`, { filePath: `src/${file}` });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['web/root.tsx', '#server/platform/clock.ts'],
  ['web/root.tsx', '../server/platform/clock.ts'],
  ['web/ui/button.tsx', '#web/features/site/counts.ts'],
  ['web/features/site/counts.ts', '#web/routes/_site.tsx'],
  ['contract/tags.ts', '#server/platform/clock.ts'],
  ['contract/tags.ts', '#web/ui/nonce.ts'],
  ['server/app.ts', '#web/ui/nonce.ts'],
  ['server/app.ts', '#demo/accounts.ts'],
  ['server/platform/fold.ts', '../features/passes/gateway.ts'],
  ['server/features/passes/gateway.ts', '#server/app.ts'],
  ['demo/accounts.ts', '../cli/read-password.ts'],
])('%s may not import %s', async (file, imported) => {
  expect(await brokenRules(file, imported)).toContain('import-x/no-restricted-paths');
});

test('imports may not form a cycle', async () => {
  expect(await brokenRules('server/platform/operator-error.ts', './log.ts')).toEqual(['import-x/no-cycle']);
});

test('an import that points the right way passes', async () => {
  expect(await brokenRules('server/features/passes/gateway.ts', '#server/platform/clock.ts')).toEqual([]);
});
