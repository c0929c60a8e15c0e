import { runInNewContext } from 'node:vm';
import { parse } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { defaultLook } from '#contract/calls/look.ts';
import { requiredText } from '#contract/fields.ts';
import type { Language } from '#contract/language.ts';
import { msg, t } from '#contract/messages.ts';
import { unsignedHeadline } from '#server/features/audience/notifications/wording.ts';
import { letterHtml } from '#server/features/base/mail/render-letter.ts';
import { inLanguage } from '#server/platform/in-language.ts';
import { readMessages } from '../../scripts/messages/catalogue.js';
import { withParsedMessages } from '../../scripts/steps/parsed-messages.js';

const faultsIn = (code: string, file = 'web/sample.tsx') => readMessages({ [file]: code }).faults;
const inFunction = (code: string) => `function sample() { ${code} }`;
const arabic = (messages: Language['messages']): Language => ({ tag: 'ar', direction: 'rtl', messages });

describe('the checker', () => {
  test.each([
    ["an element's text", 'return <p>saved</p>;'],
    ['a branch of that text', "return <p>{isSaved ? 'saved' : null}</p>;"],
    ['an attribute that people read', 'return <img alt="portrait" />;'],
    ['a label', "return { label: 'Save' };"],
    ['a sentence with a value in it', 'return `${name} was saved`;'],
    ['a toast', "toast.error('That did not work');"],
    ['an error in the browser', "throw new Error('That did not work');"],
    ['a label before a description for programmers', "optionalText('Title').describe('Of the page.');"],
    ['words between HTML tags', 'return `<a href="${path}" style="margin:0">Unsubscribe</a>`;'],
    ['English that is passed into a message', "t('Delete {what}', { what: 'this article' });"],
  ])('catches %s', (_, code) => {
    expect(faultsIn(inFunction(code))).toEqual([
      expect.stringContaining('src/web/sample.tsx:1 bypasses the catalogue'),
    ]);
  });

  test.each([
    ['is built from a template', 't(`Hello ${name}`);', 'must be one whole text'],
    ['is glued together', "t('a' + name);", 'must be one whole text'],
    ['is not in the format', "t('Hello {name');", "not in ICU's format"],
    ['lacks a value', "t('Hello {name}');", 'needs {name} and is given {}'],
    ['has a value too many', "t('Hello', { name });", 'needs {} and is given {name}'],
    ['lacks a value of one branch', "t('{n, plural, other {# by {name}}}', { n });", 'needs {n, name}'],
    ['lacks a tag', "rich('Read <link>more</link>', {});", 'needs {link}'],
  ])('refuses a message that %s', (_, code, fault) => {
    expect(faultsIn(inFunction(code))).toEqual([expect.stringContaining(fault)]);
  });

  test.each([
    "const label = t('Save');",
    "const table = { help: rich('Read <link>more</link>', { link }) };",
    "class Form { static label = t('Save'); }",
  ])('refuses wording while a module loads: %s', (code) => {
    expect(faultsIn(code)).toEqual([expect.stringContaining('No language is known while a module loads')]);
  });

  test.each([
    "const label = msg('Save {name}');",
    "const rule = { error: () => t('Title is required') };",
    'const row = <p className="flex items-center grow">{count}</p>;',
    "query.where('endsAt', 'is not', null);",
    "log.warn('A job failed');",
  ])('lets %s pass', (code) => {
    expect(faultsIn(code)).toEqual([]);
  });

  test("an operator's error stays English, unless the dashboard shows it", () => {
    const code = "throw new OperatorError('The file is empty.');";
    expect(faultsIn(code, 'server/sample.ts')).toEqual([]);
    expect(faultsIn(code, 'server/features/operations/import/sample.ts')).toHaveLength(1);
  });

  test('a verbatim comment excuses only what follows it, also at the top of a file', () => {
    const code = "// verbatim: a product\nconst maker = 'Ghost';\nconst label = 'Save';";
    expect(faultsIn(code)).toEqual(['src/web/sample.tsx:3 bypasses the catalogue: Save']);
  });

  test('a message is listed once, with each file that uses it', () => {
    const { places } = readMessages({ 'a.ts': "msg('Save');", 'b.ts': inFunction("t('Save');") });
    expect(places).toEqual(new Map([['Save', new Set(['a.ts', 'b.ts'])]]));
  });
});

describe("a browser's scripts", () => {
  const built = (code: string) =>
    runInNewContext(withParsedMessages('sample.ts', code), { msg, t: (...given: unknown[]) => given });

  test('bring each message with placeholders parsed, also within another', () => {
    const [outer, { inner }] = built("t('“{inner}” 👩‍🚀', { inner: msg('<b>{n, number}</b>') })");
    expect(outer).toEqual({ english: '“{inner}” 👩‍🚀', parts: parse('“{inner}” 👩‍🚀') });
    expect(inner).toEqual({ english: '<b>{n, number}</b>', parts: parse('<b>{n, number}</b>') });
  });

  test('leave any other as it is', () => {
    expect(built("t('Save')")).toEqual(['Save']);
  });

  test("use the language's text before the English parts", () => {
    const hello = built("msg('Hello {name}')");
    const language = arabic({ 'Hello {name}': '{name}!' });
    expect(inLanguage(language, () => t(hello, { name: 'Ada' }))).toBe('Ada!');
    expect(t(hello, { name: 'Ada' })).toBe('Hello Ada');
  });
});

describe('wording', () => {
  const views = msg('{count, plural, one {# view} other {# views}}');

  test('a plural follows its number', () => {
    expect([0, 1, 12_400].map((count) => t(views, { count }))).toEqual(['0 views', '1 view', '12,400 views']);
  });

  test('a language has plural forms of its own, and English where it lacks a message', () => {
    const language = arabic({ [views.english]: '{count, plural, two {a pair} few {a few} other {many}}' });
    const worded = inLanguage(language, () => [t(views, { count: 2 }), t(views, { count: 3 }), t('Save')]);
    expect(worded).toEqual(['a pair', 'a few', 'Save']);
  });

  test.each(['{title}', '{n, plural', '}', "'{'", 'C:\\new\\{x}\\', '<b>#</b>', '$& $1'])(
    'the value %s is written as it is',
    (title) => {
      expect(t('“{title}” is live', { title })).toBe(`“${title}” is live`);
      expect(t('{n, plural, other {# of {title}}}', { n: 2, title })).toBe(`2 of ${title}`);
    },
  );

  test('a rule is worded when it fails, in the language of that moment', () => {
    const rule = requiredText(msg('Title'), 10);
    const refusal = () => rule.safeParse('').error?.issues[0]?.message;
    const language = arabic({ Title: 'العنوان', '{label} field is required': '{label} مطلوب' });
    expect(inLanguage(language, refusal)).toBe('العنوان مطلوب');
    expect(refusal()).toBe('Title field is required');
  });

  test('a letter has the language and its direction, and escapes its words', () => {
    const rows = [{ label: 'Plan', value: 'Basic' }];
    const letter = { to: 'ada@example.com', subject: 'Receipt', heading: 'Receipt', paragraphs: [], rows };
    const html = inLanguage(arabic({ 'Sent by {site}': '{site} & co' }), () =>
      letterHtml(letter, { ...defaultLook, name: 'The $& Post', url: 'https://example.com' }),
    );
    expect(html).toContain('<html lang="ar" dir="rtl">');
    expect(html).toContain('<th scope="row" align="right"');
    expect(html).toContain('>The $&#38; Post</a> &#38; co');
  });

  test("a closed account's name leaves a waiting letter, wherever the language puts it", () => {
    const language = arabic({ '{actor} wrote a note on “{title}”': '“{title}”: a note by {actor}' });
    const unsigned = (name: string) =>
      inLanguage(language, () => unsignedHeadline('“Rain”: a note by Ada', name));
    expect(unsigned('Ada')).toBe('“Rain”: a note by Someone');
    expect(unsigned('Rain')).toBeUndefined();
  });
});
