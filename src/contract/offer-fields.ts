import { canonicalAddress } from './email-address.ts';
import { requiredText, wholeNumber } from './fields.ts';
import { limits } from './limits.ts';
import { msg, t } from './messages.ts';

/** Readers type it in any case, and it is stored in capitals. */
export const codeField = requiredText(msg('Code'), limits.code)
  .overwrite((code) => code.toUpperCase().normalize('NFC'))
  .describe("An offer's code.");

export const trialDaysField = wholeNumber(msg('Free days'), 365);

/** Spelled as in a stored address. A bare ending, such as edu, is a domain too. */
export const domainField = requiredText(msg('Mail domain'), limits.email)
  .overwrite((typed) => canonicalAddress(`@${typed.replace(/^[@.]/, '')}`).slice(1))
  .regex(/^(?:[a-z\d][a-z\d-]*\.)*(?:[a-z]{2,}|xn--[a-z\d-]+)$/, {
    error: () => t('Mail domain must be what follows the @, like example.edu'),
  })
  .describe('Keeps it for verified addresses at this domain, or at one below it.');
