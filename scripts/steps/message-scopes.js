/** @import { Rolldown } from 'vite' */

const island = /\/([\w-]+)\.island\.tsx$/;
const route = /\/web\/routes\/(?:_site\.)?([a-z]+)[^/]*\.tsx[^/]*$/i;
const everyPage = /\/web\/(?:root|entry\.client|routes\/_site(?:\.\$)?)\.tsx(?:\?|$)/;

/**
 * The messages that each island can show, and the working pages under each first segment of an address.
 * `page-` is for an address that has no page.
 * @param {Rolldown.PluginContext} build @param {Rolldown.OutputBundle} bundle
 * @param {Map<string, string[]>} found The messages in each module's source.
 * @returns {Record<string, { messages: string[], showsNames: boolean }>}
 */
export function messageScopes(build, bundle, found) {
  /** @type {Map<string, string[]>} */
  const bundled = new Map();
  for (const chunk of Object.values(bundle)) {
    if (chunk.type !== 'chunk') continue;
    const { code, moduleIds } = chunk;
    for (const id of moduleIds)
      bundled.set(id, found.get(id)?.filter((english) => standsIn(code, english)) ?? []);
  }

  const ids = [...build.getModuleIds()];
  const imports = new Map(
    ids.map((id) => {
      const { importedIds = [], dynamicallyImportedIds = [] } = build.getModuleInfo(id) ?? {};
      return [
        id,
        [...importedIds, ...dynamicallyImportedIds].filter((other) => !other.includes('node_modules')),
      ];
    }),
  );
  const shared = ids.filter((id) => everyPage.test(id));
  const entries = new Map([['page-', shared]]);
  for (const id of ids) {
    const [name, segment] = [island.exec(id)?.[1], route.exec(id)?.[1]?.toLowerCase()];
    if (name) entries.set(name, [id]);
    if (segment) entries.set(`page-${segment}`, [...(entries.get(`page-${segment}`) ?? shared), id]);
  }

  return Object.fromEntries(
    [...entries].map(([scope, starts]) => {
      const reached = new Set(starts);
      for (const id of reached) for (const other of imports.get(id) ?? []) reached.add(other);
      const messages = [...new Set([...reached].flatMap((id) => bundled.get(id) ?? []))];
      return [
        scope,
        { messages, showsNames: [...reached].some((id) => id.endsWith('/contract/local-name.ts')) },
      ];
    }),
  );
}

/** Whether it outlived tree shaking. Only its plain stretches are sought, since a minifier may escape the rest. @param {string} code @param {string} english @returns {boolean} */
function standsIn(code, english) {
  return (english.match(/[\w ,.]+/g) ?? []).every((stretch) => code.includes(stretch));
}
