/** `HeadScript` notes here what was pressed while the island's script had not run. */
export interface IslandElement extends HTMLElement {
  isAwake?: boolean;
  pressed?: HTMLElement;
}

/** Call it once the island's handlers work: they are given the press that they missed. */
export function markAwake(island: IslandElement | null): void {
  if (!island) return;
  const { pressed } = island;
  Object.assign(island, { isAwake: true, pressed: undefined });
  if (!pressed) return;
  setTimeout(() => {
    // A link has been followed already, and a form sent.
    pressed.addEventListener('click', (event) => event.preventDefault(), { once: true });
    pressed.click();
  });
}
