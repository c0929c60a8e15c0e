import { ArrowLeft, PanelRight } from 'lucide-react';
import type { ComponentType, MouseEvent, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { t } from '#contract/messages.ts';
import { FindButton } from '#web/shared/desk/find-button.tsx';
import { ButtonLink, IconButton } from '#web/ui/button.tsx';
import { ThemeSwitch } from '#web/ui/theme-switch.tsx';
import { Colleagues } from './colleagues.tsx';
import { PreviewButton } from './draft-buttons.tsx';
import { FrontButton } from './front-button.tsx';
import { MarginButton } from './margin/margin-list.tsx';
import { MinorChoice, SendButton } from './send-button.tsx';
import { ShareButton } from './share-button.tsx';
import { StoryState } from './story-state.tsx';
import type { Panel } from './use-panel.ts';
import type { Sending } from './use-sending.ts';

/** What stands before the main button. A phone has room for little more than an icon each. */
const parts: ComponentType[] = [FindButton, MarginButton, PreviewButton];

export function TopBar({ sending, panel }: { sending: Sending; panel: Panel }): ReactNode {
  return (
    <BarFrame>
      <div className="flex h-9 min-w-0 items-center gap-x-3 max-md:order-last max-md:w-full max-md:ps-2.5 md:flex-1">
        <StoryState />
        <Colleagues />
        <ShareButton />
        <FrontButton />
        <MinorChoice sending={sending} />
      </div>
      <div className="flex h-13 min-w-0 items-center justify-end gap-1 max-md:flex-1 md:ps-2">
        <ThemeSwitch className="max-lg:hidden" />
        {parts.map((Part, place) => (
          <Part key={place} />
        ))}
        <IconButton
          ref={panel.toggleRef}
          label={t('Story settings')}
          aria-expanded={panel.isOpen}
          aria-controls={panel.id}
          className="aria-expanded:bg-wash"
          onClick={panel.toggle}
        >
          <PanelRight size={20} className="rtl:-scale-x-100" />
        </IconButton>
        <SendButton sending={sending} />
      </div>
    </BarFrame>
  );
}

/** The bar with its way out, which a story that cannot be opened has too. */
export function BarFrame({
  backTo = '/myArticles',
  children,
}: {
  backTo?: string;
  children?: ReactNode;
}): ReactNode {
  const { key } = useLocation();

  function goBack(event: MouseEvent): void {
    const isFromSite = key !== 'default' || document.referrer.startsWith(`${location.origin}/`);
    if (!isFromSite || history.length < 2) return;
    event.preventDefault();
    history.back();
  }

  return (
    <header className="sticky top-0 z-30 flex h-(--story-bar) flex-wrap content-start items-center gap-x-1 border-b bg-paper ps-1.5 pe-4 md:content-center md:ps-3">
      <ButtonLink
        to={backTo}
        variant="quiet"
        aria-label={t('Back')}
        title={t('Back')}
        className="button-icon"
        onClick={goBack}
      >
        <ArrowLeft size={20} />
      </ButtonLink>
      {children}
    </header>
  );
}
