import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, statfsSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';

const megabyte = 2 ** 20;

/**
 * A folder for a site and its log, which `fill` leaves without room until `clear`. It is a file system of its
 * own where the test may mount one. `shell` is to run ahead of the server's command.
 */
export function smallDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'broadsheet-disk-'));
  const log = join(folder, 'log');
  const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', folder]).status === 0;
  onTestFinished(() => {
    if (isMounted) spawnSync('umount', ['--lazy', folder]);
    rmSync(folder, { recursive: true, force: true });
  });
  writeFileSync(log, '');
  const { limit = 'true', ...ways } = isMounted ? ballasted(folder) : sizeLimited(folder, log);
  return { folder, log, shell: `${limit}; exec >> '${log}'`, ...ways };
}

function ballasted(folder) {
  const ballast = join(folder, 'ballast');
  return {
    fill(bytesLeft = 0) {
      const { bavail, bsize } = statfsSync(folder);
      try {
        appendFileSync(ballast, Buffer.alloc(bavail * bsize - bytesLeft));
      } catch (error) {
        // The server took some of the room meanwhile.
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    clear: () => rmSync(ballast),
  };
}

/** The server may write no file beyond a size, and the test takes the two files that it appends to past that. */
function sizeLimited(folder, log) {
  const beyond = 17 * megabyte;
  let db;
  onTestFinished(() => void db?.close());
  return {
    // A block is 512 or 1,024 bytes, depending on the shell.
    limit: 'ulimit -f 16384',
    fill() {
      if (db) return;
      const open = () => new Sqlite(join(folder, 'broadsheet.db'), { timeout: 60_000 });
      db = open();
      // Without a reader, a write of the server's between two of these would start the log afresh.
      const reader = open().exec('begin; select count(*) from jobs');
      db.exec(`pragma wal_autocheckpoint = 0;
        create table ballast as select randomblob(${megabyte}) as bytes`);
      for (let size = 0; size < beyond; size += megabyte)
        db.exec(`update ballast set bytes = randomblob(${megabyte})`);
      reader.close();
      truncateSync(log, beyond);
    },
    clear() {
      db.exec('drop table ballast; pragma wal_checkpoint(truncate)');
      truncateSync(log, 0);
    },
  };
}
