import type { ComponentProps, ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import type { Role } from '#contract/permissions.ts';
import { roleWords } from './role-words.ts';

interface RoleRadiosProps {
  roles: readonly Role[];
  inputOf: (role: Role) => ComponentProps<'input'>;
}

export function RoleRadios({ roles, inputOf }: RoleRadiosProps): ReactNode {
  return (
    <fieldset className="border-t">
      <legend className="sr-only">{t('Role')}</legend>
      {roles.map((role) => (
        <label
          key={role}
          className="flex cursor-pointer gap-3 border-b px-2 py-3 has-checked:bg-wash has-disabled:cursor-default has-disabled:opacity-50"
        >
          <input type="radio" value={role} className="mt-1 size-4 flex-none accent-ink" {...inputOf(role)} />
          <span>
            <span className="block font-semibold">{t(roleWords[role].name)}</span>{' '}
            <span className="text-sm text-soft">{t(roleWords[role].may)}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
