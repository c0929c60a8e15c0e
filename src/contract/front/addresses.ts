const frontPreviewPath = '/frontPreview';

/** The page of a front's draft, or with an `id` of its scheduled or an earlier version. The dashboard may frame it. */
export function frontPreviewAddress({ section, id }: { section?: string; id?: string } = {}): string {
  const query = new URLSearchParams({ ...(section && { section }), ...(id && { id }) }).toString();
  return query ? `${frontPreviewPath}?${query}` : frontPreviewPath;
}

export function frontEditorAddress(section = ''): string {
  return section ? `/dashboard/front?${new URLSearchParams({ section })}` : '/dashboard/front';
}
