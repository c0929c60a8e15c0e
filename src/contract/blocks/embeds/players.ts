import { ifLike, type Service, withQuery } from './service.ts';

const wide = { ratio: 16 / 9 };

export const youTube: Service = {
  // verbatim: a product's name
  name: 'YouTube',
  sort: 'video',
  host: 'www.youtube-nocookie.com',
  knownBy: /^(?:(?:m\.|music\.)?youtube\.com|youtube-nocookie\.com|youtu\.be)$/,
  needsReferrer: true,
  read(address) {
    const { hostname, pathname, searchParams } = address;
    const path = hostname.endsWith('youtu.be') ? `/v${pathname}` : pathname;
    const [, form, named] = /^\/(embed|shorts|live|v)\/([^/&]+)/.exec(path) ?? [];
    const id = ifLike(/^(?!videoseries|live_stream)[\w-]{11}$/, named ?? searchParams.get('v'));
    const list = ifLike(/^[\w-]{10,64}$/, searchParams.get('list'));
    const player = 'https://www.youtube-nocookie.com/embed';
    if (!id) {
      if (!list) return undefined;
      const page = `https://www.youtube.com/playlist?list=${list}`;
      return { frame: `${player}/videoseries?list=${list}`, page, shape: wide };
    }
    const [start, end] = [startOf(address), secondsOf(searchParams.get('end'))];
    const frame = withQuery(`${player}/${id}`, { start, end });
    if (form === 'shorts') {
      const page = withQuery(`https://www.youtube.com/shorts/${id}`, { t: start, end });
      return { frame, page, shape: { ratio: 9 / 16 } };
    }
    return { frame, page: withQuery('https://www.youtube.com/watch', { v: id, t: start, end }), shape: wide };
  },
};

const vimeoPath =
  /^\/(?:video\/|manage\/videos\/|channels\/[\w-]+\/|(?:groups|album|showcase)\/[\w-]+\/videos?\/)?(\d+)(?:\/([\da-f]{6,}))?\/?$/;

export const vimeo: Service = {
  // verbatim: a product's name
  name: 'Vimeo',
  sort: 'video',
  host: 'player.vimeo.com',
  knownBy: /^(?:player\.)?vimeo\.com$/,
  needsReferrer: true,
  read(address) {
    const [, id, keyInPath] = vimeoPath.exec(address.pathname) ?? [];
    if (!id) return undefined;
    // An unlisted video plays only with its key.
    const key = keyInPath ?? ifLike(/^[\da-f]{6,}$/, address.searchParams.get('h'));
    const start = startOf(address);
    const time = start ? `#t=${start}s` : '';
    return {
      frame: withQuery(`https://player.vimeo.com/video/${id}`, { h: key, dnt: '1' }) + time,
      page: `https://vimeo.com/${id}${key ? `/${key}` : ''}${time}`,
      shape: wide,
    };
  },
};

const spotifyPath =
  /^(?:\/intl-[\w-]+)?(?:\/embed(?:-podcast)?)?(?:\/user\/[^/]+)?\/(track|album|playlist|artist|episode|show)\/([\dA-Za-z]{22})(?:\/|$)/;

export const spotify: Service = {
  // verbatim: a product's name
  name: 'Spotify',
  sort: 'audio',
  host: 'open.spotify.com',
  knownBy: /^(?:open|play|embed)\.spotify\.com$/,
  read(address) {
    const named = address.searchParams.get('uri')?.replace('spotify', '').replaceAll(':', '/');
    const [, type, id] = spotifyPath.exec(named ?? address.pathname) ?? [];
    if (!type || !id) return undefined;
    const time = { t: startOf(address) };
    return {
      frame: withQuery(`https://open.spotify.com/embed/${type}/${id}`, time),
      page: withQuery(`https://open.spotify.com/${type}/${id}`, time),
      shape: { height: ['album', 'playlist', 'artist'].includes(type) ? 352 : 152 },
    };
  },
};

const soundCloudPath =
  /^\/(?!(?:discover|search|stream|you|pages|charts|tags|upload)(?:\/|$))[\w-]+(?:\/[\w-]+){0,3}$/;

export const soundCloud: Service = {
  // verbatim: a product's name
  name: 'SoundCloud',
  sort: 'audio',
  host: 'w.soundcloud.com',
  knownBy: /^(?:[mw]\.|api\.)?soundcloud\.com$/,
  read(address) {
    const played = address.hostname === 'w.soundcloud.com' ? address.searchParams.get('url') : address.href;
    if (!played || !URL.canParse(played)) return undefined;
    const { hostname, pathname, searchParams } = new URL(played);
    const path = pathname.replace(/\/$/, '');
    const start = startOf(address);
    const time = start ? `#t=${start}` : '';
    const frameOf = (url: string): string => withQuery('https://w.soundcloud.com/player/', { url }) + time;
    const shape = { height: /^\/[^/]+$|\/(?:sets|playlists|users)\//.test(path) ? 400 : 166 };

    if (hostname === 'api.soundcloud.com' && /^\/(?:tracks|playlists|users)\/[\w%:]+$/.test(path)) {
      // Its embed code names a track by a number, which has no page but the player.
      const secret = { secret_token: ifLike(/^[\w-]+$/, searchParams.get('secret_token')) };
      const frame = frameOf(withQuery(`https://api.soundcloud.com${path}`, secret));
      return { frame, page: frame, shape };
    }
    if (!/^(?:www\.|m\.)?soundcloud\.com$/.test(hostname) || !soundCloudPath.test(path)) return undefined;
    const page = `https://soundcloud.com${path}`;
    return { frame: frameOf(page), page: page + time, shape };
  },
};

function startOf({ searchParams, hash }: URL): string | undefined {
  return secondsOf(
    searchParams.get('t') ?? searchParams.get('start') ?? new URLSearchParams(hash.slice(1)).get('t'),
  );
}

/** From `90`, `90s`, `1m30s` or `1:30`. */
function secondsOf(time: string | null): string | undefined {
  const [, ...parts] =
    /^(?:(\d{1,3})h)?(?:(\d{1,4})m)?(?:(\d{1,6})(?:\.\d+)?s?)?$/.exec(time ?? '') ??
    /^(?:(\d{1,3}):)?(\d{1,4}):(\d\d)$/.exec(time ?? '') ??
    [];
  const seconds = parts.reduce((sum, part: string | undefined) => sum * 60 + Number(part ?? 0), 0);
  return seconds > 0 ? String(seconds) : undefined;
}
