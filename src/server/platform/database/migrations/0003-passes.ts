export function passes(): string {
  return `
    alter table payments add column "planLabel" text not null default '';
    update payments set "planLabel" = case plan
      when '1minute' then '1 Minute Plan'
      when '5days' then '5 Days Plan'
      when '10days' then '10 Days Plan'
      else plan
    end;
    create index payments_by_settlement on payments ("settledAt", id);
    create index payments_by_status on payments (status, "createdAt", id)
  `;
}
