import { Link2, Mail } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { ShareChannel } from '#contract/choices.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { openApi } from '#web/api/api.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { SocialMark } from '#web/shared/site/social-links.tsx';
import { buttonClass } from '#web/ui/button.tsx';
import { island } from '#web/ui/island.tsx';
import { shareLink } from '#web/ui/share-link.ts';

type Shares = Record<ShareChannel, number>;

interface ShareBarProps {
  articleId: string;
  title: string;
  url: string;
  /** As they stood when the page was cached. Undefined where the paper hides them. */
  shares: Shares | undefined;
}

interface Destination {
  channel: Exclude<ShareChannel, 'link'>;
  label: Message;
  /** Takes both already encoded. */
  address: (url: string, title: string) => string;
}

const destinations: Destination[] = [
  {
    channel: 'email',
    label: msg('Share by email'),
    address: (url, title) => `mailto:?subject=${title}&body=${url}`,
  },
  {
    channel: 'facebook',
    label: msg('Share on Facebook'),
    address: (url) => `https://www.facebook.com/sharer/sharer.php?u=${url}`,
  },
  {
    channel: 'x',
    label: msg('Share on X'),
    address: (url, title) => `https://x.com/intent/post?text=${title}&url=${url}`,
  },
  {
    channel: 'bluesky',
    label: msg('Share on Bluesky'),
    address: (url, title) => `https://bsky.app/intent/compose?text=${title}%20${url}`,
  },
];

const look = buttonClass({
  variant: 'quiet',
  className: 'relative min-w-11 flex-col gap-1 px-0 text-xs font-normal tabular-nums lg:min-w-0 lg:flex-1',
});

/** Plain links, so that no network hears of a reader who does not share. Each shows its count. */
function ShareBar({ articleId: id, title, url, shares: loaded }: ShareBarProps): ReactNode {
  const [counted, setCounted] = useState<Shares>();
  const shares = loaded && (counted ?? loaded);
  const showsCounts = loaded !== undefined;

  useEffect(() => {
    if (!showsCounts) return;
    openApi('GET /approvedArticles/:id/reception', { params: { id } }).then(
      (answer) => setCounted((newer) => newer ?? answer.shares),
      () => undefined,
    );
  }, [id, showsCounts]);

  function count(channel: ShareChannel): void {
    openApi('POST /approvedArticles/:id/shares', { params: { id }, body: { channel } }).then(
      (answer) => setCounted(answer.shares),
      // The share itself has happened; only the tally misses it.
      () => undefined,
    );
  }

  async function passOnLink(): Promise<void> {
    if (await shareLink(title, url)) count('link');
  }

  return (
    <div role="group" aria-label={t('Share')} className="flex max-lg:-mx-3 lg:border-t lg:pt-2 print:hidden">
      <button
        type="button"
        className={`needs-script ${look}`}
        title={t('Share the link')}
        onClick={() => void passOnLink()}
      >
        <Link2 size={20} />
        <Tally label={t('Share the link')} count={shares?.link} />
      </button>
      {destinations.map(({ channel, label, address }) => (
        <a
          key={channel}
          href={address(encodeURIComponent(url), encodeURIComponent(title))}
          target={channel === 'email' ? undefined : '_blank'}
          rel="noreferrer nofollow"
          className={look}
          title={t(label)}
          onClick={() => count(channel)}
        >
          {channel === 'email' ? <Mail size={20} /> : <SocialMark network={channel} />}
          <Tally label={t(label)} count={shares?.[channel]} />
        </a>
      ))}
    </div>
  );
}

function Tally({ label, count }: { label: string; count: number | undefined }): ReactNode {
  if (count === undefined) return <span className="sr-only">{label}</span>;
  return (
    <span className="text-muted">
      <span className="sr-only">{t('{channel}. Shares so far:', { channel: label })} </span>
      {formatCount(count)}
    </span>
  );
}

export default island('share-bar', ShareBar, { wakes: 'touch' });
