import { z } from 'zod';
import { httpsField } from '#contract/fields.ts';
import { msg, t } from '#contract/messages.ts';
import type { Services } from '#server/platform/service-settings.ts';
import { askStore, refusal } from './ask-store.ts';
import { type PictureStore, StoreFailure } from './picture-store.ts';

type Imgbb = NonNullable<Services['imgbb']>;

const address = httpsField(msg('Address|on the web'));
const uploaded = z.object({
  success: z.literal(true),
  data: z.object({ url: address.optional(), display_url: address, delete_url: address }),
});

/** ImgBB serves its pictures itself, in one size, and its API has no call that deletes one. */
export function createImgbbStore(imgbb: Imgbb, timeoutMs: number): PictureStore {
  return { name: 'imgbb', put: (id, { full }) => sendToImgbb(imgbb, timeoutMs, { id, bytes: full }) };
}

export async function sendToImgbb(
  { apiKey, apiUrl = 'https://api.imgbb.com' }: Imgbb,
  timeoutMs: number,
  { id, bytes, expirySeconds }: { id: string; bytes: Buffer; expirySeconds?: number },
): ReturnType<PictureStore['put']> {
  const url = new URL(apiUrl);
  if (url.pathname === '/') url.pathname = '/1/upload';
  url.searchParams.set('key', apiKey);
  if (expirySeconds) url.searchParams.set('expiration', String(expirySeconds));
  const body = new FormData();
  body.set('image', new Blob([new Uint8Array(bytes)], { type: 'image/webp' }), `${id}.webp`);

  const answer = await askStore('ImgBB', new Request(url, { method: 'POST', body }), {
    timeoutMs,
    // After any other failure it may have kept the picture, and a second copy could never be deleted.
    mayRepeat: (refused) => refused?.status === 429 || refused?.status === 503,
  });
  if (answer.status !== 200) throw refusal('ImgBB', answer.status);
  try {
    const { data } = uploaded.parse(JSON.parse(answer.bytes.toString()));
    // For a large picture, display_url is a reduced copy.
    return { address: data.url ?? data.display_url, deletePage: data.delete_url };
  } catch {
    throw new StoreFailure(
      t('ImgBB answered with something other than the https address of a picture.'),
      502,
    );
  }
}
