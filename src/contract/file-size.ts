import { t } from './messages.ts';

/** '12 KB', '1.4 GB' */
export function formatSize(bytes: number): string {
  const megabytes = bytes / 1024 ** 2;
  if (megabytes < 1) return t('{size, number, ::group-off} KB', { size: Math.ceil(bytes / 1024) });
  return megabytes < 1024
    ? t('{size, number, ::.0 group-off} MB', { size: megabytes })
    : t('{size, number, ::.00} GB', { size: megabytes / 1024 });
}
