import { createRoot, type Root } from 'react-dom/client';

/** A React root outside the page's tree, so that what it shows outlives a navigation. */
export function createDetachedRoot(): { root: Root; remove: () => void } {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  return {
    root,
    remove: () => {
      root.unmount();
      container.remove();
    },
  };
}
