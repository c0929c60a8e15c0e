/** Accents are a fixed set, so that each has a light and a dark shade with enough contrast. */
export const accents = ['claret', 'navy', 'teal', 'forest', 'plum', 'rust'] as const;

export const socialNetworks = ['x', 'youtube', 'facebook', 'instagram', 'bluesky', 'mastodon'] as const;
export type SocialNetwork = (typeof socialNetworks)[number];

export const shareChannels = ['link', 'email', 'facebook', 'x', 'bluesky'] as const;
export type ShareChannel = (typeof shareChannels)[number];

/** Reading pages render once for each of these. Staff read as pass holders. */
export const audiences = ['visitor', 'member', 'passHolder'] as const;
export type Audience = (typeof audiences)[number];

/** Who may read an article whole: everyone, whoever is signed in, or pass holders. */
export const accessLevels = ['public', 'registered', 'premium'] as const;
export type AccessLevel = (typeof accessLevels)[number];

/** The forms of the dashboard's All Articles. */
export const articlesViews = ['cards', 'table'] as const;
export type ArticlesView = (typeof articlesViews)[number];
