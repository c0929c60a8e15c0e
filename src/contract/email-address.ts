const invisibleEnds = /^[\s\p{Cf}]+|(?<![\s\p{Cf}])[\s\p{Cf}]+$/gu;
const mailboxPattern = /^(?:[\p{L}\p{M}\p{N}_'+&=-]+\.)*[\p{L}\p{M}\p{N}_'+&=-]*[\p{L}\p{M}\p{N}_+-]$/u;
const domainPattern = /^(?:[a-z\d][a-z\d-]*\.)+(?:[a-z]{2,}|xn--[a-z\d-]+)$/;

/**
 * The one spelling under which a mailbox is stored and compared: lower case, composed accents, and its
 * domain in punycode, which every mail server takes. What is no address stays none.
 */
export function canonicalAddress(typed: string): string {
  const address = typed.replace(invisibleEnds, '');
  const at = address.lastIndexOf('@');
  return lowerCase(address.slice(0, at + 1)) + asciiDomain(address.slice(at + 1));
}

/** For an address in its canonical spelling. */
export function isEmailAddress(address: string): boolean {
  const [mailbox = '', domain = '', ...more] = address.split('@');
  return (
    more.length === 0 && mailboxPattern.test(mailbox) && !deceives(mailbox) && domainPattern.test(domain)
  );
}

/** Word by word, since a Greek sigma before a dot ends its word. Turkish İ is the capital of a plain i. */
function lowerCase(mailbox: string): string {
  return mailbox
    .normalize('NFC')
    .replaceAll('İ', 'i')
    .replace(/[\p{L}\p{M}]+/gu, (word) => word.toLowerCase())
    .normalize('NFC');
}

function asciiDomain(domain: string): string {
  const url = `http://${domain}`;
  const isInternational = /\P{ASCII}/u.test(domain) && /^[A-Za-z\d.\P{ASCII}-]+$/u.test(domain);
  return isInternational && URL.canParse(url) ? new URL(url).hostname : domain.toLowerCase();
}

/** An invisible letter, or a wide or styled form of a plain one, would pass for somebody else's mailbox. */
function deceives(mailbox: string): boolean {
  const beyondAscii = mailbox.replace(/\p{ASCII}/gu, '');
  return /[\p{ASCII}\p{Default_Ignorable_Code_Point}]/u.test(beyondAscii.normalize('NFKC'));
}
