import { z } from 'zod';
import { canonicalAddress, isEmailAddress } from './email-address.ts';
import { countCharacters } from './graphemes.ts';
import { defaultPageSize, limits, passwordLength } from './limits.ts';
import { type Message, msg, t } from './messages.ts';
import { isHttpsAddress, isPictureAddress } from './picture-address.ts';
import { wordIssue } from './word-issue.ts';

// The pages' content security policy forbids eval, which zod tries as soon as an object schema is built.
if ('document' in globalThis) z.config({ jitless: true });
// The server and its bundle of pages share zod's settings, and only the server's own copy knows every request's language.
if (!z.config().customError) z.config({ customError: wordIssue });

// oxlint-disable-next-line no-control-regex -- these are the characters to drop
const controlCharacters = /[\u0000-\u0008\u000B\u000C\u000E-\u001F\u007F]/g;

/** The blank braille cell and the null notehead are symbols that draw nothing. */
const visibleCharacter = /[^\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u;

/** Drops what PostgreSQL, XML or UTF-8 cannot hold, and settles line endings. */
function wellFormed(text: string): string {
  return text.toWellFormed().replace(/\r\n?/g, '\n').replace(controlCharacters, '').trim();
}

/** Well-formed text, which is empty if nothing in it can be seen. */
export function storableText(text: string): string {
  return visibleCharacter.test(text) ? wellFormed(text) : '';
}

/** What a form calls the field. One that only programs send goes by its name in the API, in every language. */
export type FieldLabel = Message | string;

/** A rule's error about the field `{label}`. It is worded when the rule fails, in the language of that moment. */
export function fieldError(message: Message, label: FieldLabel, values = {}): () => string {
  return () => t(message, { ...values, label: typeof label === 'string' ? label : t(label) });
}

const notText = msg('{label} must be text');
const required = msg('{label} field is required');

function boundedText(label: FieldLabel, max: number, missing: Message, tidy = storableText): z.ZodString {
  const tooLong = fieldError(msg('{label} must not exceed {max, number} characters'), label, { max });
  return z
    .string({
      error: ({ input }) => fieldError(input === undefined || input === null ? missing : notText, label)(),
    })
    .overwrite(tidy)
    .refine((text) => countCharacters(text) <= max, { error: tooLong, abort: true })
    .meta({ maxLength: max });
}

export function optionalText(label: FieldLabel, max: number): z.ZodString {
  return boundedText(label, max, notText);
}

export function requiredText(label: FieldLabel, max: number, missing = required): z.ZodString {
  return boundedText(label, max, missing).min(1, { error: fieldError(missing, label), abort: true });
}

/** For what a site has stored already: earlier releases took a required text that could not be seen. */
export function storedText(label: FieldLabel, max: number): z.ZodString {
  const error = fieldError(required, label);
  return boundedText(label, max, required, wellFormed).min(1, { error, abort: true });
}

export function pictureField(label: FieldLabel): z.ZodString {
  const error = fieldError(msg('{label} must be a picture uploaded here or an https address'), label);
  return requiredText(label, limits.address).refine(isPictureAddress, { error });
}

export function httpsField(label: FieldLabel): z.ZodString {
  const error = fieldError(msg('{label} must be an https address'), label);
  return requiredText(label, limits.address).refine(isHttpsAddress, { error });
}

export const linkField = optionalText(msg('Link'), limits.address).refine(
  (address) => /^$|^\/(?![/\\])\S*$|^mailto:\S+$/.test(address) || isHttpsAddress(address),
  {
    error: () => t('Link must be a path on this site like /support, or an https or mailto address'),
  },
);

export function timeField(label: FieldLabel): z.ZodISODateTime {
  const error = fieldError(
    msg('{label} must be a time with its offset, like 2030-01-31T09:00:00+01:00'),
    label,
  );
  return z.iso.datetime({ offset: true, error }).refine((time) => !(new Date(time).getUTCFullYear() > 2999), {
    error: fieldError(msg('{label} must be before the year 3000'), label),
  });
}

export function emailField(missing?: Message): z.ZodString {
  return requiredText(msg('Email'), limits.email, missing)
    .overwrite(canonicalAddress)
    .refine((address) => isEmailAddress(address) && countCharacters(address) <= limits.email, {
      error: () => t('Email must be an address like name@example.com'),
    });
}

export const enteredPassword = z
  .string({ error: () => t('Password is required') })
  .min(1, { error: () => t('Password is required'), abort: true });

/** The upper limit is a setting, so each side builds the rule from the site's value. */
export function newPassword(maxLength: number): z.ZodString {
  return enteredPassword
    .refine((password) => countCharacters(password) >= passwordLength.min, {
      error: () => t('Password must be at least {min} characters long', { min: passwordLength.min }),
      abort: true,
    })
    .refine((password) => countCharacters(password) <= maxLength, {
      error: () => t('Password must not exceed {maxLength} characters', { maxLength }),
      abort: true,
    })
    .refine((password) => [/\p{Lu}/u, /\p{Nd}/u, /[^\p{L}\p{N}\s]/u].every((kind) => kind.test(password)), {
      error: () => t('Password must include an uppercase letter, a special character, and a number'),
    });
}

export function wholeNumber(label: FieldLabel, max: number): z.ZodCoercedNumber<number | string> {
  const error = fieldError(msg('{label} must be a whole number from 1 to {max, number}'), label, { max });
  return z.coerce.number<number | string>({ error }).int({ error }).min(1, { error }).max(max, { error });
}

export const paging = z.object({
  page: wholeNumber('page', 10_000_000).default(1),
  limit: wholeNumber('limit', limits.pageSize).default(defaultPageSize),
});
export type Paging = z.output<typeof paging>;

const percent = z.int().min(0).max(100);
export const focalPoint = z
  .object({ x: percent, y: percent })
  .describe('In percent from the top left corner, as CSS’s `object-position` takes it.');

export const idParams = z.object({ id: z.string().overwrite(storableText) });
export const emailParams = z.object({
  email: z.string().overwrite(storableText).overwrite(canonicalAddress),
});

export const instant = z.string().meta({ format: 'date-time' });
export const inserted = z.object({ insertedId: z.string() });
export const modified = z.object({ modifiedCount: z.number() });
export const deleted = z.object({ deletedCount: z.number() });
export const done = z.object({ success: z.literal(true) });

export const versioned = z.object({
  version: z.string().describe('Send it as `seenVersion` with the next save.'),
});
export const asSeen = z.object({
  seenVersion: optionalText(msg('Version'), limits.name)
    .optional()
    .describe('The version that was read. If there is a newer one, the answer is 409.'),
});
