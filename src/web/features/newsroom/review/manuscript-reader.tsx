import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Answer } from '#contract/api.ts';
import { plainField, plainFields } from '#contract/article-fields.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { ArticleDifference } from '#web/features/newsroom/articles/article-difference.tsx';
import { ArticleBody, ArticleFigure } from '#web/features/newsroom/articles/article-text.tsx';
import { useTagLabel } from '#web/features/newsroom/articles/story-parts.tsx';
import { WhoIsNamed } from '#web/features/newsroom/bylines/who-is-named.tsx';
import { OpenCommentsNotice } from '#web/features/newsroom/margin-comments/open-comments-notice.tsx';
import { NotesThread } from '#web/features/newsroom/notes/notes-thread.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { Notice } from '#web/ui/notice.tsx';
import { rich } from '#web/ui/rich.tsx';
import { AccessChoice } from './access-choice.tsx';
import { Corrections } from './corrections.tsx';
import { EditLink } from './edit-link.tsx';
import type { Select } from './selection.ts';
import { StateActions } from './state-actions.tsx';
import { StatusBadges } from './status-badges.tsx';
import { useDeskRefresh } from './use-desk-list.ts';

interface ManuscriptReaderProps {
  article: Answer<'GET /articles/:id'>;
  onChange: Select;
}

/** Those with no place of their own on this screen, which would otherwise be approved unseen. */
const listedFields = plainFields.filter(
  (name) => !['standfirst', 'imageCaption', 'imageCredit'].includes(name),
);

/** All that an approval would publish, with the decision kept in view. */
export function ManuscriptReader({ article, onChange }: ManuscriptReaderProps): ReactNode {
  const refresh = useDeskRefresh();
  return (
    <>
      <Particulars article={article} />
      {article.status !== 'binned' && <AccessChoice article={article} />}
      {article.live && (
        <>
          <Part
            title={
              article.status === 'approved'
                ? t('Changes to the live text')
                : t('Changes to the approved text')
            }
          >
            <ArticleDifference before={article.live} after={article} />
          </Part>
          <h3 className="mt-8 text-sm font-semibold">{t('The whole article, as edited')}</h3>
        </>
      )}
      <div className="my-5">
        <ArticleFigure article={article} className="[&_img]:max-h-64" />
        {listedFields
          .filter((name) => article[name])
          .map((name) => (
            <p key={name} className="small-print mt-1">
              {rich('{label}: {value}', {
                label: t(plainField(name).label),
                value: <bdi>{article[name]}</bdi>,
              })}
            </p>
          ))}
      </div>
      <div className="shows-cut">
        <ArticleBody article={article} />
      </div>
      <Corrections corrections={article.corrections} />
      <div className="mt-8 empty:hidden">
        <OpenCommentsNotice article={article} />
      </div>
      <Part title={t('Notes')} className="mt-8 border-t border-ink pt-3">
        <NotesThread articleId={article._id} onSent={refresh} />
      </Part>
      <div className="sticky -bottom-3 mt-6 -mb-5 flex flex-wrap gap-2 border-t border-ink bg-paper py-3 sm:-bottom-8 sm:-mb-8 sm:py-4">
        <StateActions article={article} onOpen={onChange} place="reader" />
        <EditLink article={article} variant="secondary" className="ms-auto" />
      </div>
    </>
  );
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

function Part({
  title,
  className = 'mt-6',
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className={className}>
      <h3 className="mb-2 text-sm font-semibold">{title}</h3>
      {children}
    </section>
  );
}

function Particulars({ article }: { article: Manuscript }): ReactNode {
  const labelOf = useTagLabel();
  const facts = [
    useDates().short(article.postedDate),
    t('{minutes} min read', { minutes: article.readingMinutes }),
    t('version {version}', { version: article.version }),
    ...(article.noteCount > 0
      ? [t('{count, plural, one {# note} other {# notes}} below', { count: article.noteCount })]
      : []),
    ...article.articleTags.map(labelOf),
  ];
  return (
    // The dialog's first stop, so that the arrow keys scroll the text and Enter decides nothing by accident.
    <div
      ref={takeFocus}
      tabIndex={0}
      className="-mt-3 flex flex-col gap-3 outline-offset-4 focus-visible:outline-1 focus-visible:outline-edge"
    >
      {article.standfirst && (
        <p dir="auto" className="standfirst">
          {article.standfirst}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <StatusBadges article={article} />
        <p className="small-print">
          {rich('{author} for {publisher}', {
            author: <bdi className="font-semibold text-soft">{article.authorName}</bdi>,
            publisher: <bdi>{article.publisherName}</bdi>,
          })}{' '}
          · {facts.join(' · ')}
        </p>
      </div>
      <WhoIsNamed article={article} />
      {article.status === 'approved' && (
        <p className="small-print">
          {article.revisionStatus &&
            `${t('This is the author’s edit. Readers still see the approved version.')} `}
          <Link to={article.path} target="_blank" className="link">
            {t('Open the live article')}
          </Link>
        </p>
      )}
      {article.status !== 'approved' && article.revisionStatus && (
        <p className="small-print">
          {t('This is the author’s edit. Unless you approve it, the approved version is what goes live.')}
        </p>
      )}
      {article.declineReason && [article.status, article.revisionStatus].includes('decline') && (
        <Notice title={t('Decline Reason')} className="whitespace-pre-line">
          {article.declineReason}
        </Notice>
      )}
    </div>
  );
}
