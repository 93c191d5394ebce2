import { po } from "gettext-parser";
import { defineConfig } from "vite";
import { gatherFacts } from "./parts/facts.js";

/** A gettext catalogue is imported as pairs of texts. Korean has one form for singular and plural. */
const catalogue = {
  name: "catalogue",
  transform(text, path) {
    if (!path.endsWith(".po")) return undefined;
    const entries = Object.values(po.parse(text).translations[""]).flatMap(
      ({ msgid, msgid_plural, msgstr: [korean] }) =>
        [msgid, msgid_plural]
          .filter((english) => english && korean)
          .map((english) => [english, korean]),
    );
    return `export default ${JSON.stringify(entries)};`;
  },
};

const FACTS_MODULE = "virtual:facts";
const facts = {
  name: "facts",
  resolveId: (id) => (id === FACTS_MODULE ? id : undefined),
  async load(id) {
    if (id !== FACTS_MODULE) return undefined;
    return `export default ${JSON.stringify(await gatherFacts())};`;
  },
};

/** A page that is opened from a file cannot load modules, so everything goes into the page. */
const singleFile = {
  name: "single-file",
  enforce: "post",
  generateBundle(_, bundle) {
    const take = (extension) => {
      const name = Object.keys(bundle).find((file) => file.endsWith(extension));
      const { code, source } = bundle[name];
      delete bundle[name];
      return code ?? source;
    };
    const page = bundle["index.html"];
    page.source = page.source
      .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${take(".css")}</style>`)
      .replace(
        /<script[^>]*><\/script>/,
        () => `<script type="module">${take(".js").replaceAll("</script", "<\\/script")}</script>`,
      );
  },
};

export default defineConfig({
  root: "playground",
  logLevel: "warn",
  plugins: [catalogue, facts, singleFile],
  build: {
    outDir: "../../build/playground",
    emptyOutDir: true,
    modulePreload: false,
    target: "es2022",
  },
});
