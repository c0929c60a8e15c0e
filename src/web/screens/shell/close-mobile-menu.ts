/** `MobileMenu` closes on a press, on Escape, and when the focus leaves it. */
export function closeMobileMenuWhenLeft(): void {
  for (const type of ['click', 'focusin', 'keydown']) document.addEventListener(type, closeIfLeft);
}

function closeIfLeft(event: Event): void {
  const menu = document.querySelector('[data-mobile-menu][open]');
  const toggle = menu?.querySelector('summary');
  if (!menu || !toggle) return;
  const target = event.target as Node;
  if (event instanceof KeyboardEvent) {
    if (event.key !== 'Escape') return;
    toggle.focus();
  } else if ((event.type === 'click' ? toggle : menu).contains(target)) return;
  menu.removeAttribute('open');
}
