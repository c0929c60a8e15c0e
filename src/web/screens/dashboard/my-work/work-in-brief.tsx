import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '#contract/messages.ts';
import type { Work } from './load-work.server.ts';

/** An admin's dashboard opens at the overview, so that starts with their work. */
export function WorkInBrief({ work }: { work: Work }): ReactNode {
  const { sentBack, waiting, shared, drafts, scheduled } = work;
  const parts = [
    sentBack.total > 0 && t('{count, number} sent back', { count: sentBack.total }),
    waiting.total > 0 && t('{count, number} to review', { count: waiting.total }),
    shared.total > 0 && t('{count, number} shared with the desk', { count: shared.total }),
    drafts.length > 0 && t('{count, plural, one {# draft} other {# drafts}}', { count: drafts.length }),
    scheduled.total > 0 && t('{count, number} scheduled', { count: scheduled.total }),
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <Link to="/dashboard" className="group mb-6 flex min-h-11 items-center gap-4 bg-wash px-4 py-3 text-sm">
      <span className="flex grow flex-wrap gap-x-4 gap-y-1">
        <strong className="font-semibold text-accent group-hover:underline">{t('My Work')}</strong>{' '}
        {parts.join(' · ')}
      </span>
      <ArrowRight size={18} className="flex-none rtl:-scale-x-100" />
    </Link>
  );
}
