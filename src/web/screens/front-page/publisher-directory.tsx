import type { ReactNode } from 'react';
import type { Publisher } from '#contract/calls/publishers.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { SectionHeading } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { Picture } from '#web/ui/picture.tsx';
import ShareButton from '#web/ui/share-button.island.tsx';
import DescriptionPrompt from './description-prompt.island.tsx';
import type { PublisherPage } from './load-front.server.ts';

export function PublisherDirectory({
  items,
  page,
  totalPages,
  title,
}: PublisherPage & { title: string }): ReactNode {
  return (
    <section aria-labelledby="publishers">
      <SectionHeading id="publishers" title={<bdi>{title}</bdi>} className="mb-4" />
      <ul className="grid gap-x-[30px] md:grid-cols-2 lg:grid-cols-3">
        {items.map((publisher) => (
          <Entry key={publisher._id} publisher={publisher} />
        ))}
      </ul>
      <Pager
        page={page}
        totalPages={totalPages}
        parameter="publishers"
        anchor="publishers"
        label={t('Publisher pages')}
      />
    </section>
  );
}

function Entry({ publisher }: { publisher: Publisher }): ReactNode {
  const { _id, path, publisherName, publisherImage, description } = publisher;
  const mayBeStaff = usePageFacts().audience === 'passHolder';
  return (
    <li className="flex gap-4 border-t pt-5 pb-3">
      <Picture
        src={publisherImage}
        alt=""
        ratio="1/1"
        fit="contain"
        sizes="64px"
        className="size-16 flex-none"
      />
      <div className="flex min-w-0 grow flex-col">
        <h3 dir="auto" className="headline text-xl">
          {localName(publisherName)}
        </h3>
        <p dir="auto" className="teaser mt-1 line-clamp-4 text-base leading-snug empty:hidden">
          {localName(description)}
          {!description && mayBeStaff && <DescriptionPrompt publisherId={_id} />}
        </p>
        <div className="mt-auto flex gap-4">
          <ButtonLink
            to={path}
            variant="text"
            size="small"
            aria-label={t('Learn More about {name}', { name: localName(publisherName) })}
          >
            {t('Learn More')}
          </ButtonLink>
          <ShareButton
            variant="text"
            size="small"
            className="min-w-11 text-muted"
            title={localName(publisherName)}
            path={path}
            isInList
          />
        </div>
      </div>
    </li>
  );
}
