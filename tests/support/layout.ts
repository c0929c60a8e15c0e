export const desktop = { width: 1360, height: 900 };
export const phone = { width: 320, height: 640 };

/** Resizes the window, and lets scripts that watch its size draw again. */
export async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  });
}

/** Names what makes the page or a dialog scroll sideways, and any text that spills out of its own box. */
export function findOverflow(page) {
  return page.evaluate(() => {
    const isOverfull = (box) => box.scrollWidth > box.clientWidth + 1;
    const frames = [document.documentElement, ...document.querySelectorAll('.scrim, .sheet')];
    const texts = [...document.querySelectorAll('h1, h2, h3, p, td')].filter(
      (text) => text.clientWidth > 1 && getComputedStyle(text).overflowX === 'visible',
    );
    return [...frames, ...texts]
      .filter(isOverfull)
      .map((box) => `${box.scrollWidth} px in ${box.clientWidth}: ${box.outerHTML.slice(0, 160)}`);
  });
}
