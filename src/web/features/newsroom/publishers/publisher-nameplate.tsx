import type { ReactNode } from 'react';
import type { Publisher } from '#contract/calls/publishers.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { Nameplate } from '#web/shared/site/nameplate.tsx';
import { Picture } from '#web/ui/picture.tsx';
import ShareButton from '#web/ui/share-button.island.tsx';

export function PublisherNameplate({ publisher }: { publisher: Publisher }): ReactNode {
  const { path, publisherName, publisherImage, description } = publisher;
  return (
    <Nameplate
      kicker={t('Publisher')}
      name={localName(publisherName)}
      description={localName(description)}
      picture={
        <Picture
          src={publisherImage}
          alt=""
          ratio="1/1"
          fit="contain"
          sizes="128px"
          priority
          className="size-20 flex-none sm:size-32"
        />
      }
      actions={<ShareButton variant="secondary" title={localName(publisherName)} path={path} />}
    />
  );
}
