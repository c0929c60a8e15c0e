export function ownLanguages(): string {
  return `
    alter table users add column language text;
    alter table jobs add column language text
  `;
}
