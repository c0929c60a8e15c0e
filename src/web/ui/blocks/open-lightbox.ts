const shortestSwipe = 50;

/** Fills a gallery's dialog with the picture whose link was pressed, and leads through the others. */
export default function openLightbox(opener: HTMLElement): void {
  const gallery = opener.closest('figure');
  const dialog = gallery?.querySelector('dialog');
  if (!gallery || !dialog || dialog.open) return;
  const links = [...gallery.querySelectorAll<HTMLElement>('[data-opens=lightbox]')];
  const listening = new AbortController();
  const { signal } = listening;
  let shown = links.indexOf(opener);

  const go = (place: number): void => {
    shown = (place + links.length) % links.length;
    show(dialog, links[shown], gallery.querySelector(`[data-caption="${shown}"]`));
  };
  const goSideways = (rightwards: number): void =>
    go(shown + (getComputedStyle(dialog).direction === 'rtl' ? -rightwards : rightwards));
  const keys: Partial<Record<string, () => void>> = {
    ArrowRight: () => goSideways(1),
    ArrowLeft: () => goSideways(-1),
    Home: () => go(0),
    End: () => go(-1),
    Escape: () => dialog.close(),
  };

  const followKey = (event: KeyboardEvent): void => {
    // A page that the router has replaced takes its dialog along without closing it.
    if (!dialog.isConnected) return listening.abort();
    if (!dialog.open) return;
    // The desk's shortcuts, and a dialog beneath, must not hear it.
    event.stopPropagation();
    const act = event.altKey || event.ctrlKey || event.metaKey ? undefined : keys[event.key];
    if (act) event.preventDefault();
    act?.();
  };
  const followPress = ({ target }: Event): void => {
    const step = (target as Element).closest('button')?.value;
    if (step === '0' || (target as Element).matches('.lightbox-stage')) dialog.close();
    else if (step) go(shown + Number(step));
  };
  const tidyUp = (): void => {
    listening.abort();
    // This comes a moment after the closing, by when the dialog may have been opened anew.
    if (!dialog.open) opener.focus();
  };

  addEventListener('keydown', followKey, { capture: true, signal });
  dialog.addEventListener('click', followPress, { signal });
  dialog.addEventListener('close', tidyUp, { signal });
  followSwipes(dialog, goSideways, signal);
  go(shown);
  dialog.showModal();
}

function show(dialog: Element, link: HTMLElement | undefined, caption: Element | null): void {
  const words = [...(caption?.cloneNode(true).childNodes ?? [])];
  dialog.querySelector('.lightbox-caption')?.replaceChildren(...words);
  for (const anchor of dialog.querySelectorAll('[id]')) anchor.removeAttribute('id');
  dialog.querySelector('.lightbox-count')?.replaceChildren(link?.dataset.count ?? '');
  dialog.querySelector('.lightbox-stage')?.replaceChildren(...(link ? [largePicture(dialog, link)] : []));
}

/** The small picture, which the browser has already, stands in until the large one has come. */
function largePicture(dialog: Element, link: HTMLElement): HTMLElement {
  const small = link.querySelector('img');
  const large = Object.assign(new Image(), {
    alt: small?.alt ?? '',
    referrerPolicy: 'no-referrer',
    sizes: '100vw',
    srcset: small?.srcset ?? '',
    src: link.getAttribute('href'),
  });
  const failure = dialog.querySelector<HTMLElement>('[role=alert]');
  if (failure) failure.hidden = true;
  if (small?.currentSrc) large.style.backgroundImage = `url(${JSON.stringify(small.currentSrc)})`;
  if (small?.srcset) large.style.maxWidth = `${small.getAttribute('width')}px`;
  large.addEventListener('load', () => (large.style.backgroundImage = ''));
  large.addEventListener('error', () => large.isConnected && failure?.removeAttribute('hidden'));
  return large;
}

function followSwipes(area: HTMLElement, go: (rightwards: number) => void, signal: AbortSignal): void {
  let start: Touch | undefined;
  const begin = ({ touches }: TouchEvent): void => {
    // Two fingers zoom, and one then moves about the picture.
    start = touches.length === 1 && (visualViewport?.scale ?? 1) < 1.05 ? touches[0] : undefined;
  };
  const end = ({ changedTouches: [touch] }: TouchEvent): void => {
    if (!start || !touch) return;
    const [across, down] = [start.clientX - touch.clientX, start.clientY - touch.clientY];
    if (Math.abs(across) > Math.max(shortestSwipe, Math.abs(down))) go(Math.sign(across));
  };
  area.addEventListener('touchstart', begin, { signal, passive: true });
  area.addEventListener('touchend', end, { signal });
}
