import { useQuery } from '@tanstack/react-query';
import type { MouseEvent, ReactNode } from 'react';
import { isSamePerson, nameList } from '#contract/bylines.ts';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useFocalPoint } from '#web/features/base/media/focused-picture.tsx';
import { FullArticle } from '#web/features/newsroom/articles/full-article.tsx';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import type { OpenDraft } from './use-draft.ts';
import { useOwner } from './use-owner.ts';

/** The article page itself, with the body as the server would store it. */
export function DraftPreview({ draft, onClose }: { draft: OpenDraft; onClose: () => void }): ReactNode {
  const { now, site } = usePageFacts();
  const { text } = draft.autosave;
  const edited = draft.opened.article;
  const access = text.access || (edited?.access ?? 'public');
  const owner = useOwner({ article: edited, owner: draft.sharedBy });
  const bylines = (text.bylines.length > 0 ? text.bylines : owner).map((named) => {
    const known = [...owner, ...(edited?.bylines ?? [])].find((other) => isSamePerson(named, other));
    return { name: '', path: '', photo: known?.photo ?? null, ...named };
  });
  const focus = useFocalPoint(text.articleImage);
  const body = useQuery({
    queryKey: ['draftPreview', text.articleBody],
    queryFn: () => api('POST /draftPreview', { body: { articleBody: text.articleBody } }),
    gcTime: 0,
  });
  const article: ArticleDetails | undefined = body.data && {
    _id: draft.draftId,
    path: '/',
    publisherId: '',
    publisherPath: '/',
    modifiedDate: now,
    updatedAt: null,
    coverageEndedAt: null,
    authorId: null,
    authorPath: null,
    authorPhoto: null,
    views: 0,
    ...edited,
    ...text,
    ...body.data,
    articleTitle: text.articleTitle || t('Untitled'),
    publisherName: text.publisherName || t('No publisher yet'),
    articleDescription: '',
    imageFocus: focus ?? (text.articleImage === edited?.articleImage ? edited.imageFocus : undefined),
    postedDate: Date.parse(text.postedDate) ? text.postedDate : (edited?.postedDate ?? now),
    bylines,
    authorName: nameList().format(bylines.map(({ name }) => name)) || text.publisherName,
    access,
    isPremium: access === 'premium',
    language: text.language || (edited?.language ?? site.language),
    translationOf: null,
    isOutOfDate: false,
    status: 'pending',
    locked: false,
    corrections: [],
  };
  return (
    <Dialog title={t('Preview')} size="page" closesOnOutsideClick onClose={onClose}>
      {body.isPending && <Spinner />}
      <RetryNotice title={t('The preview could not be made.')} query={body} />
      {article && (
        <>
          <div className="shows-cut border-t pt-6" onClickCapture={stayInPreview}>
            <FullArticle article={article} />
          </div>
          <div className="sticky -bottom-3 mt-6 -mb-5 flex justify-end border-t bg-paper py-3 sm:-bottom-8 sm:-mb-8">
            <Button variant="secondary" size="small" onClick={onClose}>
              {t('Back to writing')}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

/** A link in the text opens beside the form, so that it can be checked. */
function stayInPreview(event: MouseEvent): void {
  event.preventDefault();
  event.stopPropagation();
  const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('.prose a');
  if (!link) return;
  const href = link.getAttribute('href') ?? '';
  if (href.startsWith('#')) document.getElementById(href.slice(1))?.scrollIntoView({ block: 'center' });
  else window.open(link.href, '_blank', 'noopener');
}
