// The controls for a puzzle's rule options. One that does not change the answer has no word, and so
// no control.
import type { Option, Puzzle, Rules, Words } from "gridwit";
import { make } from "../dom";
import { pick, words } from "../words";

/** Of the rules, and of their choices. */
const NAMES: Record<string, Words> = {
  turns: words("Turns"),
  outside: words("Around the board"),
  gravity: words("Gravity"),
  match: words("Match"),
  size: words("Size"),
  minimum: words("Fewest fences"),
  square: words("square"),
  line: words("line"),
  group: words("group"),
};

type Value = string | number | boolean | undefined;
type Setter = (value: Value) => void;

function checkbox(value: Value, set: Setter): HTMLElement {
  const box = make("input", { type: "checkbox", checked: value === true || value === "yes" });
  box.onchange = () => set(box.checked);
  return box;
}

function numberField(option: Option, value: Value, set: Setter): HTMLElement {
  const min = option.name === "size" ? "1" : "0";
  const placeholder = option.default || "–";
  const field = make("input", { type: "number", min, placeholder, value: String(value) });
  field.oninput = () => set(field.value === "" ? undefined : Number(field.value));
  return field;
}

function choice(choices: string[], value: Value, set: Setter): HTMLElement {
  const items = choices.map((each) =>
    make("option", { value: each }, NAMES[each] ? pick(NAMES[each]) : each),
  );
  const field = make("select", {}, ...items);
  field.value = String(value);
  field.oninput = () => set(field.value);
  return field;
}

function fieldFor(option: Option, value: Value, set: Setter): HTMLElement {
  if (!option.argument) return checkbox(value, set);
  if (option.argument === "N") return numberField(option, value, set);
  return choice(option.argument.split("|"), value, set);
}

/** `change` is given the one rule that has changed. */
export function controlsFor(
  options: Option[],
  rules: Rules,
  change: (rule: Rules) => void,
): HTMLElement[] {
  return options.flatMap((option) => {
    const { name } = option;
    const label = NAMES[name];
    if (!label) return [];
    const value = (rules as Record<string, Value>)[name] ?? option.default;
    const field = fieldFor(option, value, (chosen) => change({ [name]: chosen }));
    field.id = `rule-${name}`;
    if (option.argument) return make("label", { className: "inline" }, pick(label), field);
    return make("label", { className: "check" }, field, pick(label));
  });
}

export function allowsOutside(puzzle: Puzzle | undefined, rules: Rules): boolean {
  const option = puzzle?.options.find(({ name }) => name === "outside");
  return rules.outside ?? option?.default === "yes";
}
