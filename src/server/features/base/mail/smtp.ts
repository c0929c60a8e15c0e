import type { SendMailOptions, Transporter } from 'nodemailer';
import { t } from '#contract/messages.ts';
import { minute, second } from '#server/platform/clock.ts';
import { isLoopback } from '#server/platform/loopback.ts';

/** RFC 5321, 4.5.3.2.6. A server may be delivering the message meanwhile, so to hang up sooner repeats it. */
const answerToMessageMs = 10 * minute;
/** The greeting, the sign-in, the sender and the recipient. */
const stepsBeforeMessage = 4;
const longestShutdownMs = 20 * second;

interface SmtpOptions {
  /** The name to greet the server with. */
  name?: string;
  /** That many are kept open between letters, until `close()`. */
  connections?: number;
  /** How long the server may be silent once it has greeted. */
  silenceMs?: number;
}

type Message = SendMailOptions & { onHandedOver?: () => void };

export async function openSmtp(
  url: string,
  timeoutMs: number,
  { name, connections, silenceMs = answerToMessageMs }: SmtpOptions = {},
): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    url: withTlsForPassword(url),
    name,
    dnsTimeout: timeoutMs,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: silenceMs,
    // A stalled server never closes its side, and the socket would keep the process alive.
    socketCloseTimeout: second,
    disableFileAccess: true,
    disableUrlAccess: true,
    // A pool would by itself repeat a letter whose connection broke.
    ...(connections && {
      pool: true,
      maxConnections: connections,
      maxRequeues: 0,
    }),
  });
  // The message is read only once the server has asked for it.
  return transport.use('stream', ({ data, message }, done) => {
    message.processFunc((text) => text.once('end', () => (data as Message).onHandedOver?.()));
    done();
  });
}

/** Otherwise anybody on the way could hide the server's offer of STARTTLS, and read the password. */
function withTlsForPassword(address: string): string {
  const url = new URL(address);
  const isExposed = url.protocol === 'smtp:' && url.password !== '' && !isLoopback(url.hostname);
  if (!isExposed || url.searchParams.has('requireTLS')) return address;
  url.searchParams.set('requireTLS', 'true');
  return url.href;
}

export interface Courier {
  send: (transport: Transporter, message: SendMailOptions) => Promise<void>;
  /** Gives the letters that are under way some seconds more, and then fails them and any other. */
  windDown: () => void;
}

/** Nodemailer has one limit for every step, which must be long. This keeps the rest short. */
export function createCourier(timeoutMs: number): Courier {
  const underWay = new Set<() => void>();
  let isStopped = false;

  return {
    async send(transport, message) {
      const stopped = t('The site was stopped before the mail server had answered');
      if (isStopped) throw new Error(stopped);
      const sending = new AbortController();
      const giveUp = (reason: string): void => sending.abort(new Error(reason));
      const limitMs = stepsBeforeMessage * timeoutMs;
      const timer = setTimeout(
        giveUp,
        limitMs,
        t('The mail server did not take the letter within {limitMs} ms', { limitMs }),
      );
      const watched: Message = {
        ...message,
        signal: sending.signal,
        onHandedOver: () => clearTimeout(timer),
      };
      const cutShort = (): void => giveUp(stopped);
      underWay.add(cutShort);
      try {
        await transport.sendMail(watched);
      } catch (error) {
        throw sending.signal.reason ?? error;
      } finally {
        clearTimeout(timer);
        underWay.delete(cutShort);
      }
    },
    windDown() {
      function stop(): void {
        isStopped = true;
        for (const cutShort of underWay) cutShort();
      }
      setTimeout(stop, Math.min(timeoutMs, longestShutdownMs)).unref();
    },
  };
}
