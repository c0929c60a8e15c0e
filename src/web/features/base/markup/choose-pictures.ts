export function choosePictures(onChoose: (files: File[]) => void): void {
  chooseFiles('image/*,.heic,.heif', onChoose);
}

/** Opens the system's file picker. */
export function chooseFiles(accept: string, onChoose: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept,
    multiple: true,
    hidden: true,
  });
  input.addEventListener('cancel', () => input.remove());
  input.addEventListener('change', () => {
    onChoose([...(input.files ?? [])]);
    input.remove();
  });
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  input.click();
}
