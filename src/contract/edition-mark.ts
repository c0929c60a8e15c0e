/** On a letter's links to the site. It is the same for every reader, and the page cache ignores it. */
export const editionMark = 'utm_edition';
