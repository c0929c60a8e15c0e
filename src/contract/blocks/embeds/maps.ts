import { ifLike, type Service, withQuery } from './service.ts';

const shape = { height: 420 };

interface View {
  zoom: number;
  latitude: number;
  longitude: number;
}

export const openStreetMap: Service = {
  // verbatim: a product's name
  name: 'OpenStreetMap',
  sort: 'map',
  host: 'www.openstreetmap.org',
  knownBy: /^(?:openstreetmap|osm)\.org$/,
  read(address) {
    const query = address.searchParams;
    const view = viewOf(address);
    const pin = numbersIn(query.get('marker') ?? `${query.get('mlat')},${query.get('mlon')}`, 2);
    const box = numbersIn(query.get('bbox'), 4) ?? (view && boxAround(view));
    if (!box) return undefined;
    const layer = ifLike(/^[a-z]{1,20}$/, query.get('layer')) ?? 'mapnik';
    const marker = pin ? `&marker=${pin.join(',')}` : '';
    const frame = `https://www.openstreetmap.org/export/embed.html?bbox=${box.join(',')}&layer=${layer}${marker}`;
    if (!view || query.has('bbox') || query.has('layer')) return { frame, page: frame, shape };
    const [mlat, mlon] = pin?.map(String) ?? [];
    const place = `#map=${view.zoom}/${view.latitude}/${view.longitude}`;
    return { frame, page: withQuery('https://www.openstreetmap.org/', { mlat, mlon }) + place, shape };
  },
};

export const googleMaps: Service = {
  // verbatim: a product's name
  name: 'Google Maps',
  sort: 'map',
  host: 'www.google.com',
  knownBy: /^(?:maps\.app\.goo\.gl|(?:maps\.)?google\.(?:com|[a-z]{2}|com?\.[a-z]{2}))$/,
  read({ hostname, pathname, searchParams }) {
    const maps = 'https://www.google.com/maps';
    const path = hostname.startsWith('maps.google.') && pathname === '/' ? '/maps' : pathname;
    if (!/^\/maps(?:\/|$)/.test(path)) return undefined;
    const [pb, mid] = [searchParams.get('pb'), ifLike(/^[\w.-]+$/, searchParams.get('mid'))];
    if (path === '/maps/embed' && pb) {
      const frame = `${maps}/embed?pb=${encodeURIComponent(pb)}`;
      return { frame, page: frame, shape };
    }
    if (path.startsWith('/maps/d/') && mid)
      return { frame: `${maps}/d/embed?mid=${mid}`, page: `${maps}/d/viewer?mid=${mid}`, shape };

    // A route would be framed as no more than its middle.
    if (path.startsWith('/maps/dir/')) return undefined;
    const [, middle, zoom] = /\/@(-?[\d.]+,-?[\d.]+)(?:,(\d+)[\d.]*z)?/.exec(path) ?? [];
    const pin = /!3d(-?[\d.]+)!4d(-?[\d.]+)/.exec(path)?.slice(1).join(',');
    const q = pin ?? middle ?? searchParams.get('q') ?? searchParams.get('query');
    if (!q) return undefined;
    const page = withQuery(maps, { q, z: zoom ?? ifLike(/^\d\d?$/, searchParams.get('z')) });
    return { frame: `${page}&output=embed`, page, shape };
  },
};

function numbersIn(text: string | null | undefined, count: number): number[] | undefined {
  const parts = text?.split(/[,/]/) ?? [];
  const fits = parts.length === count && parts.every((part) => /^-?\d{1,3}(?:\.\d+)?$/.test(part));
  return fits ? parts.map((part) => rounded(Number(part))) : undefined;
}

function viewOf({ pathname, hash, searchParams: query }: URL): View | undefined {
  const code = /^\/go\/([\w~@]{3,12})(-*)$/.exec(pathname);
  if (code) return viewOfShortLink(code[1] ?? '', code[2]?.length ?? 0);
  const at = (prefix: string): string =>
    `${query.get('zoom') ?? 15},${query.get(`${prefix}lat`)},${query.get(`${prefix}lon`)}`;
  const [zoom, latitude, longitude] =
    numbersIn(/map=([^&]+)/.exec(hash)?.[1], 3) ?? numbersIn(at(''), 3) ?? numbersIn(at('m'), 3) ?? [];
  if (zoom === undefined || latitude === undefined || longitude === undefined) return undefined;
  return zoom >= 0 && zoom <= 30 && Math.abs(latitude) <= 90 ? { zoom, latitude, longitude } : undefined;
}

const shortLinkDigits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_~';

/** Each digit holds three bits of longitude and three of latitude, in turns. Dashes take levels off the zoom. */
function viewOfShortLink(code: string, dashes: number): View {
  let [east, north] = [0, 0];
  for (const digit of code.replaceAll('@', '~')) {
    const bits = shortLinkDigits.indexOf(digit);
    for (const shift of [4, 2, 0]) {
      east = east * 2 + ((bits >> (shift + 1)) & 1);
      north = north * 2 + ((bits >> shift) & 1);
    }
  }
  const steps = 8 ** code.length;
  return {
    zoom: Math.max(0, code.length * 3 - 8 - ((3 - (dashes % 3)) % 3)),
    latitude: rounded((north / steps) * 180 - 90),
    longitude: rounded((east / steps) * 360 - 180),
  };
}

/** West, south, east and north of about what a column shows at that zoom. A tile is 256 pixels wide. */
function boxAround({ zoom, latitude, longitude }: View): number[] {
  const across = Math.min(180, 360 / 2 ** zoom);
  const up = across * 0.6 * Math.cos((latitude * Math.PI) / 180);
  const [south, north] = [Math.max(-90, latitude - up), Math.min(90, latitude + up)];
  return [longitude - across, south, longitude + across, north].map(rounded);
}

function rounded(degrees: number): number {
  return Number(degrees.toFixed(6));
}
