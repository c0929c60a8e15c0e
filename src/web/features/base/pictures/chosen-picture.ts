import { z } from 'zod';
import { limits } from '#contract/limits.ts';
import { type Message, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';

/** A file that waits to be uploaded, or the address of a picture already in use. Empty for none. */
export type ChosenPicture = File | string;

interface StoredPicture {
  address: string;
  /** Only for a file that has just been uploaded. */
  deleteAddress?: string;
}

const megabytes = limits.pictureBytes / 2 ** 20;

export function pictureHint(): string {
  return t('JPEG, PNG, WebP, GIF, AVIF or HEIC, up to {megabytes} MB.', { megabytes });
}

export const optionalPicture = z
  .custom<ChosenPicture>((value) => typeof value === 'string' || value instanceof File)
  .refine((picture) => typeof picture === 'string' || picture.size <= limits.pictureBytes, {
    error: () => t('The picture must not exceed {megabytes} MB', { megabytes }),
  });

export function requiredPicture(missing: Message): typeof optionalPicture {
  return optionalPicture.refine((picture) => picture !== '', { error: () => t(missing) });
}

const uploaded = new WeakMap<File, Promise<StoredPicture>>();

/**
 * Uploads a file once, however often its form is submitted. A refusal lands on the field named `field`.
 * In the background, `call` is `quietApi`.
 */
export async function storePicture(
  picture: ChosenPicture,
  field: string,
  call = api,
): Promise<StoredPicture> {
  if (typeof picture === 'string') return { address: picture };
  const stored = uploaded.get(picture) ?? upload(picture, field, call);
  uploaded.set(picture, stored);
  return stored;
}

async function upload(file: File, field: string, call: typeof api): Promise<StoredPicture> {
  try {
    const { data } = await call('POST /images', { file });
    return { address: data.display_url, deleteAddress: data.delete_url };
  } catch (error) {
    uploaded.delete(file);
    if (!(error instanceof ApiError) || ![400, 413, 415].includes(error.status)) throw error;
    const detail = error.errors.image ?? error.message;
    throw new ApiError({ status: error.status, detail, errors: { [field]: detail } });
  }
}
