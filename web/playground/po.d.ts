/** The translation of each English message. vite.config.js makes it of a gettext catalogue. */
declare module "*.po" {
  const entries: [string, string][];
  export default entries;
}
