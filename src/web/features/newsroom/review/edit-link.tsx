import type { ReactNode } from 'react';
import { awaitsDecision } from '#contract/article-status.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { ButtonLink, type ButtonLook } from '#web/ui/button.tsx';

/** Opens the text that waits for a decision in the story editor, or else the approved one. */
export function EditLink({ article, ...look }: ButtonLook & { article: DeskCard }): ReactNode {
  const wantsAuthors = article.revisionStatus !== null && awaitsDecision(article);
  return (
    <ButtonLink
      to={writeAddress({ articleId: article._id, wantsAuthors })}
      size="small"
      aria-keyshortcuts="E"
      {...look}
    >
      {t('Edit')}
    </ButtonLink>
  );
}
