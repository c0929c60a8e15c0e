import { type Message, msg, t } from '#contract/messages.ts';

const names: Record<string, Message> = {
  articles: msg('Articles'),
  binnedItems: msg('Binned items'),
  comments: msg('Comments'),
  drafts: msg('Drafts'),
  institutions: msg('Institutions'),
  editions: msg('Editions'),
  fees: msg('Fees'),
  files: msg('Files'),
  fronts: msg('Versions of fronts'),
  leavers: msg('Readers who left a list'),
  letters: msg('Letters to the editor'),
  lists: msg('Lists'),
  menuItems: msg('Menu items'),
  measures: msg('Moderators’ measures'),
  commentReports: msg('Reports of comments'),
  offers: msg('Offers'),
  otherItems: msg('Other items'),
  ownRedirects: msg('Redirects that admins keep'),
  pages: msg('Pages'),
  passes: msg('Passes'),
  payers: msg('Paying readers'),
  guests: msg('Guests'),
  payees: msg('Payees'),
  payments: msg('Payments'),
  pictures: msg('Pictures'),
  publishers: msg('Publishers'),
  redirects: msg('Redirects'),
  reviews: msg('Reviews'),
  savedArticles: msg('Saved articles'),
  seats: msg('Seats'),
  paidReads: msg('Paid reads'),
  freeReads: msg('Free reads'),
  settings: msg('Settings'),
  storySwitches: msg('Switches of stories'),
  sponsors: msg('Sponsors'),
  statements: msg('Months of statements'),
  stoppedAddresses: msg('Stopped addresses'),
  subscribers: msg('Subscribers'),
  tags: msg('Tags'),
  users: msg('Users'),
};

/** A kind of record that an import's report counts. */
export function nameOfKind(kind: string): string {
  const name = names[kind];
  return name ? t(name) : kind;
}
