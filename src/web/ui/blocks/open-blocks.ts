/** The head's script notes a press that comes before this one. */
type Root = HTMLElement & { pressed?: HTMLElement };

/** An embed's frame and a gallery's lightbox cost a page no more than this until one is pressed. */
export function openBlocksOnPress(): void {
  const { pressed } = document.documentElement as Root;
  if (pressed) open(pressed);
  addEventListener('click', (event) => {
    const control = (event.target as Partial<Element>).closest?.<HTMLElement>('[data-opens]');
    // With one of these keys, a picture's link opens as any other does.
    if (!control || (control.matches('a') && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
    event.preventDefault();
    open(control);
  });
}

function open(control: HTMLElement): void {
  const script = control.dataset.opens === 'frame' ? import('./open-frame.ts') : import('./open-lightbox.ts');
  script.then(
    (loaded) => loaded.default(control),
    () => {
      if (control instanceof HTMLAnchorElement) location.assign(control.href);
      else control.closest('.embed')?.setAttribute('data-failed', '');
    },
  );
}
