// What starts a site. Import it through server.ts.
export { prepareDemo } from '#demo/prepare-demo.ts';
export { createApp } from '#server/app.ts';
export { hashPassword } from '#server/features/people/accounts/hashing.ts';
export { issueSetUpLink } from '#server/features/people/sign-in/set-up.ts';
export { openPlatform } from '#server/open-platform.ts';
export { openDatabase } from '#server/platform/database/open-database.ts';
export { sqliteFile } from '#server/platform/database/sqlite.ts';
export { createLog } from '#server/platform/log.ts';
export { loadWebBuild } from '#server/platform/pages/web-build.ts';
export { parseSettings } from '#server/platform/settings.ts';
