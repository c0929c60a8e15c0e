import type { ReactNode } from 'react';
import type { Site } from '#contract/calls/site.ts';
import type { BlockOf } from '#contract/front/blocks.ts';
import { wordsOf } from '#contract/front/words.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { standardAppeal, takesSupport } from '#web/features/billing/support/support-link.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Paragraphs } from '#web/ui/prose.tsx';

type AppealWords = Pick<BlockOf<'appeal'>, 'title' | 'text' | 'button' | 'link'>;

/** Without a link of its own it leads to support, or else to the plans. It never asks for what cannot be given. */
export function appealOf(block: BlockOf<'appeal'>, site: Site, hasPass: boolean): AppealWords | undefined {
  const words = {
    ...wordsOf(block),
    text: block.text || localName(site.support.appeal) || standardAppeal(site.name),
  };
  if (block.link || takesSupport(site))
    return { ...words, link: block.link || '/support', button: block.button || t('Support the paper') };
  if (site.gateway === null)
    return block.title || block.text ? { ...words, link: '', button: '' } : undefined;
  return hasPass
    ? undefined
    : { ...words, link: '/subscriptions', button: block.button || t('See the plans') };
}

export function Appeal({ title, text, button, link }: AppealWords): ReactNode {
  return (
    <section className="grid gap-x-14 gap-y-3 border-y-4 border-double border-accent py-7 md:grid-cols-2 md:items-center md:py-10 print:hidden">
      <h2
        dir="auto"
        className="headline text-[2rem] leading-[1.04] font-medium text-accent italic md:text-5xl"
      >
        {title}
      </h2>
      <div>
        <div className="standfirst space-y-2">
          <Paragraphs text={text} />
        </div>
        {link && (
          <ButtonLink to={link} className="mt-5 whitespace-normal">
            <bdi>{button}</bdi>
          </ButtonLink>
        )}
      </div>
    </section>
  );
}
