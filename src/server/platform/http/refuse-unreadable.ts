import { maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { t } from '#contract/messages.ts';
import { errorCode } from '../operator-error.ts';
import { Problem } from './problem.ts';

/** Answers what Node.js could not read as a request, and which therefore reaches no route. */
export function refuseUnreadable(error: Error, socket: Socket): void {
  const { details } = problemFor(error);
  const body = JSON.stringify(details);
  // verbatim: HTTP
  const head = [
    `HTTP/1.1 ${details.status} ${details.title}`,
    'Content-Type: application/problem+json; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

function problemFor(error: Error): Problem {
  switch (errorCode(error)) {
    case 'HPE_HEADER_OVERFLOW':
      return new Problem(
        400,
        t('The address and headers are longer than the limit of {size} KB.', { size: maxHeaderSize / 1024 }),
      );
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return new Problem(408, t('The request took too long to arrive.'));
    default:
      return new Problem(400, t('This is not valid HTTP.'));
  }
}
