import {
  ArrowDownUp,
  Building2,
  ChartColumn,
  ChartPie,
  Files,
  History,
  Hash,
  Inbox,
  ListChecks,
  type LucideIcon,
  Mail,
  MessageSquareText,
  Newspaper,
  ReceiptText,
  Settings,
  Tags,
  Trash2,
  Users,
} from 'lucide-react';
import type { Actor } from '#contract/permissions.ts';
import { type DashboardPage, mayOpen } from '#web/shared/session/dashboard-pages.ts';

export interface WaitingCounts {
  articles?: number;
  opinions?: number;
}

interface DeskLink {
  page: DashboardPage;
  label: string;
  icon: LucideIcon;
  /** The queue whose length stands beside the label. */
  queue?: keyof WaitingCounts;
  startsGroup?: boolean;
}

const links: DeskLink[] = [
  { page: 'analytics', label: 'Analytics', icon: ChartPie },
  { page: 'readership', label: 'Readership', icon: ChartColumn },
  { page: 'queue', label: 'Queue', icon: ListChecks, queue: 'articles', startsGroup: true },
  { page: 'allArticles', label: 'All Articles', icon: Newspaper },
  { page: 'feedback', label: 'Feedback', icon: MessageSquareText, queue: 'opinions' },
  { page: 'allUsers', label: 'All Users', icon: Users, startsGroup: true },
  { page: 'payments', label: 'Payments', icon: ReceiptText },
  { page: 'plans', label: 'Plans', icon: Tags },
  { page: 'digest', label: 'Digest', icon: Mail },
  { page: 'addPublisher', label: 'Add Publisher', icon: Building2, startsGroup: true },
  { page: 'tags', label: 'Tags', icon: Hash },
  { page: 'pages', label: 'Pages', icon: Files },
  { page: 'settings', label: 'Settings', icon: Settings },
  { page: 'transfer', label: 'Import and Export', icon: ArrowDownUp, startsGroup: true },
  { page: 'bin', label: 'Bin', icon: Trash2 },
  { page: 'audit', label: 'Audit Trail', icon: History },
  { page: 'outbox', label: 'Outbox', icon: Inbox },
];

/** Those that the person may use. Only the demo keeps an outbox. */
export function deskLinksFor(actor: Actor | undefined, hasOutbox: boolean): (DeskLink & { to: string })[] {
  return links
    .filter(({ page }) => mayOpen(actor, page) && (hasOutbox || page !== 'outbox'))
    .map((link) => ({ ...link, to: `/dashboard/${link.page}` }));
}
