import { expect } from './browser.ts';
import { firstOf } from './matrix.ts';

export const failures = {
  server: { words: 'The server could not do this', answer: (route) => route.fulfill({ status: 502 }) },
  network: { words: 'The server could not be reached', answer: (route) => route.abort() },
};

/** Until the function that it gives is called, `answer` stands in for a call such as 'PATCH /users/:id'. */
export async function intercept(page, call, answer = failures.server.answer) {
  const [method, path] = call.split(' ');
  const address = new RegExp(`/api${path.replace(/:\w+/g, '[^/]+')}(\\?|$)`);
  const handler = (route) => (route.request().method() === method ? answer(route) : route.fallback());
  await page.route(address, handler);
  return () => page.unroute(address, handler);
}

/**
 * Sends a filled-in form by its `button` while `call` fails at the server or the network, or in the whole matrix at both.
 * Each time the form must say why and keep its values; then a double click must send it once.
 * `seeFailure(words)` is for a form that says why elsewhere than in an alert of its own.
 */
export async function submitThroughFailures(button, call, seeFailure) {
  const page = button.page();
  const form = button.locator('xpath=ancestor::form');
  const typed = await valuesOf(form);

  // About half the forms meet each kind.
  const kinds = call.length % 2 ? [failures.server, failures.network] : [failures.network, failures.server];
  for (const { words, answer } of firstOf(kinds)) {
    const restore = await intercept(page, call, answer);
    await button.click();
    await (seeFailure?.(words) ?? expect(form.getByRole('alert').filter({ hasText: words })).toBeVisible());
    expect(await valuesOf(form)).toEqual(typed);
    await restore();
  }

  // Held back, so that both clicks land on the form whatever follows its success.
  const held = [];
  const restore = await intercept(page, call, (route) => void held.push(route));
  await button.dblclick();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await held[0].continue();
  expect((await held[0].request().response()).status()).toBe(200);
  expect(held).toHaveLength(1);
  await restore();
}

function valuesOf(form) {
  return form.evaluate((element) =>
    [...new FormData(element)].map(([name, value]) => [name, value.name ?? value]),
  );
}
