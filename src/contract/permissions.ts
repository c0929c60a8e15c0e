export type Role = 'reader' | 'admin';
