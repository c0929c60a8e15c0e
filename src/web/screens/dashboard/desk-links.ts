import {
  ArrowDownUp,
  BookUser,
  Building2,
  ChartColumn,
  ChartPie,
  Files,
  HandHeart,
  History,
  Hash,
  Inbox,
  Landmark,
  ListChecks,
  type LucideIcon,
  Mail,
  MessageSquareText,
  Newspaper,
  ReceiptText,
  Settings,
  Signature,
  Tags,
  TicketPercent,
  Trash2,
  Users,
} from 'lucide-react';
import { type Message, msg } from '#contract/messages.ts';
import type { Actor } from '#contract/permissions.ts';
import { type DashboardPage, mayOpen } from '#web/shared/session/dashboard-pages.ts';

export interface WaitingCounts {
  articles?: number;
  opinions?: number;
}

interface DeskLink {
  page: DashboardPage;
  label: Message;
  icon: LucideIcon;
  /** The queue whose length stands beside the label. */
  queue?: keyof WaitingCounts;
  startsGroup?: boolean;
}

const links: DeskLink[] = [
  { page: 'analytics', label: msg('Analytics'), icon: ChartPie },
  { page: 'readership', label: msg('Readership'), icon: ChartColumn },
  { page: 'queue', label: msg('Queue'), icon: ListChecks, queue: 'articles', startsGroup: true },
  { page: 'allArticles', label: msg('All Articles'), icon: Newspaper },
  { page: 'feedback', label: msg('Feedback'), icon: MessageSquareText, queue: 'opinions' },
  { page: 'allUsers', label: msg('All Users'), icon: Users, startsGroup: true },
  { page: 'readers', label: msg('Readers'), icon: BookUser },
  { page: 'payments', label: msg('Payments'), icon: ReceiptText },
  { page: 'plans', label: msg('Plans'), icon: Tags },
  { page: 'offers', label: msg('Offers'), icon: TicketPercent },
  { page: 'support', label: msg('Reader Support'), icon: HandHeart },
  { page: 'groups', label: msg('Groups'), icon: Landmark },
  { page: 'digest', label: msg('Digest'), icon: Mail },
  { page: 'addPublisher', label: msg('Add Publisher'), icon: Building2, startsGroup: true },
  { page: 'guests', label: msg('Guests'), icon: Signature },
  { page: 'tags', label: msg('Tags'), icon: Hash },
  { page: 'pages', label: msg('Pages'), icon: Files },
  { page: 'settings', label: msg('Settings'), icon: Settings },
  { page: 'transfer', label: msg('Import and Export'), icon: ArrowDownUp, startsGroup: true },
  { page: 'bin', label: msg('Bin'), icon: Trash2 },
  { page: 'audit', label: msg('Audit Trail'), icon: History },
  { page: 'outbox', label: msg('Outbox'), icon: Inbox },
];

/** Those that the person may use. Only the demo keeps an outbox. */
export function deskLinksFor(actor: Actor | undefined, hasOutbox: boolean): (DeskLink & { to: string })[] {
  return links
    .filter(({ page }) => mayOpen(actor, page) && (hasOutbox || page !== 'outbox'))
    .map((link) => ({ ...link, to: `/dashboard/${link.page}` }));
}
