/** Plain text throughout. It is laid out, and escaped, when it is sent. */
export interface Letter {
  to: string;
  /** Either part replaces that of the site's own sender. */
  from?: { name?: string; address?: string };
  replyTo?: string;
  subject: string;
  heading: string;
  paragraphs: string[];
  rows?: { label: string; value: string }[];
  /** `path` is a path of this site, such as `/profilePage`. */
  button?: { label: string; path: string };
  /** Small print under the button. */
  footnote?: string;
  /** Where the reader turns such letters off. */
  optOut?: { label: string; path: string };
  /** Extra headers, such as `List-Unsubscribe`. */
  headers?: Record<string, string>;
  /** Sent as it is, in place of the usual layout. The outbox still shows the fields above. */
  laidOut?: { text: string; html: string };
}

/** `id` and `queuedAt` are the same at every try, so that a mailbox can tell a repeat from a new letter. */
export interface Posting {
  id: string;
  queuedAt: string;
  letter: Letter;
  /** When the letter's link stops working. The outbox keeps it no longer. */
  expiresAt?: string;
}
