import { Command, InvalidArgumentError } from 'commander';
import { demoAccounts, demoPassword } from '#demo/accounts.ts';
import { claimDemoFolder } from '#demo/demo-mark.ts';
import { loadWebBuild, type Web } from '#server/platform/pages/web-build.ts';
import { startServing, usablePort } from './listening.ts';
import { dataOption, type Flags, openSite, portOption, readSettings } from './open-site.ts';

const mostArticles = 1_000_000;

export function demoCommand(loadWeb = loadWebBuild): Command {
  return new Command('demo')
    .description('Fill an empty folder with a sample newspaper, and serve it on loopback with test payments.')
    .addOption(dataOption('./demo-data'))
    .addOption(portOption())
    .option('--articles <n>', 'the number of approved articles (default: 27)', articleCount)
    .option('--two-languages', 'add Spanish, with a few translated stories')
    .action((flags: DemoFlags) => serveDemo(flags, loadWeb));
}

type DemoFlags = Flags & { articles?: number; twoLanguages?: boolean };

async function serveDemo(flags: DemoFlags, loadWeb: () => Promise<Web>): Promise<void> {
  // The demo's passwords are public, so it stays on loopback. `.env` belongs to the real site and is not read.
  const defaults = { BROADSHEET_DATA: './demo-data', LOG_LEVEL: 'warn' };
  const loopback = { ...flags, host: '127.0.0.1' };
  const settings = readSettings(
    { ...loopback, port: await usablePort(readSettings(loopback, defaults)) },
    defaults,
  );
  await claimDemoFolder(settings.dataFolder);
  const platform = await openSite(settings);

  const { prepareDemo } = await import('#demo/prepare-demo.ts');
  const { createApp } = await import('#server/app.ts');
  await prepareDemo(platform, flags.articles, console.log, flags.twoLanguages);
  await startServing(
    await createApp(platform, { web: await loadWeb(), withTestGateway: true, isDemo: true }),
    settings,
  );

  console.log(
    `\nThe demo is serving at http://127.0.0.1:${settings.port}\n\nSign in with the password ${demoPassword} as:`,
  );
  for (const { email, note } of Object.values(demoAccounts)) console.log(`  ${email.padEnd(24)}${note}`);
  console.log('\nPay with the test card 4242 4242 4242 4242. Press Ctrl+C to stop.');
}

function articleCount(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= mostArticles) return Number(value);
  throw new InvalidArgumentError(`It must be a whole number up to ${mostArticles.toLocaleString('en')}.`);
}
