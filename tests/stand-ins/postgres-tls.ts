import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { readFileSync } from 'node:fs';
import { TLSSocket } from 'node:tls';

const tlsRequestCode = 80_877_103;

/** A self-signed certificate for localhost, such as a private server has. `file` is for `sslrootcert`. */
export function makeCertificate(folder, name) {
  const [file, keyFile] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost';
  execFileSync('openssl', [...request.split(' '), '-keyout', keyFile, '-out', file], { stdio: 'pipe' });
  return { file, cert: readFileSync(file), key: readFileSync(keyFile) };
}

/**
 * Stands before a real PostgreSQL. With a certificate it takes only TLS, as `hostssl` in pg_hba.conf does,
 * and without one it offers none.
 */
export async function startPostgresFront(databaseUrl, certificate) {
  const target = new URL(databaseUrl);

  function passOn(client, firstBytes = '') {
    const database = connect(Number(target.port || 5432), target.hostname);
    database.write(firstBytes);
    client.pipe(database).pipe(client);
    client.on('error', () => {}).on('close', () => database.destroy());
    database.on('error', () => client.destroy());
  }

  const server = createServer({ noDelay: true }, (client) => {
    client.on('error', () => {});
    client.once('data', (bytes) => {
      if (bytes.readInt32BE(4) !== tlsRequestCode)
        return certificate ? client.end(refusalOfPlainText()) : passOn(client, bytes);
      client.write(certificate ? 'S' : 'N');
      passOn(certificate ? new TLSSocket(client, { isServer: true, ...certificate }) : client);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    url: (query, host = '127.0.0.1') =>
      Object.assign(new URL(databaseUrl), { host: `${host}:${port}`, search: query }).href,
    stop: () => void server.close(),
  };
}

function refusalOfPlainText() {
  const fields = 'SFATAL\0C28000\0Mno pg_hba.conf entry for host "127.0.0.1", no encryption\0\0';
  const head = Buffer.from('E\0\0\0\0');
  head.writeInt32BE(4 + fields.length, 1);
  return Buffer.concat([head, Buffer.from(fields)]);
}
