import { test as base, expect } from '@playwright/test';
import { demoAccounts, demoPassword } from '#demo/accounts.ts';
import { ok } from './client.ts';
import { startDemo } from './demo-site.ts';
import { drawPicture, password, remotePicture, startNewsroom } from './newsroom.ts';
import { pseudoLanguage } from './pseudo-language.ts';
import { startSite } from './site.ts';

export { expect };

export const test = base.extend({
  /** Options for `site`; set with `test.use({ siteOptions })`. */
  siteOptions: [{}, { option: true }],

  /** A new site for this test, with an admin and a publisher. */
  async site({ siteOptions }, use) {
    const site = await startNewsroom(siteOptions);
    await use(site);
    await site.stop();
  },

  /** The sample newspaper. Tests share it, so they only read it. `demo.as('writer')` gives a signed-in client. */
  demo: sharedDemo(),

  /** The same in a made-up language. */
  pseudoDemo: sharedDemo({ language: pseudoLanguage }),

  /**
   * `open(client, path, contextOptions)` gives a page in a new browser profile, signed in as that client.
   * A script error, a console error or a request to another host fails the test, unless the test takes it
   * out of `page.faults`.
   */
  async open({ browser }, use) {
    const contexts = [];
    const faults = [];
    await use(async (client, path, options = {}) => {
      const context = await browser.newContext({
        baseURL: client.origin,
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      await context.addCookies(
        [...client.cookies].map(([name, value]) => cookieOf(client.origin, name, value)),
      );
      watchForFaults(context, faults);
      // Not an init script, which a sandboxed frame would report. The page may have moved on.
      context.on('page', (page) =>
        page.on('domcontentloaded', () => page.evaluate(recordPopups).catch(() => {})),
      );
      const page = Object.assign(await context.newPage(), { faults });
      await standInForRemotePicture(page);
      if (path) await (options.javaScriptEnabled === false ? page.goto(path) : visit(page, path));
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const testOnEmptySite = test.extend({
  /** An empty database: no admin, no publisher. */
  async site({ siteOptions }, use) {
    const site = await startSite(siteOptions);
    await use(site);
    await site.stop();
  },
});

function sharedDemo(options) {
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async function provide({}, use) {
    const demo = await startDemo(options);
    const clients = {};
    for (const [role, { email }] of Object.entries(demoAccounts)) {
      clients[role] = demo.visitor();
      ok(await clients[role].post('/auth/sign-in/email', { email, password: demoPassword }));
    }
    await use(Object.assign(demo, { as: (role) => clients[role] ?? demo.visitor() }));
    await demo.stop();
  }
  return [provide, { scope: 'worker', timeout: 120_000 }];
}

/** Loads a page and waits until its scripts have taken over. */
export async function visit(page, path) {
  const response = await page.goto(path);
  await hydrated(page);
  return response;
}

/** On a reading page, that is the loader and the islands that wake at once. */
export function hydrated(page) {
  return page.waitForFunction(
    () => {
      const { dataset } = document.documentElement;
      const islands = [...document.querySelectorAll('[data-wakes=load]:not([data-failed])')];
      return 'hydrated' in dataset || ('listening' in dataset && islands.every(({ isAwake }) => isAwake));
    },
    undefined,
    { polling: 20 },
  );
}

/** Touches every island of a reading page, and waits until all have run. */
export async function wakeIslands(page) {
  await page.evaluate(() => {
    for (const island of document.querySelectorAll('[data-wakes]'))
      island.dispatchEvent(new Event('pointerover', { bubbles: true }));
  });
  await page.waitForFunction(() =>
    [...document.querySelectorAll('[data-wakes]')].every(({ isAwake }) => isAwake),
  );
}

/** Waits first for the scripts that a page fetches after it has taken over. */
export async function cutNetwork(page) {
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
}

/** Keeps matching requests waiting until the function that it gives is called. */
export async function holdRequests(page, address) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(address, (route) => released.then(() => route.continue()));
  return () => {
    release();
    return page.unrouteAll({ behavior: 'wait' });
  };
}

/** The address changes before the page does, and the page before may have an Email field too. */
export function signInPageShown(page) {
  return page.locator('h1', { hasText: 'Welcome Back' }).waitFor();
}

export async function signIn(page, email, withPassword = password) {
  await signInPageShown(page);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(withPassword);
  await page.getByRole('main').getByRole('button', { name: 'Sign in', exact: true }).click();
}

/** Sees a popup with these words, and dismisses it, unless it has closed by itself. */
export async function seePopup(page, words) {
  const html = page.locator('html');
  const pattern = words instanceof RegExp ? words : new RegExp(words.replace(/\W/g, '\\$&'), 'i');
  await expect(html).toHaveAttribute('data-newest-popup', pattern);
  await html.evaluate(({ dataset }) => delete dataset.newestPopup);
  const popup = page.getByRole('alertdialog').filter({ hasText: words });
  if (await popup.isVisible()) await page.keyboard.press('Escape');
  await expect(popup).toBeHidden();
}

/** Some popups last under two seconds, which a busy machine could miss. */
function recordPopups() {
  function record(node) {
    const popup = node.querySelector?.('[role=alertdialog]');
    if (popup) document.documentElement.dataset.newestPopup = popup.textContent;
  }
  record(document);
  const observer = new MutationObserver((changes) =>
    changes.forEach(({ addedNodes }) => addedNodes.forEach(record)),
  );
  observer.observe(document.body, { childList: true });
}

export async function pictureFile(width, height) {
  return {
    name: 'harbour.jpg',
    mimeType: 'image/jpeg',
    buffer: await drawPicture(width, height).jpeg().toBuffer(),
  };
}

function cookieOf(url, name, value) {
  return { url, name, value, httpOnly: name !== 'XSRF-TOKEN', sameSite: 'Lax' };
}

function watchForFaults(context, faults) {
  context.on('weberror', (failure) => faults.push(failure.error().stack));
  context.on('console', (message) => {
    // Chromium reports every refusal, such as a wrong password, as a console error of its own.
    const isRefusal =
      message.text().startsWith('Failed to load resource') && !/\/assets\//.test(message.location().url);
    const isNetworkCut = message.text().includes('ERR_INTERNET_DISCONNECTED');
    if (message.type() === 'error' && !isRefusal && !isNetworkCut) faults.push(message.text());
  });
  // Chromium resolves no name but loopback's, so whatever no stand-in answers fails.
  context.on('requestfailed', (request) => {
    const isUnresolved = request.failure().errorText.includes('NAME_NOT_RESOLVED');
    if (isUnresolved && request.url() !== remotePicture) faults.push(`A request went to ${request.url()}`);
  });
}

/** Not `page.route`, which switches the browser's cache off and makes every request wait for the test. */
async function standInForRemotePicture(page) {
  const session = await page.context().newCDPSession(page);
  session.on('Fetch.requestPaused', async ({ requestId }) => {
    const body = (await pictureFile()).buffer.toString('base64');
    // The page may have moved on.
    await session.send('Fetch.fulfillRequest', { requestId, responseCode: 200, body }).catch(() => {});
  });
  await session.send('Fetch.enable', { patterns: [{ urlPattern: remotePicture }] });
}
