import { t } from '#contract/messages.ts';
import { invalidField } from '#server/platform/http/problem.ts';

// A frame of our own origin could run as our page, whatever its sandbox says.

export function refuseOwnHost(hosts: string[] | undefined, publicUrl: string): void {
  const host = new URL(publicUrl).hostname;
  if (hosts?.includes(host))
    throw invalidField('embedHosts', t('{host} is this paper, which cannot embed itself', { host }));
}

/** The list may have come with an import, or be older than the paper's address. */
export function withoutOwnHost(hosts: string[], publicUrl: string): string[] {
  return hosts.filter((host) => host !== new URL(publicUrl).hostname);
}
