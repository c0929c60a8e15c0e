import { disconnectWarning, feeWarning } from '#contract/adoption.ts';
import { accessColumns, accessIn } from './paid-access.ts';
import { canonicalAddress } from '#contract/email-address.ts';
import { msg, t } from '#contract/messages.ts';
import { leftOut } from '../bad-item.ts';
import type { Format, Item, Reader, ReadingOptions } from '../items.ts';
import type { SourceFile } from '../source.ts';
import { mailboxIn, unguarded, yesOrNo } from './cell-values.ts';
import { bareName, filesWith, type Header, type Layout } from './find-header.ts';
import { readTable, type Row } from './read-table.ts';

const columns = {
  email: ['email', 'emailaddress', 'mail', 'emailadresse'],
  name: ['name', 'fullname', 'displayname'],
  firstName: ['firstname', 'givenname'],
  lastName: ['lastname', 'surname', 'familyname'],
  joined: ['joined', 'joinedat', 'createdat', 'created', 'subscribedat', 'signupdate', 'date'],
  subscribed: ['subscribedtoemails', 'subscribed', 'digest', 'newsletter', 'optin'],
  unsubscribed: ['emaildisabled', 'unsubscribed', 'optout', 'optedout'],
  status: ['status'],
  deleted: ['deletedat'],
  ...accessColumns,
