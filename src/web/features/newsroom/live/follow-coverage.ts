// Fetched only by a page with running coverage. It has neither React nor the catalogue: the server sends HTML.
import { partsShown } from '#web/ui/page-parts.ts';

/** With the two seconds for which a proxy may keep an answer, an update arrives within 15. */
const pauseMs = 12_000;
const followed = new WeakSet<HTMLElement>();

/** Keeps a `LiveCoverage` up to date. New updates wait behind its button, and all else changes in place. */
export function followCoverage(section: HTMLElement): void {
  const list = section.querySelector('[data-updates]');
  const button = section.querySelector<HTMLElement>('[data-labels]');
  if (!list || !button || followed.has(section)) return;
  followed.add(section);
  const labels = JSON.parse(button.dataset.labels ?? '') as string[];
  const { follows, change: openedAt, newest } = section.dataset;
  const waiting = new Map<string, HTMLElement>();
  let since = openedAt;

  const take = (update: HTMLElement): void => {
    const shown = document.getElementById(update.id);
    if (shown) replace(shown, update);
    else if (numberOf(update) > Number(openedAt)) waiting.set(update.id, update);
    else waiting.delete(update.id);
  };

  const count = (): void => {
    const label = labels[Math.min(waiting.size, labels.length) - 1] ?? '';
    if (label === button.textContent) return;
    button.hidden = !label;
    button.textContent = label;
    section.querySelector('[data-announces]')?.replaceChildren(label);
  };

  const showWaiting = (): void => {
    for (const update of [...waiting.values()].sort((a, b) => numberOf(a) - numberOf(b)))
      list.prepend(update);
    waiting.clear();
    count();
    dispatchEvent(new Event(partsShown));
  };

  button.addEventListener('click', () => {
    if (newest) return location.assign(newest);
    showWaiting();
    goTo(list.firstElementChild);
  });

  section.addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('[data-key-events] a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const id = link.hash.slice(1);
    if (waiting.has(id) && !newest) showWaiting();
    if (goTo(document.getElementById(id))) event.preventDefault();
  });

  whileSeen(async () => {
    if (!section.isConnected) return undefined;
    const response = await fetch(`${follows}&since=${since}`, { signal: AbortSignal.timeout(pauseMs) });
    const changes = new DOMParser().parseFromString(await response.text(), 'text/html').body
      .firstElementChild;
    if (!(changes instanceof HTMLElement)) return 'later';
    if (response.status === 404 && 'gone' in changes.dataset) {
      section.replaceChildren(changes);
      return undefined;
    }
    // A proxy or a hotel's network may answer with a page of its own.
    if (!response.ok || !changes.dataset.change) return 'later';

    keepingPlace(list, () => {
      for (const name of ['[data-state]', '[data-key-events]']) {
        const part = changes.querySelector(name);
        if (part) section.querySelector(name)?.replaceChildren(...part.childNodes);
      }
      changes.querySelectorAll<HTMLElement>('[data-updates] > *').forEach(take);
    });
    count();
    since = changes.dataset.change;
    return changes.dataset.next;
  });
}

/** Asks at once, and again for as long as `ask` says when. A hidden tab rests until it is seen. */
function whileSeen(ask: () => Promise<string | undefined>): void {
  async function turn(): Promise<void> {
    if (document.hidden)
      return document.addEventListener('visibilitychange', () => void turn(), { once: true });
    const next = await ask().catch(() => 'later');
    if (next) setTimeout(() => void turn(), next === 'now' ? 0 : pauseMs);
  }
  void turn();
}

/** A removed update has no number. */
function numberOf({ dataset }: HTMLElement): number {
  return Number(dataset.number ?? 0);
}

function replace(shown: HTMLElement, update: HTMLElement): void {
  // Only its pin has changed, so a film in it plays on.
  if (shown.dataset.version === update.dataset.version)
    return shown.firstElementChild?.replaceWith(update.firstElementChild ?? '');
  const { top, bottom, height } = shown.getBoundingClientRect();
  // A gap in sight stays open.
  if (!numberOf(update) && bottom > 0 && top < innerHeight) update.style.minHeight = `${height}px`;
  shown.replaceWith(update);
}

/** Not every browser makes up for what grows or shrinks above the screen. */
function keepingPlace(list: Element, change: () => void): void {
  const isReached = list.getBoundingClientRect().top < innerHeight / 2;
  const id = isReached && [...list.children].find((update) => update.getBoundingClientRect().bottom > 0)?.id;
  const place = (): number => (id && document.getElementById(id)?.getBoundingClientRect().top) || 0;
  const before = place();
  change();
  const shift = place() - before;
  if (shift) scrollBy({ top: shift, behavior: 'instant' });
}

function goTo(update: Element | null): boolean {
  if (!(update instanceof HTMLElement)) return false;
  update.focus({ preventScroll: true });
  update.scrollIntoView();
  return true;
}
