import type { pictureCalls } from '#contract/calls/pictures.ts';
import { limits, pictureTooLarge } from '#contract/limits.ts';
import { msg } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { FilePart } from '#server/platform/http/read-file-part.ts';
import type { Platform } from '#server/platform/platform.ts';
import { drawInitialsAvatar } from './initials-avatar.ts';
import type { PictureStore } from './picture-store.ts';
import { createUploadRoom } from './upload-room.ts';
import { deleteUpload, keepPicture, uploadAnswer } from './uploads.ts';

const uploads: RateLimit = { name: 'uploads', refusal: msg('Too many uploads'), most: 100, minutes: 60 };

const picture: FilePart = {
  field: 'image',
  mostBytes: limits.pictureBytes,
  refusals: {
    tooLarge: pictureTooLarge,
    missing: msg('Image field is required'),
    broken: msg('The upload was cut short, or is not a form with one picture.'),
  },
};

export function pictureRoutes(
  { db, rateLimiter, settings }: Platform,
  store: PictureStore,
): Handlers<typeof pictureCalls> {
  const withRoom = createUploadRoom(settings.dataFolder, picture);
  return {
    async 'POST /images'({ request, account, act }) {
      if (!can(account, 'limits.skip')) await rateLimiter.spend(uploads, account.id);
      // What a reader called their file is none of the staff's business.
      const upload = await withRoom(account, request, (prepared, name) =>
        keepPicture(db, store, prepared, act, can(account, 'media.use') ? name : ''),
      );
      return uploadAnswer(upload);
    },

    async 'DELETE /images/:id'({ params, act }) {
      await deleteUpload(db, params.id, act);
      return { deletedCount: 1 };
    },

    'GET /avatars/:initials': ({ params }) => drawInitialsAvatar(params.initials),
  };
}
