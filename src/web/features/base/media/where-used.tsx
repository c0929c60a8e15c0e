import type { ReactNode } from 'react';
import type { MediaDetails, MediaUse } from '#contract/calls/media.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import { Link } from '#web/ui/link.tsx';

const states: Record<MediaUse['status'], [Message, BadgeTone]> = {
  approved: [msg('Published'), 'success'],
  scheduled: [msg('Scheduled'), 'success'],
  pending: [msg('Pending'), 'pending'],
  changesRequested: [msg('Changes requested'), 'neutral'],
  decline: [msg('Declined'), 'danger'],
  unpublished: [msg('Unpublished'), 'neutral'],
  binned: [msg('In the bin'), 'danger'],
  draft: [msg('Draft'), 'neutral'],
};

export function WhereUsed({ item: { uses, hasMoreUses, isInUse } }: { item: MediaDetails }): ReactNode {
  return (
    <section>
      <h3 className="eyebrow border-b pb-2">{t('Where it is used')}</h3>
      <ul>
        {uses.map((use) => (
          <Use key={use._id} use={use} />
        ))}
      </ul>
      <p className="small-print mt-2 empty:hidden">
        {hasMoreUses && t('Older stories use it too.')}
        {!isInUse && t('Nothing uses it.')}
        {isInUse &&
          uses.length === 0 &&
          t(
            'It is used outside the stories that you can open, as in a draft, its history or a page, so it cannot be deleted.',
          )}
      </p>
    </section>
  );
}

function Use({ use }: { use: MediaUse }): ReactNode {
  const { places, version } = use;
  const [state, tone] = states[use.status];
  const title = <bdi>{use.title || t('Untitled')}</bdi>;
  const address = addressOf(use);
  return (
    <li className="flex items-start justify-between gap-3 border-b py-2">
      <div className="min-w-0">
        <p className="headline text-base wrap-anywhere">
          {address ? (
            <Link to={address} className="quiet-link">
              {title}
            </Link>
          ) : (
            title
          )}
        </p>
        <p className="small-print">
          {t(
            '{place, select, cover {Cover} body {In the text} other {Cover and text}}{version, select, edit {, in an edit that is not published} earlier {, in an earlier version} other {}}',
            { place: places.join(), version },
          )}
        </p>
      </div>
      <Badge tone={tone}>{t(state)}</Badge>
    </li>
  );
}

function addressOf({ _id, status, path }: MediaUse): string | undefined {
  if (status === 'binned') return undefined;
  return path ?? writeAddress(status === 'draft' ? { draftId: _id } : { articleId: _id });
}
