/** Puts its stand-in in the place of each `Picture` outside an island that fails, or has failed already. */
export function replaceBrokenPictures(): void {
  addEventListener('error', ({ target }) => target instanceof HTMLImageElement && replace(target), true);
  const broken = [...document.images].filter(
    (image) => image.complete && image.currentSrc && !image.naturalWidth,
  );
  broken.forEach(replace);
}

function replace(image: HTMLImageElement): void {
  const standIn = image.nextElementSibling;
  if (standIn instanceof HTMLTemplateElement && 'standIn' in standIn.dataset)
    image.replaceWith(standIn.content);
}
