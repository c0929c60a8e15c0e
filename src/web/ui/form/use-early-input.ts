import { type RefCallback, useCallback, useEffect, useRef } from 'react';
import type { FieldValues, Path, PathValue, UseFormSetValue } from 'react-hook-form';

/**
 * Registering a field resets it, which would wipe what was typed before the scripts arrived.
 * Give the returned ref to the form's first input: it is attached before any field registers.
 */
export function useEarlyInput<Values extends FieldValues>(
  setValue: UseFormSetValue<Values>,
): RefCallback<HTMLInputElement> {
  const typed = useRef<[name: string, value: string][]>([]);

  useEffect(() => {
    for (const [name, value] of typed.current.splice(0)) {
      setValue(name as Path<Values>, value as PathValue<Values, Path<Values>>, { shouldDirty: true });
    }
  }, [setValue]);

  return useCallback((first) => {
    if (first?.form)
      typed.current = [...first.form.elements].filter(wasChanged).map(({ name, value }) => [name, value]);
  }, []);
}

function wasChanged(element: Element): element is HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement {
  if (element instanceof HTMLSelectElement) {
    return element.name !== '' && element.selectedIndex > 0 && !element.selectedOptions[0]?.defaultSelected;
  }
  const isText =
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && !['checkbox', 'radio', 'file'].includes(element.type));
  return isText && element.name !== '' && element.value !== element.defaultValue;
}
