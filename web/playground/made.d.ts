// The modules that vite.config.js makes.

/** The translation of each English message. */
declare module "*.po" {
  const entries: [string, string][];
  export default entries;
}

declare module "virtual:subjects" {
  const subjects: import("./subjects").Subject[];
  export default subjects;
}
