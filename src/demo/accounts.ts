export const demoPassword = 'Demo-pass1';

export const demoAccounts = {
  admin: { email: 'admin@example.com', name: 'Duty Editor', role: 'admin', note: 'runs the whole dashboard' },
  editor: {
    email: 'editor@example.com',
    name: 'Night Editor',
    role: 'editor',
    note: 'runs the desk, without money or settings',
  },
  reporter: {
    email: 'reporter@example.com',
    name: 'Sports Desk',
    role: 'reporter',
    note: 'publishes without review',
  },
  moderator: {
    email: 'moderator@example.com',
    name: 'Letters Desk',
    role: 'moderator',
    note: 'moderates comments, reviews and feedback',
  },
  writer: {
    email: 'writer@example.com',
    name: 'News Desk',
    role: 'reader',
    note: 'has articles in every state',
  },
  reader: { email: 'reader@example.com', name: 'Sample Reader', role: 'reader', note: 'has no pass' },
  subscriber: {
    email: 'subscriber@example.com',
    name: 'Sample Subscriber',
    role: 'reader',
    note: 'holds a 10-day pass',
  },
  monthly: {
    email: 'monthly@example.com',
    name: 'Sample Monthly Reader',
    role: 'reader',
    note: 'has a subscription that renews',
  },
  buyer: {
    email: 'buyer@example.com',
    name: 'Sample Buyer',
    role: 'reader',
    note: 'pays for a group of five',
  },
} as const;
