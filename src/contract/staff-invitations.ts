export const invitationDays = 7;
export const invitationPage = '/joinStaff';

export function staffInvitationPath(token: string): string {
  return `${invitationPage}?token=${encodeURIComponent(token)}`;
}
