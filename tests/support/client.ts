/** Somebody with an HTTP client: keeps cookies, and sends the bearer token once it has one. */
export class Client {
  cookies = new Map();
  token;
  id;
  email;
  name;

  constructor(origin) {
    this.origin = origin;
  }

  /** `body` is sent as JSON unless it is a string, bytes or a form. An undefined header is left out. */
  async fetch(method, path, body, headers = {}) {
    const isJson =
      body !== undefined && !(typeof body === 'string' || body instanceof FormData || Buffer.isBuffer(body));
    const all = {
      cookie: [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ') || undefined,
      'x-xsrf-token': this.cookies.get('XSRF-TOKEN'),
      authorization: this.token && `Bearer ${this.token}`,
      'content-type': isJson ? 'application/json' : undefined,
      ...headers,
    };
    const response = await fetch(this.origin + path, {
      method,
      redirect: 'manual',
      headers: Object.entries(all).filter(([, value]) => value !== undefined),
      body: isJson ? JSON.stringify(body) : body,
    });
    for (const [, name, value] of response.headers
      .getSetCookie()
      .map((line) => /^([^=]+)=([^;]*)/.exec(line))) {
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const isJsonAnswer = /json/.test(response.headers.get('content-type')) && text !== '';
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      text,
      body: isJsonAnswer ? JSON.parse(text) : text,
    };
  }

  get = (path, headers) => this.fetch('GET', `/api${path}`, undefined, headers);
  post = (path, body, headers) => this.fetch('POST', `/api${path}`, body, headers);
  put = (path, body, headers) => this.fetch('PUT', `/api${path}`, body, headers);
  patch = (path, body, headers) => this.fetch('PATCH', `/api${path}`, body, headers);
  delete = (path, headers) => this.fetch('DELETE', `/api${path}`, undefined, headers);

  /** A page as a browser asks for it: with the cookie and no token. */
  page = (path, headers) => this.fetch('GET', path, undefined, { authorization: undefined, ...headers });

  upload(bytes, fileName = 'picture.jpg') {
    const form = new FormData();
    form.set('image', new Blob([bytes]), fileName);
    return this.post('/images', form);
  }

  /** From here on, calls rest on a bearer token, which lasts 15 minutes of the site's clock. */
  async useToken() {
    this.token = ok(await this.post('/jwt')).token;
    return this;
  }
}

/** The body of an answer that must have succeeded for a test to go on. */
export function ok(answer) {
  if (answer.status !== 200)
    throw new Error(`Expected 200, got ${answer.status}: ${answer.text.slice(0, 300)}`);
  return answer.body;
}
