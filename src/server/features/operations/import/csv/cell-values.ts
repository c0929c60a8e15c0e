const yes = /^(true|t|yes|y|1|1\.0|on|x|✓|wahr|vrai|verdadero|vero|waar|ja|oui|s[ií])$/i;
const no = /^(false|f|no|n|0|0\.0|off|falsch|faux|falso|onwaar|nein|nee|non)$/i;

/** Spreadsheets write TRUE and FALSE in their own language. Undefined for any other word. */
export function yesOrNo(cell: string): boolean | undefined {
  if (yes.test(cell)) return true;
  return no.test(cell) ? false : undefined;
}

/** Exports put an apostrophe before text that a spreadsheet would take for a formula. */
export function unguarded(cell = ''): string {
  return cell.replace(/^'(?=[=+\-@\t])/, '');
}

/** Mail programs write `Name <address>`, and spreadsheets make a `mailto:` link of an address. */
export function mailboxIn(cell = ''): { name: string; email: string } {
  const [, name = '', email = unguarded(cell)] = /^([^<>]*)<([^<>]*)>$/.exec(unguarded(cell)) ?? [];
  return {
    // A name is public, and an address is not.
    name: name.includes('@') ? '' : name.trim().replace(/^"(.*)"$/, '$1'),
    email: email.trim().replace(/^mailto:/i, ''),
  };
}
