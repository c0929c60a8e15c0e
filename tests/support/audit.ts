import axe from 'axe-core';
import { expect } from './browser.ts';
import { desktop, findOverflow, phone, resize } from './layout.ts';
import { isWholeMatrix } from './matrix.ts';

export const wcag = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
export const colourRules = ['color-contrast', 'link-in-text-block'];

/** Screens share their menus and footer, which are audited with the first that a tab shows. */
const withoutShell = { exclude: [':is(header, nav, footer):not(main *)'] };
const auditedPages = new WeakSet();

/** Checks the screen that the page shows, and each of its overlays, against WCAG 2.2 AA. */
export async function auditScreen(page, screen) {
  await expect(page.getByRole('switch', { name: 'Dark mode' })).toBeVisible();
  // The site's policy forbids a script tag.
  await page.evaluate(axe.source);
  const isShellKnown = auditedPages.has(page) && !isWholeMatrix;
  auditedPages.add(page);
  await audit(page, screen.name, isShellKnown ? withoutShell : 'html', [desktop, phone]);

  for (const [name, { opener, shows, isForPhones }] of Object.entries(screen.overlays)) {
    await opener(page).press('Enter');
    if (shows) await expect(page.getByRole(shows).filter({ hasNotText: 'Loading' })).toBeVisible();
    await audit(
      page,
      `${name} on ${screen.name}`,
      shows ? `[role=${shows}]` : 'html',
      isForPhones ? [phone] : [desktop, phone],
    );
    await page.keyboard.press('Escape');
    await expect(opener(page), `focus returns from ${name}`).toBeFocused();
  }
  await resize(page, desktop);
}

async function audit(page, name, scope, viewports) {
  // About half the screens take each width, so that the parts which they share are checked in both themes.
  const audited = isWholeMatrix ? viewports : [viewports[name.length % viewports.length]];
  for (const viewport of viewports) {
    await resize(page, viewport);
    const where = `${name} at ${viewport.width} px`;
    expect.soft(await findOverflow(page), where).toEqual([]);
    if (!audited.includes(viewport)) continue;
    const [theme, other] = viewport === desktop ? ['light', 'dark'] : ['dark', 'light'];
    expect.soft(await violations(page, scope, theme, wcag), `${where}, ${theme}`).toEqual([]);
    if (isWholeMatrix)
      expect.soft(await violations(page, scope, other, colourRules), `${where}, ${other}`).toEqual([]);
  }
}

export function violations(page, scope, theme, runOnly) {
  return page.evaluate(
    async ([scope, theme, runOnly]) => {
      document.documentElement.classList.toggle('dark', theme === 'dark');
      const { violations } = await window.axe.run(scope, { runOnly, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    },
    [scope, theme, runOnly],
  );
}
