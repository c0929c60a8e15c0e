import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Publisher } from '#contract/calls/publishers.ts';
import { t } from '#contract/messages.ts';
import { Nameplate } from '#web/shared/site/nameplate.tsx';
import { Button } from '#web/ui/button.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { shareLink } from '#web/ui/share-link.ts';

export function PublisherNameplate({ publisher }: { publisher: Publisher }): ReactNode {
  const { path, publisherName, publisherImage, description } = publisher;
  return (
    <Nameplate
      kicker={t('Publisher')}
      name={publisherName}
      description={description}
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
      actions={
        <Button
          variant="secondary"
          className="needs-script"
          onClick={() => void shareLink(publisherName, path)}
        >
          <Share2 size={16} /> {t('Share')}
        </Button>
      }
    />
  );
}
