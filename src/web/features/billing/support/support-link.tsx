import type { ReactNode } from 'react';
import type { Site } from '#contract/calls/site.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { remembering } from '#web/shared/session/remembered-path.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Link } from '#web/ui/link.tsx';

export function takesSupport({ support, gateway }: Site): boolean {
  return support.isOn && gateway !== null;
}

export function standardAppeal(name: string): string {
  return t('{name} relies on its readers. If you value our reporting, please help to pay for it.', { name });
}

/** A quiet line under a free article. */
export function SupportAppeal({ from }: { from: string }): ReactNode {
  const site = useSite();
  if (!takesSupport(site)) return null;
  return (
    <p className="teaser max-w-[39rem] border-t pt-5 print:hidden">
      <bdi>{localName(site.support.appeal) || standardAppeal(site.name)}</bdi>{' '}
      <Link to={remembering('/support', from)} className="link font-semibold">
        {t('Support the paper')}
      </Link>
    </p>
  );
}
