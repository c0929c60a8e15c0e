export type MessageKind = 'success' | 'error' | 'warning' | 'info';

export interface Question {
  title: string;
  text?: string;
  confirmLabel: string;
  cancelLabel?: string;
  /** Enter agrees, where it would otherwise cancel. */
  isExpected?: boolean;
}

export interface Announcement {
  title: string;
  text?: string;
  /** 'success' unless given. */
  kind?: MessageKind;
  /** Milliseconds until it closes by itself. Without it, it waits for 'OK'. */
  duration?: number;
}
