import { maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { t } from '#contract/messages.ts';
import { errorCode } from '../operator-error.ts';
import { Problem } from './problem.ts';

const refusals: Record<string, [status: number, detail: string]> = {
  HPE_HEADER_OVERFLOW: [
    400,
    `The address and headers are longer than the limit of ${maxHeaderSize / 1024} KB.`,
  ],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'The request took too long to arrive.'],
};

/** Answers what Node.js could not read as a request, and which therefore reaches no route. */
export function refuseUnreadable(error: Error, socket: Socket): void {
  const { details } = new Problem(
    ...(refusals[errorCode(error) ?? ''] ?? [400, t('This is not valid HTTP.')]),
  );
  const body = JSON.stringify(details);
  const head = [
    `HTTP/1.1 ${details.status} ${details.title}`,
    t('Content-Type: application/problem+json; charset=utf-8'),
    `Content-Length: ${Buffer.byteLength(body)}`,
    t('Connection: close'),
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}
