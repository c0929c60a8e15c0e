import { errorCode, errorMessage } from '../operator-error.ts';

export const uncheckedServer = {
  says: "The sslmode in DATABASE_URL does not check the server's certificate, so an impostor would be believed.",
  fix: 'Use sslmode=verify-full, with sslrootcert=FILE if the certificate is a private one.',
};

const offersNoTls = /does not support SSL/;

function parametersOf(url: string): { mode: string | null; authority: string | null } {
  // A socket's address has no host, and so is no URL.
  const query = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  return { mode: query.get('sslmode'), authority: query.get('sslrootcert') };
}

export function isServerUnchecked(url: string): boolean {
  const { mode, authority } = parametersOf(url);
  return mode === 'no-verify' || isTlsOptional(url) || (mode === 'require' && !authority);
}

export function isTlsOptional(url: string): boolean {
  const { mode, authority } = parametersOf(url);
  return (mode === 'allow' || mode === 'prefer') && authority !== 'system';
}

/**
 * The driver takes most modes for verify-full. This gives the address at which it does what libpq would.
 * Of a parameter that is repeated, the last counts.
 */
export function asLibpqMeansIt(url: string): string {
  const { mode, authority } = parametersOf(url);
  if (authority === 'system' || (mode === 'verify-ca' && !authority))
    return `${url}&sslrootcert=&sslmode=verify-full`;
  if (authority && /^(?:allow|prefer|require|verify-ca)$/.test(mode ?? ''))
    return `${url}&uselibpqcompat=true&sslmode=verify-ca`;
  return isServerUnchecked(url) ? `${url}&uselibpqcompat=true&sslmode=require` : url;
}

export function withoutTls(url: string): string {
  return `${url}&sslmode=disable`;
}

/** The server has no TLS, or its pg_hba.conf admits this client only without. */
export function isTlsTurnedDown(error: unknown): boolean {
  return offersNoTls.test(errorMessage(error)) || errorCode(error) === '28000';
}

/** What to do about a failure to connect, if TLS is its cause. */
export function tlsAdvice(error: unknown): string | undefined {
  const [code = '', message] = [errorCode(error), errorMessage(error)];
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return 'In DATABASE_URL, name the host as its certificate does, or use sslmode=verify-ca with sslrootcert=FILE.';
  if (code === 'CERT_HAS_EXPIRED') return "Renew the database's certificate, or check this machine's clock.";
  if (/SELF_SIGNED|^UNABLE_TO_(?:GET_ISSUER|VERIFY)|^CERT_/.test(code))
    return "In DATABASE_URL, name the certificate of the database's authority with sslrootcert=FILE.";
  if (error instanceof Error && 'syscall' in error && error.syscall === 'open')
    return 'Check that this user can read each file that DATABASE_URL names.';
  if (offersNoTls.test(message))
    return 'Switch TLS on at the database, or on a network that you trust use sslmode=disable in DATABASE_URL.';
  if (/no encryption|SSL (?:off|required)|connection is insecure/i.test(message))
    return 'Add sslmode=verify-full to DATABASE_URL, or let pg_hba.conf admit this machine and user.';
  return undefined;
}
