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

/** Runs in the page: the part of Stripe.js that the Payment Element uses, with `confirm()` as the bank's challenge. */
function installStripe(goodCard) {
  function createElements(options) {
    const input = document.createElement('input');
    const listeners = {};
    const elements = {
      input,
      options: {},
      async update(changes) {
        input.style.color = Object.assign(elements.options, changes).appearance.variables.colorText;
      },
      async submit() {
        elements.isSubmitted = input.value !== '';
        return elements.isSubmitted ? {} : { error: { message: 'Your card number is incomplete.' } };
      },
      create(type) {
        if (type !== 'payment') throw new Error(`The stand-in has no ${type} element.`);
        return {
          on: (event, listener) => (listeners[event] = listener),
          destroy: () => input.remove(),
          mount(holder) {
            holder.append(input);
            listeners.ready();
          },
        };
      },
    };
    if (options.mode !== 'payment' || !(options.amount > 0) || !options.currency)
      throw new Error('Without an intent, elements need a mode, an amount and a currency.');
    input.ariaLabel = 'Card number';
    input.style.cssText = 'display: block; width: 100%; height: 44px; border: 1px solid';
    input.addEventListener('input', () => listeners.change({}));
    void elements.update(options);
    return elements;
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
      elements: createElements,
      async confirmPayment({ elements, clientSecret: secret, confirmParams, redirect }) {
        if (!elements.isSubmitted)
          throw new Error('elements.submit() must be called before confirmPayment().');
        if (redirect !== 'if_required') throw new Error('The stand-in does not leave the page.');
        elements.isSubmitted = false;
        const billing = confirmParams.payment_method_data.billing_details;
        const result = await ask(secret, { card: elements.input.value, ...billing });
        if (result.paymentIntent?.status !== 'requires_action') return result;
        if (window.confirm('3-D Secure')) return ask(secret, { card: goodCard, ...billing });
        return { error: { message: 'We are unable to authenticate your payment method.' } };
      },
    };
  };
}
