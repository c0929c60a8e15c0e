import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { Client } from './client.ts';

const bin = fileURLToPath(new URL('../../bin/broadsheet.js', import.meta.url));

/** Somebody at a terminal in an empty folder, with none of this machine's settings. Cleans up after the test. */
export function openTerminal() {
  const folder = mkdtempSync(join(tmpdir(), 'broadsheet-command-'));
  const commands = [];
  onTestFinished(async () => {
    await Promise.all(commands.map((command) => command.stop('SIGKILL')));
    rmSync(folder, { recursive: true, force: true });
  });

  /** `shell` is a script to run first, in the same process. */
  function start(args, { env, input, shell } = {}) {
    const prelude = shell ? ['sh', '-c', `${shell}; exec "$@"`, 'sh'] : [];
    const [program, ...rest] = [...prelude, process.execPath, bin, ...args];
    const child = spawn(program, rest, {
      cwd: folder,
      env: { PATH: process.env.PATH, ...env },
    });
    child.stdin.end(input);
    commands.push(watch(child));
    return commands.at(-1);
  }

  return {
    folder,
    start,
    run: (args, options) => start(args, options).ended,
    /** Resolves once the server has said where it serves. */
    async serve(args, options) {
      const command = start(args, options);
      const [, url] = await command.prints(/serving at (\S+)\n/);
      return Object.assign(command, { url, visitor: () => new Client(url) });
    },
  };
}

function watch(child) {
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return {
    ended,
    signal: (signal) => child.kill(signal),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
    async prints(pattern) {
      while (!pattern.test(output.stdout)) {
        const next = await Promise.race([once(child.stdout, 'data'), ended]);
        if ('code' in next)
          throw new Error(`Ended without printing ${pattern}: ${output.stdout}${output.stderr}`);
      }
      return pattern.exec(output.stdout);
    },
  };
}

export function expectRefusal({ code, stderr }, cause) {
  expect(stderr).toMatch(cause);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
  expect(code).toBe(1);
}

export function signIn(client, email, password) {
  return client.post('/auth/sign-in/email', { email, password });
}
