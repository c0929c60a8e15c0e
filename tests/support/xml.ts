import { parseAtomFeed } from 'feedsmith';
import { SaxesParser } from 'saxes';
import { ok } from './client.ts';

/** Fails on anything that is not well-formed. Gives each element's namespace and text, by its path. */
export function readXml(xml) {
  const parser = new SaxesParser({ xmlns: true });
  const [open, elements] = [[], []];
  parser.on('opentag', ({ local, uri }) => {
    open.push({ path: `${open.at(-1)?.path ?? ''}/${local}`, uri, text: '' });
    elements.push(open.at(-1));
  });
  parser.on('text', (text) => open.length > 0 && (open.at(-1).text += text));
  parser.on('closetag', () => open.pop());
  parser.write(xml).close();
  const all = (wanted) => elements.filter(({ path }) => path === wanted);
  return { all, texts: (path) => all(path).map(({ text }) => text) };
}

export async function readFeed(reader, path = '/feed.xml') {
  const xml = ok(await reader.page(path));
  readXml(xml);
  return { entries: [], ...parseAtomFeed(xml) };
}
