import type { ReactNode } from 'react';
import type { SocialNetwork } from '#contract/choices.ts';
import { useSite } from './use-site.ts';

// verbatim: the networks' own names
export const socialMarks: Record<SocialNetwork, { name: string; path: string }> = {
  x: { name: 'X', path: 'M4 4h4.5L20 20h-4.5zM19 4l-5.7 6.6M5 20l5.7-6.6' },
  youtube: {
    name: 'YouTube',
    path: 'M6 5.5h12a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4v-5a4 4 0 0 1 4-4zM10 9l5 3-5 3z',
  },
  facebook: {
    name: 'Facebook',
    path: 'M12 21.5a9.5 9.5 0 1 1 0-19 9.5 9.5 0 0 1 0 19V10.5a3 3 0 0 1 3-3h1M9 13h6.5',
  },
  instagram: {
    name: 'Instagram',
    path: 'M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM17 7h.1',
  },
  bluesky: {
    name: 'Bluesky',
    path: 'M12 11C10 7 6 4 3 4c0 7 1 9 5 9.5C3 15 6 20 9 20c1.5 0 2.5-2 3-4 .5 2 1.5 4 3 4 3 0 6-5 1-6.5C20 13 21 11 21 4c-3 0-7 3-9 7z',
  },
  mastodon: {
    name: 'Mastodon',
    path: 'M15 21C6 23 3 18 3 9c0-5 3-6 9-6s9 1 9 6c0 8-4 9-13 8 0 3 4 3 7 2.5zM8 13V9a2 2 0 0 1 4 0v2.5V9a2 2 0 0 1 4 0v4',
  },
};

export function SocialLinks(): ReactNode {
  const { socialLinks } = useSite();
  if (socialLinks.length === 0) return null;
  return (
    <ul className="mt-3 -ms-3 flex flex-wrap">
      {socialLinks.map(({ network, url }) => (
        <li key={network + url}>
          <a
            href={url}
            rel="me noreferrer"
            aria-label={socialMarks[network].name}
            className="button button-quiet button-icon"
          >
            <SocialMark network={network} />
          </a>
        </li>
      ))}
    </ul>
  );
}

export function SocialMark({ network }: { network: SocialNetwork }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      strokeLinecap="round"
      strokeLinejoin="round"
      className="size-5 fill-none stroke-current stroke-[1.6]"
    >
      <path d={socialMarks[network].path} />
    </svg>
  );
}
