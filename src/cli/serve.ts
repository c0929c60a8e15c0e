import cluster from 'node:cluster';
import { Command } from 'commander';
import { refuseDemoDatabase, refuseDemoFolder } from '#demo/demo-mark.ts';
import { agreeOnSecret } from '#server/platform/agree-on-secret.ts';
import { loadWebBuild } from '#server/platform/pages/web-build.ts';
import type { Platform } from '#server/platform/platform.ts';
import { startServing, usablePort } from './listening.ts';
import { dataOption, type Flags, openSite, portOption, readSettings } from './open-site.ts';
import { serveMetrics } from './serve-metrics.ts';
import { startWorkers } from './workers.ts';

export function serveCommand(): Command {
  return new Command('serve')
    .description('Migrate the database, then serve the newspaper.')
    .addOption(dataOption())
    .addOption(portOption())
    .option('--host <address>', 'the address to listen on (default: HOST, else 127.0.0.1)')
    .option('--workers <n>', 'the number of processes that serve (default: WORKERS, else 1)')
    .action(async (flags: Flags) =>
      cluster.isWorker ? serveHere(await openSite(readSettings(flags))) : serve(flags),
    );
}

// What is heavy is loaded late, so that help and mistakes are answered at once.
async function serve(flags: Flags): Promise<void> {
  const settings = readSettings({ ...flags, port: await usablePort(readSettings(flags)) });
  refuseDemoFolder(settings.dataFolder);
  const platform = await openSite(settings);
  await refuseDemoDatabase(platform.db);
  await agreeOnSecret(platform);

  const { issueSetUpLink } = await import('#server/features/people/sign-in/set-up.ts');
  const setUpLink = await issueSetUpLink(platform);
  await (settings.workers === 1 ? serveHere(platform) : serveInWorkers(platform));
  console.log(`Broadsheet is serving at ${settings.publicUrl}`);
  if (setUpLink) console.log(`Create the first admin with this one-time link: ${setUpLink}`);
}

async function serveHere(platform: Platform): Promise<void> {
  const { createApp } = await import('#server/app.ts');
  await startServing(await createApp(platform, { web: await loadWebBuild() }), platform.settings);
}

async function serveInWorkers({ settings, log, close }: Platform): Promise<void> {
  await close();
  if (settings.metrics) {
    const workers = new (await import('prom-client')).AggregatorRegistry();
    await serveMetrics(settings, () => workers.clusterMetrics());
  }
  await startWorkers(settings.workers, settings.port, log);
}
