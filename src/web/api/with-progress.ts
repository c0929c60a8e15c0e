import type { Transport } from '#contract/api.ts';

/** After the last byte the server may still have to hand the file to its store. */
const longestSilenceMs = 6 * 60_000;

/** For an upload, whose progress `fetch` cannot tell. It may take any time while it moves. */
export function withProgress(onProgress: (share: number) => void, signal: AbortSignal): Transport {
  return (address, { method = 'POST', headers, body }) => {
    const request = new XMLHttpRequest();
    let silence: number | undefined;

    function noteLife(): void {
      clearTimeout(silence);
      silence = window.setTimeout(() => request.abort(), longestSilenceMs);
    }

    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => request.abort());
      request.upload.addEventListener('progress', ({ loaded, total }) => {
        noteLife();
        onProgress(loaded / total);
      });
      request.addEventListener('loadend', () => {
        clearTimeout(silence);
        const { status, responseText } = request;
        if (status === 0) reject(new Error());
        else resolve(new Response(responseText || null, { status }));
      });
      request.open(method, address);
      for (const [name, value] of new Headers(headers)) request.setRequestHeader(name, value);
      noteLife();
      request.send(body as FormData);
    });
  };
}
