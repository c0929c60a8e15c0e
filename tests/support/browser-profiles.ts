/**
 * Browser profiles for one worker's tests. A new profile starts a process, and fetches and compiles every script,
 * which is a third of a short test. So a profile is wiped and lent again, unless a test has changed it for good.
 */
export function keepProfiles(browser) {
  const free = [];

  async function create(origin, options) {
    const context = await browser.newContext({ baseURL: origin, reducedMotion: 'reduce', ...options });
    const profile = { context, origin, isSpent: Boolean(options) };
    spentBy(profile, context.clock, 'install');
    spentBy(profile, context, 'route');
    if (profile.isSpent) return profile;
    // This tab keeps the site's process alive between tests.
    profile.keeper = await context.newPage();
    await profile.keeper.goto('/robots.txt');
    return profile;
  }

  return {
    /** With `options`, even empty ones, the profile has never been used. */
    async lend(origin, options) {
      const place = options ? -1 : free.findIndex((profile) => profile.origin === origin);
      return place < 0 ? create(origin, options) : free.splice(place, 1)[0];
    },
    async takeBack(profile) {
      const { context, keeper } = profile;
      if (profile.isSpent) return context.close();
      await Promise.all(context.pages().map((page) => page !== keeper && page.close()));
      context.removeAllListeners('weberror').removeAllListeners('console');
      context.removeAllListeners('requestfailed').removeAllListeners('page');
      await context.setOffline(false);
      await context.clearCookies();
      await keeper.evaluate(() => localStorage.clear());
      free.push(profile);
    },
    close: () => Promise.all(free.map(({ context }) => context.close())),
  };
}

function spentBy(profile, owner, method) {
  const original = owner[method].bind(owner);
  owner[method] = (...args) => {
    profile.isSpent = true;
    return original(...args);
  };
}
