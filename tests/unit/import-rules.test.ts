import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { layoutFaults } from '../../scripts/steps/layout.js';

/** Lints a project in which each of these files passes on what it imports. */
function brokenRules(imports) {
  const folder = mkdtempSync(join(tmpdir(), 'broadsheet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = readFileSync('.oxlintrc.json', 'utf8').replace('"typeAware": true', '"typeAware": false');
  writeFileSync(join(folder, '.oxlintrc.json'), config);
  writeFileSync(join(folder, 'package.json'), readFileSync('package.json'));
  for (const [file, imported] of Object.entries(imports)) {
    mkdirSync(dirname(join(folder, 'src', file)), { recursive: true });
    writeFileSync(
      join(folder, 'src', file),
      `export * from '${imported}';\nexport const name = '${file}';\n`,
    );
  }
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format=json'], {
    cwd: folder,
    encoding: 'utf8',
  });
  return JSON.parse(stdout).diagnostics.map(({ code }) => code);
}

test.each([
  ['web/root.tsx', '#server/platform/clock.ts'],
  ['web/root.tsx', '../server/platform/clock.ts'],
  ['web/ui/button.tsx', '#web/shared/formats/counts.ts'],
  ['web/api/read.ts', '../ui/button.tsx'],
  ['web/shared/formats/counts.ts', '#web/routes/_site.tsx'],
  ['contract/tags.ts', '#server/platform/clock.ts'],
  ['contract/tags.ts', '#web/ui/nonce.ts'],
  ['server/app.ts', '#web/ui/nonce.ts'],
  ['server/app.ts', '#demo/accounts.ts'],
  ['server/platform/fold.ts', '../features/billing/passes/gateway.ts'],
  ['server/features/billing/passes/gateway.ts', '#server/app.ts'],
  ['demo/accounts.ts', '../cli/read-password.ts'],
  ['cli/serve.ts', '#web/root.tsx'],
])('%s may not import %s', (file, imported) => {
  expect(brokenRules({ [file]: imported })).toEqual(['eslint(no-restricted-imports)']);
});

test('imports may not form a cycle', () => {
  const imports = { 'server/platform/a.ts': './b.ts', 'server/platform/b.ts': '#server/platform/a.ts' };
  expect(brokenRules(imports)).toContain('import(no-cycle)');
});

test('an import that points the right way passes', () => {
  expect(brokenRules({ 'server/features/billing/passes/gateway.ts': '#server/platform/clock.ts' })).toEqual(
    [],
  );
});

const faultsOf = (imports) =>
  layoutFaults(
    Object.fromEntries(
      Object.entries(imports).map(([file, imported]) => [file, `import type { A } from '${imported}';`]),
    ),
  );

test.each([
  ['server/features/people/accounts/a.ts', '#server/features/newsroom/articles/b.ts'],
  ['server/features/base/site/a.ts', '../../operations/audit/b.ts'],
  ['web/features/billing/passes/a.tsx', '#web/features/audience/saved/b.tsx'],
  ['web/features/operations/audit/a.tsx', '#web/screens/shell/b.tsx'],
  ['web/shared/site/a.ts', '#web/features/base/mail/b.ts'],
])('%s importing %s is against the order of the groups', (file, imported) => {
  expect(faultsOf({ [file]: imported })).toEqual([expect.stringContaining('against the order')]);
});

test('folders may not form a cycle, even where no files do', () => {
  const imports = {
    'server/features/newsroom/tags/a.ts': '#server/features/newsroom/pages/b.ts',
    'server/features/newsroom/pages/deep/c.ts': '../../notes/d.ts',
    'server/features/newsroom/notes/e.ts': '#server/features/base/site/f.ts',
  };
  expect(faultsOf(imports)).toEqual([]);
  expect(faultsOf({ ...imports, 'server/features/newsroom/notes/g.ts': '../tags/h.ts' })).toEqual([
    expect.stringMatching(/cycle between folders.*tags\/a\.ts.*deep\/c\.ts.*notes\/g\.ts/s),
  ]);
});

test('a feature must lie in a group', () => {
  expect(faultsOf({ 'server/features/polls/a.ts': 'zod' })).toEqual([
    expect.stringContaining('one of the groups'),
  ]);
});
