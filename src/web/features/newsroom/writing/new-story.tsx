import { type ReactNode, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import type { DraftCard } from '#contract/calls/drafts.ts';
import { DraftLoading } from '#web/features/newsroom/drafts/draft-loading.tsx';
import { LastDraftNotice } from '#web/features/newsroom/drafts/last-draft-notice.tsx';
import { freshDraft, openDraft, useOpenedDraft } from '#web/features/newsroom/drafts/open-draft.ts';
import { AddArticleForm } from './add-article-form.tsx';

interface NewStoryProps {
  authorId: string;
  publisherNames: string[];
  drafts: DraftCard[];
  mayPublish: boolean;
}

/** The form of a new article: blank, or with the draft that the address names. */
export function NewStory({ authorId, publisherNames, drafts, mayPublish }: NewStoryProps): ReactNode {
  const [search] = useSearchParams();
  const [draftId] = useState(search.get('draft'));
  const [fresh] = useState(() => freshDraft(authorId));
  const resumed = useOpenedDraft(draftId ? () => openDraft(authorId, draftId) : undefined);
  const opened = draftId ? resumed.data : fresh;
  if (!opened) return <DraftLoading query={resumed} />;
  if (opened.articleId) return <Navigate to={`/myArticles?draft=${opened.draftId}`} replace />;
  return (
    <>
      {!draftId && <LastDraftNotice fresh={fresh} loaded={drafts} />}
      <AddArticleForm opened={opened} publisherNames={publisherNames} mayPublish={mayPublish} />
    </>
  );
}
