export const demoPassword = 'Demo-pass1';

export const demoAccounts = {
  admin: { email: 'admin@example.com', name: 'Duty Editor', note: 'runs the dashboard' },
  writer: { email: 'writer@example.com', name: 'News Desk', note: 'has articles in every state' },
  reader: { email: 'reader@example.com', name: 'Sample Reader', note: 'has no pass' },
  subscriber: { email: 'subscriber@example.com', name: 'Sample Subscriber', note: 'holds a 10-day pass' },
} as const;
