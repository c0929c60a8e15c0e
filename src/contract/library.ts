/** Why a library's link granted no day. It travels to the page `/library` as `refused`. */
export const libraryRefusals = ['unknown', 'ended', 'outside', 'proxy'] as const;
export type LibraryRefusal = (typeof libraryRefusals)[number];
