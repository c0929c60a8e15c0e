import { openBlocksOnPress } from '#web/ui/blocks/open-blocks.ts';
// The one script of a reading page. It must stay small: React and the catalogue come only with an island.
import { storeToken } from '#web/api/stored-token.ts';
import { countView } from '#web/features/newsroom/articles/count-view.ts';
import { closeMobileMenuWhenLeft } from '#web/screens/shell/close-mobile-menu.ts';
import { reloadIfRestoredForAnother } from '#web/shared/session/restored-page.ts';
import { markStaff } from '#web/shared/session/root-marks.ts';
import { noteEditionVisit } from '#web/shared/site/edition-visit.ts';
import { showCarriedNews } from '#web/ui/carried-news.ts';
import { followHistory, partsShown } from '#web/ui/page-parts.ts';
import { replaceBrokenPictures } from './broken-pictures.ts';
import { wakeIslandsWhenNeeded } from './wake-islands.ts';

const root = document.documentElement;

setThemeSwitch();
addEventListener('pageshow', ({ persisted }) => {
  setThemeSwitch();
  // What was typed belongs to the results that followed, not to these.
  if (persisted) root.querySelector<HTMLFormElement>('form[action$="/search"]')?.reset();
});
wakeIslandsWhenNeeded();
followHistory();
replaceBrokenPictures();
openBlocksOnPress();
closeMobileMenuWhenLeft();
followAnyCoverage();
addEventListener(partsShown, followAnyCoverage);
root.dataset.listening = '';

// Storage and cookies are another process's, so each of these waits for an answer, in a task of its own.
for (const step of [
  forgetSignedOutReader,
  reloadIfRestoredForAnother,
  showCarriedNews,
  countView,
  noteEditionVisit,
])
  setTimeout(step);

function setThemeSwitch(): void {
  root
    .querySelector('[data-theme-switch]')
    ?.setAttribute('aria-checked', String(root.classList.contains('dark')));
}

function followAnyCoverage(): void {
  const section = root.querySelector<HTMLElement>('[data-follows]');
  if (!section) return;
  import('#web/features/newsroom/live/follow-coverage.ts').then(
    ({ followCoverage }) => followCoverage(section),
    // The page still reads as one without scripts does.
    () => undefined,
  );
}

function forgetSignedOutReader(): void {
  if (root.dataset.audience !== 'visitor') return;
  storeToken(undefined);
  markStaff(false);
}
