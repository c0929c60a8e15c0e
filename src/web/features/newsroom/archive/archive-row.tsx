import type { ChangeEventHandler, ReactNode } from 'react';
import { Link } from 'react-router';
import { nameList } from '#contract/bylines.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { findTag } from '#contract/tags.ts';
import { TickBox } from '#web/features/newsroom/review/queue/tick-box.tsx';
import { StatusBadges } from '#web/features/newsroom/review/status-badges.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { rowId } from './use-place.ts';

interface ArchiveRowProps {
  article: DeskCard;
  isTicked: boolean;
  onTick: ChangeEventHandler<HTMLInputElement>;
  onOpen: () => void;
}

export function ArchiveRow({ article, isTicked, onTick, onOpen }: ArchiveRowProps): ReactNode {
  const { _id, articleTitle, bylines, publisherName, articleTags } = article;
  const site = useSite();
  const dates = useDates();
  const at = article.publishAt ?? article.postedDate;
  return (
    <tr id={rowId(_id)} data-row tabIndex={-1}>
      <td data-tick>
        <TickBox
          label={t('Select {title}', { title: articleTitle })}
          aria-keyshortcuts="X"
          checked={isTicked}
          onChange={onTick}
        />
      </td>
      <th scope="row">
        <Link
          to={writeAddress({ articleId: _id })}
          title={articleTitle}
          aria-keyshortcuts="E"
          className="quiet-link max-xl:block"
          onClick={onOpen}
        >
          <bdi className="line-clamp-2">{articleTitle}</bdi>
        </Link>
      </th>
      <Words text={nameList().format(bylines.map(({ name }) => name))} />
      <Words text={publisherName} />
      <Words text={articleTags.map((tag) => findTag(site, tag)?.label ?? tag).join(', ')} />
      <td>
        <StatusBadges article={article} isBrief />
      </td>
      <td className="whitespace-nowrap">
        <time dateTime={at} title={dates.withTime(at)}>
          {dates.short(at)} <span className="text-muted">{dates.timeOfDay(at)}</span>
        </time>
      </td>
    </tr>
  );
}

function Words({ text }: { text: string }): ReactNode {
  return <td title={text}>{text && <bdi className="line-clamp-2">{text}</bdi>}</td>;
}
