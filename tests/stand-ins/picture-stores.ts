import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * Set `fault` to a status, 'hang', 'garbage' or 'drop', or fill `passingFaults` with one for each of the next
 * requests; `[status, body, headers]` is a fault too. A faulty answer quotes the request, keys and all.
 */
async function startStore(answer) {
  const store = { fault: undefined, passingFaults: [], requests: 0 };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const quote = `<html>${request.url} ${request.headers.authorization}</html>`;
    store.requests++;
    const fault = store.passingFaults.shift() ?? store.fault;
    if (fault === 'hang') return;
    if (fault === 'drop') return request.socket.destroy();
    const faulty = Array.isArray(fault) ? fault : [Number(fault) || 200, quote];
    const [status, sent, headers] = fault ? faulty : await answer(request, body);
    response.writeHead(status, headers).end(sent);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  store.url = `http://127.0.0.1:${server.address().port}`;
  store.stop = () => server.close().closeAllConnections();
  return store;
}

export async function startImgbb() {
  const key = 'imgbb-key-for-tests';
  const uploads = [];
  const store = await startStore(async ({ method, url, headers }, body) => {
    const { pathname, searchParams } = new URL(url, store.url);
    if (method !== 'POST' || pathname !== '/1/upload') return [404, ''];
    if (searchParams.get('key') !== key)
      return [
        400,
        JSON.stringify({ status_code: 400, error: { message: 'Invalid API v1 key.', code: 100 } }),
      ];
    const form = await new Response(body, {
      headers: { 'content-type': headers['content-type'] },
    }).formData();
    const bytes = Buffer.from(await form.get('image').arrayBuffer());
    uploads.push({ bytes, expiration: searchParams.get('expiration') });
    const id = sha256(bytes).slice(0, 7);
    const data = {
      url: `https://i.ibb.example/${id}/full.webp`,
      display_url: `https://i.ibb.example/${id}/medium.webp`,
      delete_url: `https://ibb.example/${id}/delete`,
    };
    return [200, JSON.stringify({ data, success: true, status: 200 })];
  });
  return Object.assign(store, {
    uploads,
    secret: key,
    env: { IMGBB_API_KEY: key, IMGBB_API_URL: store.url },
  });
}

export const s3Error = (status, code) => [status, `<?xml version="1.0"?><Error><Code>${code}</Code></Error>`];

/**
 * A private bucket, which checks Signature Version 4 as Amazon's reference describes it. `allowed` holds what
 * the key may do. Only one that may 'LIST' is told that an object is missing.
 */
export async function startS3() {
  const keys = {
    S3_ACCESS_KEY_ID: 'TESTKEY',
    S3_SECRET_ACCESS_KEY: 's3/secret+for-tests',
    S3_REGION: 'eu-west-2',
  };
  const objects = new Map();
  const store = await startStore((request, body) => {
    if (!isSigned(request, body, keys)) return s3Error(403, 'SignatureDoesNotMatch');
    const key = /^\/paper\/(.+)/.exec(request.url)?.[1];
    if (!key) return s3Error(404, 'NoSuchBucket');
    if (!store.allowed.includes(request.method)) return s3Error(403, 'AccessDenied');
    if (request.method === 'GET') {
      if (objects.has(key)) return partOf(objects.get(key), request.headers.range);
      return store.allowed.includes('LIST') ? s3Error(404, 'NoSuchKey') : s3Error(403, 'AccessDenied');
    }
    if (request.method === 'DELETE') {
      objects.delete(key);
      return [204];
    }
    if (!request.headers['content-length']) return s3Error(411, 'MissingContentLength');
    objects.set(key, body);
    return [200];
  });
  const env = { ...keys, S3_ENDPOINT: store.url, S3_BUCKET: 'paper' };
  return Object.assign(store, {
    objects,
    allowed: ['PUT', 'GET', 'DELETE'],
    secret: keys.S3_SECRET_ACCESS_KEY,
    env,
  });
}

function partOf(object, range) {
  const [, start, end] = /^bytes=(\d+)-(\d+)$/.exec(range) ?? [];
  const sent = range ? object.subarray(Number(start), Number(end) + 1) : object;
  return [range ? 206 : 200, sent, { 'content-length': sent.length }];
}

function isSigned({ method, url, headers }, body, keys) {
  const names = /SignedHeaders=([^,]+)/.exec(headers.authorization)?.[1] ?? '';
  const time = headers['x-amz-date'] ?? '';
  const scope = [time.slice(0, 8), keys.S3_REGION, 's3', 'aws4_request'];
  const lines = names.split(';').map((name) => `${name}:${headers[name]}`);
  const canonical = [method, url, '', ...lines, '', names, sha256(body)].join('\n');
  const signature = [...scope, ['AWS4-HMAC-SHA256', time, scope.join('/'), sha256(canonical)].join('\n')]
    .reduce(
      (key, part) => createHmac('sha256', key).update(part).digest(),
      `AWS4${keys.S3_SECRET_ACCESS_KEY}`,
    )
    .toString('hex');
  const credential = [keys.S3_ACCESS_KEY_ID, ...scope].join('/');
  return (
    headers.authorization ===
    `AWS4-HMAC-SHA256 Credential=${credential}, SignedHeaders=${names}, Signature=${signature}`
  );
}

function sha256(data) {
  return createHash('sha256').update(data).digest('hex');
}
