import { Link2, Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import type { ShareChannel } from '#contract/choices.ts';
import { t } from '#contract/messages.ts';
import { openApi } from '#web/api/api.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { SocialMark } from '#web/shared/site/social-links.tsx';
import { buttonClass } from '#web/ui/button.tsx';
import { shareLink } from '#web/ui/share-link.ts';
import { useHydrated } from '#web/ui/use-hydrated.ts';

export type Shares = Record<ShareChannel, number>;

interface Destination {
  channel: Exclude<ShareChannel, 'link'>;
  label: string;
  /** Takes both already encoded. */
  address: (url: string, title: string) => string;
}

const destinations: Destination[] = [
  {
    channel: 'email',
    label: 'Share by email',
    address: (url, title) => `mailto:?subject=${title}&body=${url}`,
  },
  {
    channel: 'facebook',
    label: 'Share on Facebook',
    address: (url) => `https://www.facebook.com/sharer/sharer.php?u=${url}`,
  },
  {
    channel: 'x',
    label: 'Share on X',
    address: (url, title) => `https://x.com/intent/post?text=${title}&url=${url}`,
  },
  {
    channel: 'bluesky',
    label: 'Share on Bluesky',
    address: (url, title) => `https://bsky.app/intent/compose?text=${title}%20${url}`,
  },
];

const look = buttonClass({
  variant: 'quiet',
  className: 'relative min-w-11 flex-col gap-1 px-0 text-xs font-normal tabular-nums lg:min-w-0 lg:flex-1',
});

/** Plain links, so that no network hears of a reader who does not share. Each shows its count. */
export function ShareBar({ article, shares: loaded }: { article: ArticleCard; shares: Shares }): ReactNode {
  const [counted, setCounted] = useState<Shares>();
  const shares = counted ?? loaded;
  // A cached page does not know by which address it is read.
  const url = useHydrated() ? location.origin + article.path : undefined;

  function count(channel: ShareChannel): void {
    openApi('POST /approvedArticles/:id/shares', { params: { id: article._id }, body: { channel } }).then(
      (answer) => setCounted(answer.shares),
      // The share itself has happened; only the tally misses it.
      () => undefined,
    );
  }

  async function passOnLink(): Promise<void> {
    if (await shareLink(article.articleTitle, article.path)) count('link');
  }

  return (
    <div
      role="group"
      aria-label={t('Share')}
      className="needs-script flex max-lg:-mx-3 lg:border-t lg:pt-2 print:hidden"
    >
      <button type="button" className={look} title={t('Share the link')} onClick={() => void passOnLink()}>
        <Link2 size={20} />
        <Tally label={t('Share the link')} count={shares.link} />
      </button>
      {destinations.map(({ channel, label, address }) => (
        <a
          key={channel}
          href={address(encodeURIComponent(url ?? ''), encodeURIComponent(article.articleTitle))}
          target={channel === 'email' ? undefined : '_blank'}
          rel="noreferrer nofollow"
          className={look}
          title={label}
          onClick={() => count(channel)}
        >
          {channel === 'email' ? <Mail size={20} /> : <SocialMark network={channel} />}
          <Tally label={label} count={shares[channel]} />
        </a>
      ))}
    </div>
  );
}

function Tally({ label, count }: { label: string; count: number }): ReactNode {
  return (
    <span className="text-muted">
      <span className="sr-only">{label}. Shares so far: </span>
      {formatCount(count)}
    </span>
  );
}
