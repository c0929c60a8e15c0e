export const auditKinds = ['articles', 'people', 'money', 'feedback', 'site'] as const;
export type AuditKind = (typeof auditKinds)[number];
