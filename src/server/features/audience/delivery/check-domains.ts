import { Resolver } from 'node:dns/promises';
import { domainToASCII } from 'node:url';
import { senderOf } from '#server/features/base/mail/message.ts';
import { withSnapshot } from '#server/platform/database/snapshot.ts';
import type { Finding } from '#server/platform/finding.ts';
import { createLog } from '#server/platform/log.ts';
import { isLoopback } from '#server/platform/loopback.ts';
import { errorCode, errorMessage } from '#server/platform/operator-error.ts';
import type { Settings } from '#server/platform/settings.ts';

/** The TXT records of a name. */
type LookUp = (name: string) => Promise<string[]>;

/** Names that RFC 2606 reserves, and those that are no public domain. */
const unpublished = /(?:^|\.)(?:example\.(?:com|net|org)|example|test|invalid|localhost|local|\d+)$|^[^.]*$/;

/** The records by which a mailbox tells the paper's mail from a forgery. A site that is not public yet is spared. */
export async function checkDomains(
  settings: Settings,
  resolver = new Resolver({ timeout: Math.min(settings.services.timeoutMs, 3000), tries: 2 }),
): Promise<Finding[]> {
  const { smtp } = settings.services;
  if (!smtp) return [];
  const domains = isLoopback(new URL(settings.publicUrl).hostname) ? [] : await sendingDomains(settings);
  if (domains.length === 0) {
    const says =
      'SPF, DKIM and DMARC prove that mail is yours. They are looked up once BROADSHEET_URL and MAIL_FROM name a public domain.';
    return [{ subject: 'Mail domain', state: 'off', says }];
  }
  const lookUp: LookUp = (name) =>
    resolver.resolveTxt(name).then(
      (records) => records.map((parts) => parts.join('')),
      (error: unknown) => {
        if (errorCode(error) === 'ENOTFOUND' || errorCode(error) === 'ENODATA') return [];
        throw error;
      },
    );
  return Promise.all(
    domains.flatMap((domain) => [
      checkSpf(domain, lookUp).catch(unanswered('SPF', domain)),
      checkDkim(domain, smtp.dkimSelectors, lookUp).catch(unanswered('DKIM', domain)),
      checkDmarc(domain, lookUp).catch(unanswered('DMARC', domain)),
    ]),
  );
}

async function sendingDomains(settings: Settings): Promise<string[]> {
  // A database that cannot be read has a finding of its own.
  const lists = await withSnapshot(settings, createLog('silent'), (db) =>
    db.selectFrom('mailLists').select('senderAddress').where('isRetired', '=', 0).execute(),
  ).catch(() => []);
  const addresses = [senderOf(settings).address, ...lists.map(({ senderAddress }) => senderAddress)];
  const domains = addresses.map((address) => domainToASCII(address.split('@')[1] ?? ''));
  return [...new Set(domains)].filter((domain) => !unpublished.test(domain));
}

function unanswered(subject: string, domain: string): (error: unknown) => Finding {
  return (error) => ({
    subject,
    state: 'warning',
    says: `The records of ${domain} could not be looked up (${errorCode(error) ?? errorMessage(error)}).`,
    fix: 'See that this machine can ask DNS, and run the doctor again.',
  });
}

async function checkSpf(domain: string, lookUp: LookUp): Promise<Finding> {
  const subject = 'SPF';
  const [record, second] = (await lookUp(domain)).filter((text) => /^v=spf1(?: |$)/i.test(text));
  if (!record) {
    const says = `${domain} has no SPF record, which names the servers that may send its mail.`;
    const fix = `Add the TXT record that your mail service gives you to ${domain}, like "v=spf1 include:mailgun.org ~all".`;
    return { subject, state: 'warning', says, fix };
  }
  if (second) {
    const says = `${domain} has several SPF records, which makes all of them void.`;
    return {
      subject,
      state: 'warning',
      says,
      fix: 'Join them into one, with each "include:" before the final "all".',
    };
  }
  if (/ \+?all(?: |$)/i.test(record)) {
    const says = `The SPF record of ${domain} lets every server in the world send its mail.`;
    return { subject, state: 'warning', says, fix: 'End it with "~all" or "-all".' };
  }
  return {
    subject,
    state: 'ok',
    says: `${domain} has a record. See that it names your mail service: ${printable(record)}`,
  };
}

async function checkDkim(domain: string, selectors: string[], lookUp: LookUp): Promise<Finding> {
  const subject = 'DKIM';
  if (selectors.length === 0) {
    const says = `Your mail service signs letters with a key that ${domain} must publish. Set DKIM_SELECTOR to have it looked up.`;
    return { subject, state: 'off', says };
  }
  const names = selectors.map((selector) => `${selector}._domainkey.${domain}`);
  for (const name of names) {
    if ((await lookUp(name)).some((text) => /(?:^|;)\s*p=\s*[\w+/]/.test(text)))
      return { subject, state: 'ok', says: `${name} holds a key.` };
  }
  const says = `There is no key at ${names.join(' or ')}, so no mailbox can check the signature on your letters.`;
  return { subject, state: 'warning', says, fix: 'Add the DKIM records that your mail service gives you.' };
}

/** A subdomain without a policy falls under that of a domain above it. */
async function checkDmarc(domain: string, lookUp: LookUp): Promise<Finding> {
  const subject = 'DMARC';
  const fix = `Have one TXT record at _dmarc.${domain}, like "v=DMARC1; p=none". Raise it to p=quarantine once SPF and DKIM pass.`;
  for (let labels = domain.split('.'); labels.length > 1; labels = labels.slice(1)) {
    const name = `_dmarc.${labels.join('.')}`;
    const [record, second] = (await lookUp(name)).filter((text) => /^v=DMARC1\s*;/.test(text));
    if (!record) continue;
    const policy = /;\s*p\s*=\s*(none|quarantine|reject)\b/i.exec(record)?.[1];
    if (policy && !second) return { subject, state: 'ok', says: `${name} has the policy ${policy}.` };
    return { subject, state: 'warning', says: `${name} has several records, or one without a policy.`, fix };
  }
  const says = `${domain} has no DMARC record, which says what to do with forged mail. Gmail wants one of bulk senders.`;
  return { subject, state: 'warning', says, fix };
}

function printable(text: string): string {
  return text.replace(/[^ -~]/g, '?').slice(0, 300);
}
