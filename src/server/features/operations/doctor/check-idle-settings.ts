import type { Finding } from '#server/platform/finding.ts';
import type { Settings } from '#server/platform/settings.ts';

export function checkIdleSettings({ services }: Settings): Promise<Finding[]> {
  return Promise.resolve(
    services.idleSettings.map(({ name, needs }) => ({
      subject: 'Settings',
      state: 'warning',
      says: `${name} does nothing without ${needs}.`,
      fix: `Set ${needs}, or unset ${name}.`,
    })),
  );
}
