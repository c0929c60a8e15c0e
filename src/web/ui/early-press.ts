/** `HeadScript` notes here what was pressed while the island's script had not run. */
export interface IslandElement extends HTMLElement {
  isAwake?: boolean;
  press?: { control: HTMLElement; event: Event };
}

/** Call it once the island's handlers work: they are given the press that they missed. */
export function markAwake(island: IslandElement | null): void {
  if (!island) return;
  const { press } = island;
  Object.assign(island, { isAwake: true, press: undefined, ariaBusy: null });
  // React hurries to hydrate for a click that is under way, and then handles that itself.
  if (!press || press.event.eventPhase !== Event.NONE) return;
  setTimeout(() => {
    // A link has been followed already, and a form sent.
    press.control.addEventListener('click', (event) => event.preventDefault(), { once: true });
    press.control.click();
  });
}
