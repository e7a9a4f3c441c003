// `pawboard site` writes sizes.js: the size of each large file, by its name.
export const SIZES: Record<string, number>;
