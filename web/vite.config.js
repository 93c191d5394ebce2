import { defineConfig } from "vite";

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
  plugins: [singleFile],
  build: {
    outDir: "../../build/playground",
    emptyOutDir: true,
    modulePreload: false,
    target: "es2022",
  },
});
