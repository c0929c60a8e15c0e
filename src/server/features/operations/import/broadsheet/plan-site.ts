import { withSingleSlashes } from '../old-addresses.ts';
import { isDeepStrictEqual } from 'node:util';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { parsePictureAddress } from '#contract/picture-address.ts';
import { focusAsText } from '#contract/picture-shape.ts';
import { allTags, type Tag } from '#contract/tags.ts';
import { faultInCss } from '#server/features/base/look/check-css.ts';
import { searchWords } from '#server/features/base/media/note-uses.ts';
import { fileHeight } from '#server/features/base/pictures/convert/kept-size.ts';
import { preparePicture } from '#server/features/base/pictures/prepare-picture.ts';
import { isWebp } from '#server/features/base/pictures/s3-store.ts';
import { type SiteSettings, storeSettings } from '#server/features/base/site/site-settings.ts';
import { plansOf } from '#server/features/billing/passes/edit-plans.ts';
import { siteRecord } from '#server/features/operations/export/read-records.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { fold } from '#server/platform/fold.ts';
import { BadItem } from '../run.ts';
import { adoptSlugs } from './adopt-slugs.ts';
import { type Arrival, exists, flag, isRepeated, optionalId, type Plan, requiredId } from './arrival.ts';
import { cleanWords } from './plan-writing.ts';

export async function planPicture(upload: Records['pictures'], arrival: Arrival): Promise<Plan | undefined> {
  const { address, name, alt, caption, credit, focus } = upload;
  const stated = parsePictureAddress(address);
  if (!stated || isRepeated(arrival, stated.id)) return undefined;
  const { id } = stated;
  const here = await arrival.db
    .selectFrom('pictures')
    .select('address')
    .where('id', '=', id)
    .executeTakeFirst();
  if (here) {
    arrival.pictures.add(here.address);
    return undefined;
  }

  const full = await arrival.readFile(address.slice(1));
  // What a site has once stored comes in, whatever memory it takes.
  const prepared = await preparePicture(full, Infinity);
  if (!isWebp(full) || prepared.width !== stated.width || prepared.height !== fileHeight(stated.height)) {
    throw new BadItem(t('{address} is not a WebP picture of that size', { address }));
  }
  arrival.pictures.add(address);
  const ownerId = optionalId(arrival, 'users', upload.ownerId);
  const row = {
    ...upload,
    id,
    ownerId,
    store: arrival.pictureStore,
    isKept: flag(upload.isKept),
    focus: focus && focusAsText(focus),
    words: searchWords(name, alt, caption, credit),
  };
  return {
    // The file is kept as it came, since each encoding loses a little.
    prepare: () => arrival.storePicture(id, { ...prepared, height: stated.height, full }),
    write: (tx) => tx.insertInto('pictures').values(row).execute(),
  };
}

/** A site without articles takes the export's name, look and prices. One in use keeps its own, and gains tags. */
export async function planSettings(site: Records['settings'], arrival: Arrival): Promise<Plan | undefined> {
  if (isRepeated(arrival, 'settings')) return undefined;
  const present = await siteRecord(arrival.db);
  const isInUse = await exists(arrival.db.selectFrom('articles').select('id').limit(1));
  const wanted = isInUse
    ? withTagsOf(site, present)
    : withoutBadCss(withoutMissingPictures(site, arrival), arrival);
  arrival.tags.clear();
  for (const { value } of allTags(wanted)) arrival.tags.add(value);

  const changed = Object.entries(wanted).filter(
    ([name, value]) => !isDeepStrictEqual(value, present[name as keyof typeof present]),
  );
  if (changed.length === 0) return undefined;
  const { prices, digest, look, ...others } = Object.fromEntries(changed) as Partial<Records['settings']>;
  const changes: Partial<SiteSettings> = {
    ...others,
    ...look,
    ...(prices && { plans: plansOf(prices) }),
    ...(digest && { digest: { ...digest, changedAt: arrival.act.at.toISOString() } }),
  };
  return { isUpdate: true, write: (tx) => storeSettings(tx, changes, arrival.act) };
}

function withoutMissingPictures(site: Records['settings'], { pictures, warn }: Arrival): Records['settings'] {
  function isMissing(address: string | null | undefined): boolean {
    if (!address || !parsePictureAddress(address) || pictures.has(address)) return false;
    warn(t('The picture {address} did not come in, so the setting that shows it is left out.', { address }));
    return true;
  }
  const kept = (address: string | null): string | null => (isMissing(address) ? null : address);
  return {
    ...site,
    logo: kept(site.logo),
    look: { ...site.look, darkLogo: kept(site.look.darkLogo), icon: kept(site.look.icon) },
    sponsor: isMissing(site.sponsor?.image) ? null : site.sponsor,
  };
}

function withoutBadCss(site: Records['settings'], { warn }: Arrival): Records['settings'] {
  const fault = faultInCss(site.look.ownCss);
  if (!fault) return site;
  warn(t('The paper’s own CSS is left out. {fault}', { fault }));
  return { ...site, look: { ...site.look, ownCss: '' } };
}

/** A tag that cannot be offered is kept among the removed ones, so that articles still carry it. */
function withTagsOf(site: Records['settings'], present: Records['settings']): Records['settings'] {
  const [tags, removedTags] = [[...present.tags], [...present.removedTags]];
  const isNew = (tag: Tag): boolean => ![...tags, ...removedTags].some(({ value }) => value === tag.value);
  for (const tag of site.tags.filter(isNew)) {
    const fits = tags.length < limits.tags && !tags.some(({ label }) => fold(label) === fold(tag.label));
    (fits ? tags : removedTags).push(tag);
  }
  return { ...present, tags, removedTags: [...removedTags, ...site.removedTags.filter(isNew)] };
}

export async function planPublisher(
  publisher: Records['publishers'],
  { db, ids, claims }: Arrival,
): Promise<Plan | undefined> {
  const { id, name, description, createdAt } = publisher;
  if (ids.publishers.has(id)) return undefined;
  const foldedName = fold(name);
  const publishers = db.selectFrom('publishers').select('id');
  const here =
    (await publishers.where('id', '=', id).executeTakeFirst()) ??
    (await publishers.where('foldedName', '=', foldedName).executeTakeFirst());
  const known = here?.id ?? claims.get(foldedName);
  ids.publishers.set(id, known ?? id);
  claims.set(foldedName, known ?? id);
  if (known) return undefined;
  return {
    once: id,
    async write(tx) {
      const row = { id, name, foldedName, image: publisher.picture, description, createdAt };
      await tx.insertInto('publishers').values(row).execute();
      await adoptSlugs(tx, 'publishers', publisher);
    },
  };
}

export async function planPage(record: Records['pages'], arrival: Arrival): Promise<Plan | undefined> {
  const { slug, title } = record;
  if (isRepeated(arrival, slug)) return undefined;
  const page = { slug, title, ...cleanWords(record), isDraft: flag(record.isDraft) };
  const here = await arrival.db.selectFrom('pages').selectAll().where('slug', '=', slug).executeTakeFirst();
  if (here?.text === page.text && here.html === page.html) return undefined;
  // An empty page is a place that nobody has filled.
  if (here?.text || here?.html) throw new BadItem(t('this site has a page “{slug}” of its own', { slug }));
  return {
    write: (tx) =>
      tx
        .insertInto('pages')
        .values(page)
        .onConflict((conflict) => conflict.column('slug').doUpdateSet(page))
        .execute(),
  };
}

export async function planOffer(offer: Records['offers'], arrival: Arrival): Promise<Plan | undefined> {
  const { id, code, withdrawnAt } = offer;
  const offers = arrival.db.selectFrom('offers').select('id');
  if (isRepeated(arrival, id) || (await exists(offers.where('id', '=', id)))) return undefined;
  const standing = offers.where('code', '=', code).where('withdrawnAt', 'is', null);
  // verbatim: a key
  if (!withdrawnAt && (isRepeated(arrival, `code ${code}`) || (await exists(standing))))
    throw new BadItem(t('another offer has the code {code}', { code }));
  return {
    write: (tx) => tx.insertInto('offers').values(offer).execute(),
  };
}

export async function planRedirect(
  { host, path: written, kind, target }: Records['redirects'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  const path = withSingleSlashes(written);
  const same = arrival.db
    .selectFrom('oldAddresses')
    .select('path')
    .where((eb) => eb.and({ host, path }));
  if (isRepeated(arrival, host + path) || (await exists(same))) return undefined;
  const targetId = kind === 'article' ? requiredId(arrival, 'articles', target) : target;
  return { write: (tx) => tx.insertInto('oldAddresses').values({ host, path, kind, targetId }).execute() };
}
