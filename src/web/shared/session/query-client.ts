import { QueryClient } from '@tanstack/react-query';

let shared: QueryClient | undefined;

/** All the roots of a page share one. On a server each render has its own. */
export function queryClient(): QueryClient {
  return typeof document === 'undefined' ? create() : (shared ??= create());
}

function create(): QueryClient {
  // Offline, a call should fail and say so, not wait in silence.
  return new QueryClient({
    defaultOptions: {
      queries: { retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
}
