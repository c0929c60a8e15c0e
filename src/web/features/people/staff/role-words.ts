import type { Role } from '#contract/permissions.ts';

export const roleWords: Record<Role, { name: string; may: string }> = {
  reader: { name: 'Reader', may: 'Reads, and sends articles and edits for review.' },
  moderator: {
    name: 'Moderator',
    may: 'Reads premium articles, and approves or hides reviews and feedback.',
  },
  reporter: {
    name: 'Reporter',
    may: 'Reads premium articles, and publishes and updates their own work without review.',
  },
  editor: {
    name: 'Editor',
    may: 'Runs the desk for everybody’s articles, with publishers, tags, pages, the digest and moderation. Sees readership, but no money.',
  },
  admin: {
    name: 'Admin',
    may: 'Does everything, including people and roles, money, settings, import and export.',
  },
};
