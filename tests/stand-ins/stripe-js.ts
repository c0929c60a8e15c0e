import { cards } from './stripe.ts';

/** Answers a page's requests for Stripe's script and API. Chromium checks them against the CSP first. */
export async function routeStripe(page, stripe) {
  await page.route('https://js.stripe.com/**', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `(${installStripe})('${cards.good}')` }),
  );
  await page.route('https://api.stripe.com/**', async (route) => {
    const response = await route.fetch({
      url: route.request().url().replace('https://api.stripe.com', stripe.url),
    });
    await route.fulfill({ response, headers: { 'access-control-allow-origin': '*' } });
  });
}

/** Runs in the page: the part of Stripe.js that a card payment uses, with `confirm()` as the bank's challenge. */
function installStripe(goodCard) {
  function createCard(_type, options) {
    const input = document.createElement('input');
    const listeners = {};
    const update = ({ style }) => (input.style.color = style.base.color);
    input.ariaLabel = 'Card number';
    input.style.cssText = 'display: block; width: 100%; height: 19px; outline: none';
    for (const type of ['focus', 'blur']) input.addEventListener(type, () => listeners[type]());
    input.addEventListener('input', () => listeners.change({}));
    update(options);
    return {
      input,
      update,
      on: (type, listener) => (listeners[type] = listener),
      destroy: () => input.remove(),
      mount(holder) {
        holder.append(input);
        listeners.ready();
      },
    };
  }

  window.Stripe = (key) => {
    async function ask(secret, payment) {
      const query = new URLSearchParams({ key, client_secret: secret, ...payment });
      const intent = `https://api.stripe.com/v1/payment_intents/${secret.split('_secret')[0]}`;
      const response = await fetch(`${intent}/confirm`, { method: 'POST', body: query });
      const body = await response.json();
      return body.error ? body : { paymentIntent: body };
    }
    return {
      elements: () => ({ create: createCard }),
      async confirmCardPayment(secret, { payment_method: { card, billing_details: billing } }) {
        const result = await ask(secret, { card: card.input.value, ...billing });
        if (result.paymentIntent?.status !== 'requires_action') return result;
        if (window.confirm('3-D Secure')) return ask(secret, { card: goodCard, ...billing });
        return { error: { message: 'We are unable to authenticate your payment method.' } };
      },
    };
  };
}
