import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { personalIsland } from '#web/shared/session/personal-island.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { Link } from '#web/ui/link.tsx';

/** Stands for a publisher's missing description, before those who can write one. */
function DescriptionPrompt({ publisherId }: { publisherId: string }): ReactNode {
  return (
    can(useSession().actor, 'publishers.edit') && (
      <Link to={`/dashboard/addPublisher?edit=${publisherId}`} className="link">
        {t('Publisher description goes here.')}
      </Link>
    )
  );
}

export default personalIsland('description-prompt', DescriptionPrompt, { wakes: 'load', element: 'span' });
