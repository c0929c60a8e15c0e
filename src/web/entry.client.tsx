import { openBlocksOnPress } from './ui/blocks/open-blocks.ts';
import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';
import { loadPageLanguage } from './api/load-page-language.ts';
import { closeMobileMenuWhenLeft } from './screens/shell/close-mobile-menu.ts';
import { reloadIfRestoredForAnother } from './shared/session/restored-page.ts';
import { noteEditionVisit } from './shared/site/edition-visit.ts';

/** Back can change the address before the router listens, and would leave this page standing under it. */
function reloadIfLeftBehind(): void {
  const [loaded] = performance.getEntriesByType('navigation');
  if (!loaded?.name.startsWith('http') || 'hydrated' in document.documentElement.dataset) return;
  const { pathname, search } = new URL(loaded.name);
  if (pathname !== location.pathname || search !== location.search) location.reload();
}

reloadIfLeftBehind();
addEventListener('popstate', reloadIfLeftBehind);
reloadIfRestoredForAnother();
closeMobileMenuWhenLeft();
openBlocksOnPress();
noteEditionVisit();

await loadPageLanguage(location);
startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <HydratedRouter />
    </StrictMode>,
  );
});
