import type { ReactNode } from 'react';
import { isByOwnerAlone } from '#contract/bylines.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { BylineNames } from '#web/features/newsroom/articles/byline-names.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { rich } from '#web/ui/rich.tsx';

type Credited = Pick<DeskCard, 'bylines' | 'authorId' | 'ownerName' | 'authorEmail'>;

/** For a line in one of the desk's lists, where a story must not pass for the work of those whom it only names. */
export function SentInBy({ article }: { article: Credited }): ReactNode {
  if (!article.ownerName || isByOwnerAlone(article)) return null;
  return <> · {rich('sent in by {name}', { name: <bdi>{article.ownerName}</bdi> })}</>;
}

/** An approval publishes these names, so each is shown for what it is. */
export function WhoIsNamed({ article }: { article: Credited }): ReactNode {
  const { bylines, authorId, ownerName, authorEmail } = article;
  if (bylines.length === 0 || isByOwnerAlone(article)) return null;
  const names = bylines.map(({ userId, name: typed }, place) => {
    const name = (
      <bdi key={place} className="font-semibold">
        {typed}
      </bdi>
    );
    if (userId === authorId) return name;
    return userId ? rich('{name} (another account)', { name }) : rich('{name} (guest)', { name });
  });
  return (
    <Notice>
      <p>{rich('The byline names {names}.', { names: <BylineNames>{names}</BylineNames> })}</p>
      <p>
        {ownerName
          ? rich('It was sent in by {name}, {email}.', {
              name: <bdi>{ownerName}</bdi>,
              email: <bdi>{authorEmail}</bdi>,
            })
          : t('The account that sent it in is closed.')}
      </p>
    </Notice>
  );
}
