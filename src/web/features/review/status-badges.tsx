import type { ReactNode } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { PremiumBadge } from '#web/features/articles/story-parts.tsx';
import { Badge } from '#web/ui/badge.tsx';

export function StatusBadges({ article }: { article: DeskCard }): ReactNode {
  const { status, revisionStatus, isPremium, isFeatured } = article;
  return (
    <p className="flex flex-wrap gap-1.5">
      {isPremium && <PremiumBadge />}
      {status === 'approved' && !isPremium && <Badge tone="success">Approved</Badge>}
      {status === 'decline' && <Badge tone="danger">Declined</Badge>}
      {status === 'pending' && <Badge tone="pending">Pending...</Badge>}
      {revisionStatus === 'pending' && <Badge tone="pending">Edit waiting</Badge>}
      {revisionStatus === 'decline' && <Badge tone="danger">Edit declined</Badge>}
      {isFeatured && <Badge>Featured</Badge>}
    </p>
  );
}
