import { checkBackups } from './features/backup/check-backups.ts';
import { checkSignIn } from './features/identities/check-sign-in.ts';
import { checkMail } from './features/mail/check-mail.ts';
import { checkStripe } from './features/passes/stripe/check-stripe.ts';
import { checkImgbb, checkS3 } from './features/pictures/check-stores.ts';
import { checkIdleSettings } from './features/site/check-idle-settings.ts';
import { checkInstallation } from './features/site/check-installation.ts';
import type { Finding } from './platform/finding.ts';
import type { Settings } from './platform/settings.ts';

/** A check reports what is wrong instead of throwing, so that one fault hides no other. */
type Check = (settings: Settings) => Promise<Finding[]>;

const checks: Check[] = [
  checkIdleSettings,
  checkBackups,
  checkStripe,
  checkSignIn,
  checkMail,
  checkS3,
  checkImgbb,
];

export async function examine(settings: Settings): Promise<Finding[]> {
  // First, since it migrates the database that others read.
  const installation = await checkInstallation(settings);
  return installation.concat(...(await Promise.all(checks.map((check) => check(settings)))));
}
