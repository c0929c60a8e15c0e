import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { BlockOf } from '#contract/front/blocks.ts';
import { t } from '#contract/messages.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { PlainProse } from '#web/ui/prose.tsx';
import { SideHeadedSection } from './side-headed-section.tsx';

/** With a title it stands like the paper's other sections, and without one as a notice in the middle. */
export function FreeText({ id, title, text, button, link }: BlockOf<'text'>): ReactNode {
  const words = (
    <div className={clsx('max-w-[42rem]', title ? 'lg:pt-1' : 'mx-auto w-full text-center')}>
      <PlainProse text={text} />
      {link && (
        <ButtonLink to={link} variant="secondary" className={clsx('whitespace-normal', text && 'mt-5')}>
          <bdi>{button || t('Learn More')}</bdi>
        </ButtonLink>
      )}
    </div>
  );
  if (!title) return words;
  return (
    <SideHeadedSection id={`front-${id}`} title={title}>
      {words}
    </SideHeadedSection>
  );
}
