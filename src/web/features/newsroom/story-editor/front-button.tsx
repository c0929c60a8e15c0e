import * as Menu from '@radix-ui/react-dropdown-menu';
import { useQuery } from '@tanstack/react-query';
import { PanelsTopLeft } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { isCleared } from '#contract/article-status.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import type { Placement } from '#contract/calls/front.ts';
import { frontEditorAddress } from '#contract/front/addresses.ts';
import { currentLanguage } from '#contract/language.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { api, quietApi } from '#web/api/api.ts';
import { blockTypes } from '#web/features/newsroom/front/block-names.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { announceFailure } from '#web/shared/forms/announce-failure.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { failureMessage } from '#web/ui/failure-message.ts';
import { notify } from '#web/ui/popups.ts';
import { useStory } from './use-story.ts';

type Target = Placement['blocks'][number];

export function FrontButton(): ReactNode {
  const { actor, article } = useStory();
  return article && isCleared(article) && can(actor, 'front.edit') && <FrontMenu article={article} />;
}

function FrontMenu({ article }: { article: Manuscript }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const dates = useDates();
  const params = { id: article._id };
  const placement = useQuery({
    queryKey: ['frontPlacement', article._id],
    queryFn: () => quietApi('GET /front/stories/:id', { params }),
    enabled: isOpen,
    gcTime: 0,
  });
  const { blocks: [first, ...others] = [], replacedAt } = placement.data ?? {};
  const isLive = article.status === 'approved';
  // Only a live story can be featured.
  const isClosed = (target?: Target): boolean => target?.form === null && !isLive;

  function put(target?: Target): void {
    const done = target
      ? t('It now stands first in “{block}”.', { block: nameOf(target) })
      : t('It now leads the front page.');
    api('PUT /front/stories/:id', { params, body: { blockId: target?.id } }).then(
      () => notify(isLive ? done : t('It takes its place on the front page when it goes live.'), 'success'),
      announceFailure,
    );
  }

  function takeOff(): void {
    api('DELETE /front/stories/:id', { params }).then(
      () => notify(t('It is no longer chosen. It may still fill an automatic place.'), 'success'),
      announceFailure,
    );
  }

  return (
    <Menu.Root dir={currentLanguage().direction} modal={false} open={isOpen} onOpenChange={setOpen}>
      <Menu.Trigger
        title={t('Put on the front page')}
        className={buttonClass({
          variant: 'quiet',
          size: 'small',
          className: 'min-w-11 flex-none max-xl:-mx-2',
        })}
      >
        <PanelsTopLeft size={18} /> <span className="max-xl:sr-only">{t('Put on the front page')}</span>
      </Menu.Trigger>
      <Menu.Content
        align="end"
        sideOffset={4}
        collisionPadding={8}
        className="max-h-(--radix-dropdown-menu-content-available-height) w-72 overflow-y-auto rounded-xs border border-ink bg-raised"
      >
        <Item disabled={isClosed(first)} onSelect={() => put()}>
          {t('Make it the lead')} <Standing target={first} isClosed={isClosed(first)} />
        </Item>
        {others.map((target) => (
          <Item key={target.id} disabled={isClosed(target)} onSelect={() => put(target)}>
            {t('First in “{block}”', { block: nameOf(target) })}{' '}
            <Standing target={target} isClosed={isClosed(target)} />
          </Item>
        ))}
        {placement.data?.blocks.some(({ place }) => place) && (
          <Item onSelect={takeOff}>{t('Take it off the front page')}</Item>
        )}
        <Menu.Separator className="border-t" />
        <Item asChild>
          <Link to={frontEditorAddress()}>{t('Arrange the front page')}</Link>
        </Item>
        <Menu.Label className="small-print border-t px-4 py-3 empty:hidden">
          {placement.error
            ? failureMessage(placement.error)
            : replacedAt &&
              t('A scheduled front replaces this one on {time}.', { time: dates.withTime(replacedAt) })}
        </Menu.Label>
      </Menu.Content>
    </Menu.Root>
  );
}

function nameOf({ title, form }: Target): string {
  return title || t(blockTypes[form ?? 'hero'].name);
}

function Item(props: ComponentProps<typeof Menu.Item>): ReactNode {
  return (
    <Menu.Item
      className="flex min-h-11 cursor-pointer flex-col justify-center px-4 py-1.5 text-sm font-medium -outline-offset-2 data-disabled:cursor-not-allowed data-disabled:text-muted data-highlighted:bg-wash"
      {...props}
    />
  );
}

function Standing({ target, isClosed }: { target: Target | undefined; isClosed: boolean }): ReactNode {
  const place = target?.place;
  return (
    <span className="small-print font-normal empty:hidden">
      {isClosed
        ? t('Only a live story can be featured.')
        : place &&
          t('It is {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} there now.', { place })}
    </span>
  );
}
