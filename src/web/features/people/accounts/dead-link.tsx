import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { isWholeToken } from '#contract/link-token.ts';
import { t } from '#contract/messages.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { AccountPage } from './account-page.tsx';

interface DeadLinkProps {
  /** Why a whole link stops working, and what to do then. */
  whenSpent: string;
  /** What a link that was cut off has left undone, and how to get it done. */
  whenCut?: string;
  children: ReactNode;
}

/** For a page whose `token` opens nothing. A link that was cut off is not spent: the whole one may work. */
export function DeadLink({
  whenSpent,
  whenCut = t('Copy the whole link into the address bar.'),
  children,
}: DeadLinkProps): ReactNode {
  const [query] = useSearchParams();
  const isWhole = isWholeToken(query.get('token') ?? '');
  return (
    <AccountPage
      title={isWhole ? t('This Link No Longer Works') : t('This Link Is Incomplete')}
      subtitle={isWhole ? whenSpent : joinSentences(t('Its end was cut off or changed on the way.'), whenCut)}
    >
      {children}
    </AccountPage>
  );
}
