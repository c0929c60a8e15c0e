import type { pictureCalls } from '#contract/calls/pictures.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Platform } from '#server/platform/platform.ts';
import { drawInitialsAvatar } from './initials-avatar.ts';
import type { PictureStore } from './picture-store.ts';
import { readUpload } from './read-upload.ts';
import { deleteUpload, uploadPicture } from './uploads.ts';

const uploads: RateLimit = { what: 'uploads', most: 100, minutes: 60 };

export function pictureRoutes(
  { db, rateLimiter }: Platform,
  store: PictureStore,
): Handlers<typeof pictureCalls> {
  return {
    async 'POST /images'({ request, account, act }) {
      if (!account.isAdmin) await rateLimiter.spend(uploads, account.id);
      const { address, deleteAddress } = await uploadPicture(db, store, await readUpload(request), act);
      return { success: true, data: { display_url: address, delete_url: deleteAddress } };
    },

    async 'DELETE /images/:id'({ params, act }) {
      await deleteUpload(db, params.id, act);
      return { deletedCount: 1 };
    },

    'GET /avatars/:initials': ({ params }) => drawInitialsAvatar(params.initials),
  };
}
