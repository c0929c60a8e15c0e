import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';

/** A proxy on loopback that passes each request on to the site, waits for the answer, and then hangs up. */
export async function startAnswerLoser(site) {
  const server = createServer((request, response) => {
    const { method, headers, url } = request;
    const onward = forward(site.url + url, { method, headers, agent: false }, (answer) =>
      answer.resume().on('end', () => response.destroy()),
    );
    request.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    /** The same person, on a line that loses every answer. */
    lineOf: (client) => Object.assign(new client.constructor(origin), { cookies: client.cookies }),
    stop: () => once(server.close(), 'close'),
  };
}
