const bundle = process.env.TEST_SERVER_BUNDLE;

/** The server's own functions: from source, or in a browser test from what bundle-server.ts has just made of it. */
export const server = await (bundle ? import(/* @vite-ignore */ bundle) : import('./server-parts.ts'));
