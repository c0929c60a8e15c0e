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

export interface WaitingCounts {
  articles: number;
  opinions: number;
}

export interface DeskLink {
  to: string;
  label: string;
  icon: LucideIcon;
  /** The queue whose length stands beside the label. */
  queue?: keyof WaitingCounts;
  startsGroup?: boolean;
}

export const deskLinks: DeskLink[] = [
  { to: '/dashboard/analytics', label: 'Analytics', icon: ChartPie },
  { to: '/dashboard/readership', label: 'Readership', icon: ChartColumn },
  { to: '/dashboard/queue', label: 'Queue', icon: ListChecks, queue: 'articles', startsGroup: true },
  { to: '/dashboard/allArticles', label: 'All Articles', icon: Newspaper },
  { to: '/dashboard/feedback', label: 'Feedback', icon: MessageSquareText, queue: 'opinions' },
  { to: '/dashboard/allUsers', label: 'All Users', icon: Users, startsGroup: true },
  { to: '/dashboard/payments', label: 'Payments', icon: ReceiptText },
  { to: '/dashboard/plans', label: 'Plans', icon: Tags },
  { to: '/dashboard/digest', label: 'Digest', icon: Mail },
  { to: '/dashboard/addPublisher', label: 'Add Publisher', icon: Building2, startsGroup: true },
  { to: '/dashboard/tags', label: 'Tags', icon: Hash },
  { to: '/dashboard/pages', label: 'Pages', icon: Files },
  { to: '/dashboard/settings', label: 'Settings', icon: Settings },
  { to: '/dashboard/transfer', label: 'Import and Export', icon: ArrowDownUp, startsGroup: true },
  { to: '/dashboard/bin', label: 'Bin', icon: Trash2 },
  { to: '/dashboard/audit', label: 'Audit Trail', icon: History },
];

/** Only the demo keeps an outbox. */
export const outboxLink: DeskLink = { to: '/dashboard/outbox', label: 'Outbox', icon: Inbox };
