import type { accountCalls } from '#contract/calls/accounts.ts';
import { can, permissions } from '#contract/permissions.ts';
import { idBehind } from '#server/features/base/addresses/slugs.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { chooseLanguage } from './own-language.ts';
import { updateProfile } from './update-profile.ts';
import { listUsers, publicProfile, readBiography, toUser, userNamedBy } from './users.ts';

export function accountRoutes(platform: Platform): Handlers<typeof accountCalls> {
  const { db } = platform;
  return {
    'GET /me'({ account, now }) {
      const passMsLeft = account.passEndsAt ? Date.parse(account.passEndsAt) - now.getTime() : 0;
      return {
        ...toUser(account, now),
        permissions: permissions.filter((each) => can(account, each)),
        passSecondsLeft: Math.ceil(passMsLeft / 1000),
        language: account.language ?? undefined,
        groupName: account.groupName,
        withheldRole: account.withheldRole,
      };
    },

    'GET /me/biography': ({ account }) => readBiography(db, account.id),

    async 'PATCH /me'({ account, body, act }) {
      return { modifiedCount: Number(await updateProfile(platform, account, body, act)) };
    },

    async 'PUT /me/language'({ account, body: { language } }) {
      await chooseLanguage(db, account.id, language);
      return { modifiedCount: Number(language !== account.language) };
    },

    async 'POST /users'({ account, body, act }) {
      const profile = { name: body.name ?? account.name, photoURL: body.photoURL ?? account.image };
      await updateProfile(platform, account, profile, act);
      return { insertedId: account.id };
    },

    'GET /users-home'({ query, now, shows }) {
      shows('readers');
      return listUsers(db, query, now);
    },

    'GET /users/admin/:email': ({ params, account, now }) => userNamedBy(db, params.email, account, now),

    async 'GET /users/subscription/:email'({ params, account, now }) {
      const { subscriptionPeriod } = await userNamedBy(db, params.email, account, now);
      return { isPremium: subscriptionPeriod !== null, subscriptionPeriod };
    },

    async 'GET /readers/:id'({ params, now, shows }) {
      const id = await idBehind(db, 'users', params.id);
      shows(`person:${id}`, 'articles', 'ratings');
      return publicProfile(db, id, now);
    },
  };
}
