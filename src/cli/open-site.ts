import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { Option } from 'commander';
import { openPlatform } from '#server/open-platform.ts';
import { systemClock } from '#server/platform/clock.ts';
import { createLog } from '#server/platform/log.ts';
import { errorCode, errorMessage, OperatorError } from '#server/platform/operator-error.ts';
import type { Platform } from '#server/platform/platform.ts';
import { type Environment, parseSettings, type Settings } from '#server/platform/settings.ts';

export interface Flags {
  data?: string;
  port?: string;
  host?: string;
  workers?: string;
}

export function dataOption(fallback = 'BROADSHEET_DATA, else ./data'): Option {
  return new Option('--data <dir>', `the data folder (default: ${fallback})`);
}

export function portOption(): Option {
  return new Option('--port <n>', 'the port to listen on (default: PORT, else 3000)');
}

/** Flags come first, then the environment, then the fallback, which is `.env` unless given. */
export function readSettings({ data, port, host, workers }: Flags, fallback = readDotEnv()): Settings {
  const flags = { BROADSHEET_DATA: data, PORT: port, HOST: host, WORKERS: workers };
  const given = [fallback, process.env, flags].flatMap((source) => Object.entries(source));
  return parseSettings(Object.fromEntries(given.filter(([, value]) => value !== undefined)));
}

export function openSite(settings: Settings): Promise<Platform> {
  return openPlatform(settings, systemClock, createLog(settings.logLevel));
}

/** For a command that does one thing and ends. */
export async function withSite(flags: Flags, work: (platform: Platform) => Promise<void>): Promise<void> {
  const platform = await openSite(readSettings(flags));
  try {
    await work(platform);
  } finally {
    await platform.close();
  }
}

function readDotEnv(): Environment {
  try {
    const bytes = readFileSync('.env');
    // PowerShell writes UTF-16, and Notepad a byte order mark, which the decoder drops.
    const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
    return parseEnv(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return {};
    throw new OperatorError(`The file .env cannot be read: ${errorMessage(error)}.`);
  }
}
