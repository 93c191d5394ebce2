// The modules that vite.config.js makes.

/** The translation of each English message. */
declare module "*.po" {
  const entries: [string, string][];
  export default entries;
}

/** See parts/facts.js. */
declare module "virtual:facts" {
  const facts: {
    subjects: import("./subjects").Subject[];
    /** Those of src/judge/file_names.h. */
    fileNames: {
      extensions: Record<import("./judge/drafts").AnyLanguage, string[]>;
      localInputs: string[];
    };
  };
  export default facts;
}
