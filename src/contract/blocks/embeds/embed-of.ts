import { t } from '../../messages.ts';
import { googleMaps, openStreetMap } from './maps.ts';
import { soundCloud, spotify, vimeo, youTube } from './players.ts';
import { bluesky, datawrapper, documentCloud, flourish, mastodonPost } from './publications.ts';
import type { Framing, Service } from './service.ts';

export const services = [
  youTube,
  vimeo,
  spotify,
  soundCloud,
  datawrapper,
  flourish,
  openStreetMap,
  googleMaps,
  documentCloud,
  bluesky,
];

export type Embed = Framing & Pick<Service, 'name' | 'sort' | 'host' | 'needsReferrer'>;

/** The frame for an address, worked out from the address alone. Undefined for one that stays a link. */
export function embedOf(address: string, adminHosts: readonly string[] = []): Embed | undefined {
  const url = webAddressOf(address);
  if (!url) return undefined;
  const service = serviceAt(url);
  const framing = service?.read(url);
  if (service && framing) {
    const { name, sort, host, needsReferrer } = service;
    return { ...framing, name, sort, host, needsReferrer };
  }

  const host = url.hostname;
  if (!adminHosts.includes(host)) return undefined;
  const post = mastodonPost(url);
  // verbatim: a product's name
  if (post) return { ...post, name: 'Mastodon', sort: 'post', host };
  url.protocol = 'https:';
  return { frame: url.href, page: url.href, shape: { height: 480 }, name: host, sort: 'page', host };
}

/** What an embed's link says until a writer gives it a title. */
export function labelOf({ sort, name }: Embed): string {
  return t(
    '{sort, select, video {Video on {name}} audio {Audio on {name}} chart {Chart on {name}} map {Map on {name}} document {Document on {name}} post {Post on {name}} other {Page on {name}}}',
    { sort, name },
  );
}

/** Every origin that an embed can be framed from. */
export function frameOrigins(adminHosts: readonly string[]): string[] {
  return [...new Set([...services.map(({ host }) => host), ...adminHosts])].map((host) => `https://${host}`);
}

export function serviceAt({ hostname }: URL): Service | undefined {
  return services.find(({ knownBy }) => knownBy.test(hostname.replace(/^www\./, '')));
}

/** Old embed codes leave the scheme out. An address with a port or a password is no embed. */
export function webAddressOf(address: string): URL | undefined {
  const whole = address.trim().replace(/^\/\//, 'https://');
  if (!/^https?:\/\/\S+$/i.test(whole) || !URL.canParse(whole)) return undefined;
  const url = new URL(whole);
  return url.port || url.username || url.password ? undefined : url;
}
