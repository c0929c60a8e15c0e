import { refuseOwnHost, withoutOwnHost } from './embed-hosts.ts';
import { sql } from 'kysely';
import type { Site, siteCalls } from '#contract/calls/site.ts';
import type { FrontFacts } from '#contract/front/on-every-page.ts';
import { ownCssPath } from '#contract/look.ts';
import { versionOf } from '#server/platform/content-version.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { readsPremium } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { editProfile, readProfile } from './edit-profile.ts';
import { readSettings, type SiteSettings } from './site-settings.ts';

/** What follows from how the server was started, not from what an admin saved. */
type Installation = Pick<Site, 'gateway' | 'stripeKey' | 'isDemo' | 'mail' | 'passwordMaxLength' | 'signIn'>;

/** What the features above this one add to every page. */
type Surroundings = Pick<Site, 'footerPages' | 'menus' | 'sponsors' | 'hasCorrections' | 'newsletters'> &
  FrontFacts;

export function siteRoutes(
  { db, settings: { publicUrl } }: Platform,
  installation: Installation,
  describeApi: () => object,
  readSurroundings: (settings: SiteSettings) => Promise<Surroundings>,
): Handlers<typeof siteCalls> {
  return {
    async 'GET /health'() {
      await sql`select 1`.execute(db);
      return { status: 'ok' };
    },

    'GET /openapi.json': () => ({ ...describeApi() }),

    async 'GET /site'({ viewer }) {
      const settings = await readSettings(db);
      const embedHosts = withoutOwnHost(settings.embedHosts, publicUrl);
      return {
        ...settings,
        ...installation,
        origin: publicUrl,
        ownCssUrl: settings.ownCss ? `${ownCssPath}?v=${versionOf(settings.ownCss)}` : null,
        embedHosts,
        ...(await readSurroundings(settings)),
        ...(readsPremium(viewer) && { sponsor: null, sponsors: [] }),
      };
    },

    'GET /site/settings': () => readProfile(db),

    'PATCH /site/settings'({ body, act }) {
      refuseOwnHost(body.embedHosts, publicUrl);
      return editProfile(db, body, act);
    },
  };
}
