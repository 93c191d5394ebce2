// What the first load can do without is in parts/, beside the page. Each part is a classic script,
// since a page that is opened from a file may load nothing else. It calls gridwitPart() once.
import { make } from "./dom";
import { faultOf, words } from "./words";

const delivered = new Map<string, unknown>();
const loading = new Map<string, Promise<unknown>>();

Object.assign(globalThis, {
  gridwitPart: (name: string, contents: unknown) => delivered.set(name, contents),
});

function addScript(name: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = make("script", { src: `parts/${name}.js` });
    script.dataset.loading = name; // style.css shows a notice meanwhile
    script.onload = () => {
      delete script.dataset.loading;
      resolve(delivered.get(name));
    };
    script.onerror = () => {
      script.remove();
      loading.delete(name); // so that it can be tried again
      reject(
        faultOf(
          words(
            "%s could not be loaded. Check the connection, or that the folder parts is beside this page, and try again.",
            `parts/${name}.js`,
          ),
        ),
      );
    };
    document.head.append(script);
  });
}

export function loadPart<Contents>(name: string): Promise<Contents> {
  if (!loading.has(name)) loading.set(name, addScript(name));
  return loading.get(name) as Promise<Contents>;
}
