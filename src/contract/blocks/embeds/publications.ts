import { type Framing, ifLike, type Service } from './service.ts';

export const datawrapper: Service = {
  // verbatim: a product's name
  name: 'Datawrapper',
  sort: 'chart',
  host: 'datawrapper.dwcdn.net',
  knownBy: /^(?:datawrapper\.dwcdn\.net|(?:cf\.|app\.)?datawrapper\.de)$/,
  read({ hostname, pathname }) {
    const pattern = /^(?:datawrapper\.dwcdn|cf)\./.test(hostname)
      ? /^\/([\dA-Za-z]{5})(?:\/(\d+))?(?:\/(?:index\.html|embed\.js)?)?$/
      : /^\/_\/([\dA-Za-z]{5})\/?$/;
    const [, id, version] = pattern.exec(pathname) ?? [];
    if (!id) return undefined;
    const frame = `https://datawrapper.dwcdn.net/${id}/${version ? `${version}/` : ''}`;
    return { frame, page: frame, shape: { height: 480 } };
  },
};

export const flourish: Service = {
  // verbatim: a product's name
  name: 'Flourish',
  sort: 'chart',
  host: 'flo.uri.sh',
  knownBy: /^(?:flo\.uri\.sh|(?:public|app)\.flourish\.studio)$/,
  read({ pathname }) {
    const [, path] = /^\/((?:visualisation|story)\/\d+)(?:\/|$)/.exec(pathname) ?? [];
    if (!path) return undefined;
    const page = `https://public.flourish.studio/${path}/`;
    return { frame: `https://flo.uri.sh/${path}/embed`, page, shape: { height: 575 } };
  },
};

export const documentCloud: Service = {
  // verbatim: a product's name
  name: 'DocumentCloud',
  sort: 'document',
  host: 'embed.documentcloud.org',
  knownBy: /^(?:embed\.|beta\.)?documentcloud\.org$/,
  read({ pathname, hash }) {
    const [, name] = /^\/documents\/(\d+(?:-[\w%-]*)?)(?:\.html|\.js|\/|$)/.exec(pathname) ?? [];
    if (!name) return undefined;
    const place = ifLike(/^#document\/p\d+(?:\/a\d+)?$/, hash) ?? '';
    return {
      frame: `https://embed.documentcloud.org/documents/${name}/?embed=1${place}`,
      page: `https://www.documentcloud.org/documents/${name}/${place}`,
      shape: { height: 640 },
    };
  },
};

const postShape = { height: 400 };

/** Its frame takes an account's DID. Only Bluesky could tell which one a handle stands for. */
export const bluesky: Service = {
  // verbatim: a product's name
  name: 'Bluesky',
  sort: 'post',
  host: 'embed.bsky.app',
  knownBy: /^(?:embed\.|go\.)?bsky\.app$/,
  read({ pathname }) {
    const pattern = /^\/(?:profile|embed)\/(did:[a-z]+:[\w.:-]+)\/(?:app\.bsky\.feed\.)?post\/(\w+)\/?$/;
    const [, account, key] = pattern.exec(pathname.replace(/%3A/gi, ':')) ?? [];
    if (!account || !key) return undefined;
    return {
      frame: `https://embed.bsky.app/embed/${account}/app.bsky.feed.post/${key}`,
      page: `https://bsky.app/profile/${account}/post/${key}`,
      shape: postShape,
    };
  },
};

/** Any host may run Mastodon, so a post is known by its path. */
export function mastodonPost({ hostname, pathname }: URL): Framing | undefined {
  const [, user, id] =
    /^(?:\/deck|\/web)?\/@([\w.-]+)\/(\d+)(?:\/embed)?\/?$/.exec(pathname) ??
    /^\/users\/([\w.-]+)\/(?:statuses|updates)\/(\d+)(?:\/embed)?\/?$/.exec(pathname) ??
    [];
  if (!user || !id) return undefined;
  const page = `https://${hostname}/@${user}/${id}`;
  return { frame: `${page}/embed`, page, shape: postShape };
}
