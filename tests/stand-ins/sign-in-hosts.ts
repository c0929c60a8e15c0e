import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { firebaseStandIn } from './firebase.ts';
import { oauthStandIn } from './oauth.ts';

const faults = {
  'a rate limit': (response) => response.writeHead(429).end('{"error":"rate_limit_exceeded"}'),
  'a server error': (response) => response.writeHead(503).end('<h1>Service Unavailable</h1>'),
  garbage: (response) => response.writeHead(200, { 'content-type': 'application/json' }).end('{"acce'),
  'a cut connection': (response) => response.destroy(),
  silence: () => {},
};
export const faultNames = Object.keys(faults);

/**
 * Google, GitHub and Firebase on one loopback port. Their addresses are built into their libraries, so
 * until `stop` this process's `fetch` sends `https://HOST/PATH` to `/HOST/PATH` here.
 * `fail(fault, where)` spoils the answers for addresses that contain `where`, and `fail()` mends them.
 */
export async function startSignInHosts() {
  const oauth = oauthStandIn();
  const firebase = await firebaseStandIn();
  const routes = { ...oauth.routes, ...firebase.routes };
  const asked = [];
  let spoiled = {};

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://stand-in');
    const address = url.pathname.slice(1);
    const body = await text(request);
    asked.push(address);
    if (spoiled.fault && address.includes(spoiled.where)) return faults[spoiled.fault](response);
    const route = routes[address] ?? (() => ({ status: 404, json: { error: 'Not Found' } }));
    const answer = await route({ query: url.searchParams, body, headers: request.headers });
    const {
      status = 200,
      json,
      content = JSON.stringify(json),
      type = 'application/json',
      location,
    } = answer;
    response.writeHead(status, {
      'content-type': type,
      'access-control-allow-origin': '*',
      ...(location && { location }),
    });
    response.end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const local = (address) => address.replace(/^https:\/\//, `http://${host}/`);
  const realFetch = globalThis.fetch;
  globalThis.fetch = (address, options) => realFetch(local(String(address)), options);

  return {
    host,
    oauth,
    firebase,
    asked,
    fail: (fault, where = '') => void (spoiled = { fault, where }),
    /** Sends a browser's requests for these hosts here as well. */
    serve: (context) =>
      context.route(/^https:\/\/[^/]*(?:google|gstatic|github|firebaseapp)/, async (route) => {
        const url = local(route.request().url());
        const response = await route.fetch({ url, maxRedirects: 0 }).catch(() => undefined);
        await (response ? route.fulfill({ response }) : route.abort());
      }),
    stop() {
      globalThis.fetch = realFetch;
      server.closeAllConnections();
      server.close();
    },
  };
}
