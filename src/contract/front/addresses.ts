const frontPreviewPath = '/frontPreview';

/** The page of a front's draft, of its version with that `id`, or of a `design`. The dashboard may frame it. */
export function frontPreviewAddress(which: { section?: string; id?: string; design?: string } = {}): string {
  const query = new URLSearchParams(Object.entries(which).filter(([, value]) => value)).toString();
  return query ? `${frontPreviewPath}?${query}` : frontPreviewPath;
}

export function frontEditorAddress(section = ''): string {
  return section ? `/dashboard/front?${new URLSearchParams({ section })}` : '/dashboard/front';
}
