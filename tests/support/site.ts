import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from './client.ts';
import { databaseUnderTest, giveSqliteFile } from './database.ts';
import { freePort } from './free-port.ts';
import { hashOnce } from './quick-hashing.ts';
import { server } from './server.ts';

/**
 * A real server on loopback with an empty database, and a clock that the test can move.
 * `env` holds settings, `copyOf` names a data folder to start from, `before(platform)` runs ahead of the
 * first start, and the rest goes to `createApp`.
 */
export async function startSite({ env = {}, copyOf, before, ...options } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'broadsheet-'));
  if (copyOf) await cp(copyOf, folder, { recursive: true });
  const environment = {
    PORT: String(await freePort()),
    BROADSHEET_DATA: folder,
    DATABASE_URL: env.DATABASE_URL ?? (await databaseUnderTest()),
    RATE_LIMITS: 'off',
    ...env,
  };
  if (!copyOf && !environment.DATABASE_URL) await giveSqliteFile(folder);
  let aheadMs = 0;
  const logLines = [];
  const log = server.createLog('info', { write: (line) => logLines.push(line) });

  const site = {
    url: `http://127.0.0.1:${environment.PORT}`,
    folder,
    environment,
    logLines,
    clock: { now: () => new Date(Date.now() + aheadMs), advance: (ms) => void (aheadMs += ms) },
    visitor: () => new Client(site.url),
    setUpLink: () => server.issueSetUpLink(site.platform),
    /** Writes counted views and runs due jobs now. */
    catchUp: () => site.app.catchUp(),
    async restart(whileDown) {
      await site.app.stop();
      await whileDown?.();
      await start();
    },
    async stop() {
      await site.app.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };

  async function start(prepare) {
    site.platform = await server.openPlatform(server.parseSettings(environment), site.clock, log);
    await prepare?.(site.platform);
    site.app = await server.createApp(site.platform, {
      web: await server.loadWebBuild(),
      withTestGateway: true,
      hashPassword: hashOnce,
      ...options,
    });
    await site.app.start();
  }

  await start(before);
  return site;
}
