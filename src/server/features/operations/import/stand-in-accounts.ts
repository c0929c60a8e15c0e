import { t } from '#contract/messages.ts';
import { digestOf } from './journal.ts';

/** No mail reaches it, so nobody can claim its account. */
export function standInAddress(kind: 'author' | 'account', identity: unknown): string {
  return `${kind}-${Buffer.from(digestOf(identity)).toString('hex', 0, 8)}@imported.invalid`;
}

export function separateAccountWarning({ name, email }: { name: string; email: string }): string {
  return t("The account for {email} is not verified and may be a stranger's, so {name} got a separate one.", {
    email,
    name,
  });
}
