import type { FeaturesInUse } from '#contract/calls/dashboard.ts';
import { type Message, msg } from '#contract/messages.ts';
import type { Actor } from '#contract/permissions.ts';
import { type DashboardPage, mayOpen } from '#web/shared/session/dashboard-pages.ts';
import type { deskIcons } from './desk-icons.ts';

export interface WaitingCounts {
  articles?: number;
  opinions?: number;
}

export interface DeskLink {
  to: string;
  label: Message;
  icon: keyof typeof deskIcons;
  /** Left out for what all staff may open. */
  page?: DashboardPage;
  /** The queue whose length stands beside the label. */
  queue?: keyof WaitingCounts;
  /** It is tucked away until the paper uses this. */
  feature?: keyof FeaturesInUse;
}

export interface DeskGroup {
  name: Message;
  links: DeskLink[];
}

const at = (page: DashboardPage): Pick<DeskLink, 'to' | 'page'> => ({ page, to: `/dashboard/${page}` });

const groups: DeskGroup[] = [
  {
    name: msg('Newsroom'),
    links: [
      { to: '/dashboard', label: msg('My Work'), icon: 'LayoutList' },
      { to: '/myArticles', label: msg('My Articles'), icon: 'FileText' },
      { ...at('queue'), label: msg('Queue'), icon: 'ListChecks', queue: 'articles' },
      { ...at('allArticles'), label: msg('All Articles'), icon: 'Newspaper' },
      { ...at('feedback'), label: msg('Feedback'), icon: 'MessageSquareText', queue: 'opinions' },
      { ...at('bin'), label: msg('Bin'), icon: 'Trash2' },
    ],
  },
  {
    name: msg('Audience'),
    links: [
      { ...at('analytics'), label: msg('Analytics'), icon: 'ChartPie' },
      { ...at('readership'), label: msg('Readership'), icon: 'ChartColumn' },
      { ...at('allUsers'), label: msg('All Users'), icon: 'Users' },
      { ...at('readers'), label: msg('Readers'), icon: 'BookUser', feature: 'sales' },
      { ...at('digest'), label: msg('Digest'), icon: 'Mail', feature: 'digest' },
    ],
  },
  {
    name: msg('Money'),
    links: [
      { ...at('payments'), label: msg('Payments'), icon: 'ReceiptText', feature: 'sales' },
      { ...at('plans'), label: msg('Plans'), icon: 'Tags', feature: 'sales' },
      { ...at('offers'), label: msg('Offers'), icon: 'TicketPercent', feature: 'offers' },
      { ...at('support'), label: msg('Reader Support'), icon: 'HandHeart', feature: 'support' },
      { ...at('groups'), label: msg('Groups'), icon: 'Landmark', feature: 'groups' },
    ],
  },
  {
    name: msg('The paper'),
    links: [
      { ...at('staff'), label: msg('Staff'), icon: 'IdCard', feature: 'staff' },
      { ...at('guests'), label: msg('Guests'), icon: 'Signature', feature: 'guests' },
      { ...at('addPublisher'), label: msg('Add Publisher'), icon: 'Building2' },
      { ...at('tags'), label: msg('Tags'), icon: 'Hash' },
      { ...at('pages'), label: msg('Pages'), icon: 'Files' },
      { ...at('settings'), label: msg('Settings'), icon: 'Settings' },
      { ...at('transfer'), label: msg('Import and Export'), icon: 'ArrowDownUp' },
      { ...at('audit'), label: msg('Audit Trail'), icon: 'History' },
      { ...at('outbox'), label: msg('Outbox'), icon: 'Inbox' },
    ],
  },
];

/** With the links that the person may use. Only the demo keeps an outbox. */
export function deskGroupsFor(actor: Actor | undefined, hasOutbox: boolean): DeskGroup[] {
  const isOffered = ({ page }: DeskLink): boolean =>
    !page || (mayOpen(actor, page) && (hasOutbox || page !== 'outbox'));
  return groups.map(({ name, links }) => ({ name, links: links.filter(isOffered) }));
}
