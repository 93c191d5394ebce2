// Shows one finding: of the whole trial, or of a run on one input. Whatever a solution has printed goes
// in as text.
import type { Words } from "gridwit";
import { byId, make } from "../dom";
import { either, pick, plural, say, words } from "../words";
import { type Finding, isJudged } from "./finding";

const MOST_LINES = 40;
const MOST_CHARACTERS = 4000;

function screenfulOf(text: string): string {
  const start = text.slice(0, MOST_CHARACTERS).split("\n").slice(0, MOST_LINES).join("\n");
  return start.length < text.trimEnd().length ? `${start}\n${say("(and more)")}` : start.trimEnd();
}

const VERDICTS: Record<Finding["verdict"], Words> = {
  accepted: words("Accepted"),
  "wrong-answer": words("Wrong answer"),
  "runtime-error": words("Runtime error"),
  "time-limit": words("Time limit"),
  "memory-limit": words("Memory limit"),
  "output-limit": words("Output limit"),
  "compile-error": words("Compile error"),
  undecided: words("No fault was found, but this browser cannot give a verdict"),
  "no-verdict": words("No verdict, since the brute force gives no answer"),
};

function noteOf(line: string): string {
  const [format = "", ...values] = line.split("\t");
  return say(format, ...values);
}

/** Only a whole trial can accept a solution. */
function headlineOf({ verdict, result, test }: Finding): string {
  const name = pick(VERDICTS[verdict]);
  if (verdict === "undecided" || verdict === "no-verdict" || verdict === "compile-error")
    return name;
  if (!result)
    return verdict === "accepted" ? say("Right on this input") : say("%s on this input", name);
  if (verdict === "accepted")
    return say(
      plural(result.cases, "%s: right on all %s input", "%s: right on all %s inputs"),
      name,
      result.cases,
    );
  return test ? say("%s on input %s", name, result.cases) : name;
}

export class FindingPanel {
  /** The ids of its elements start with the prefix. */
  constructor(private readonly prefix: string) {}

  draw(finding: Finding | undefined, isStale: boolean): void {
    this.#part("finding").hidden = !finding;
    this.#part("stale").hidden = !isStale;
    this.#part("verdict").textContent = finding ? headlineOf(finding) : "";
    this.#part("verdict").dataset.verdict = finding?.verdict ?? "";
    if (!finding) return;
    const { verdict, result, test, report, reason, line, notes = [] } = finding;
    const hasAnswered = verdict === "wrong-answer" || verdict === "accepted";
    const hasTest = test !== undefined && verdict !== "no-verdict";
    const isOfTrial = this.prefix === "";
    this.#part("answers").replaceChildren(
      ...this.#section(
        "failing-input",
        result && isJudged(finding) ? say("Smallest failing input") : say("Input"),
        isOfTrial ? test?.input : undefined,
      ),
      ...this.#section("expected", say("Expected"), hasTest ? test.expected : undefined),
      ...this.#section("got", say("Got"), hasTest && hasAnswered ? finding.output : undefined),
    );
    this.#part("logs").replaceChildren(
      ...this.#section("crash", say("Report"), report || undefined),
      ...this.#section("prints", say("What it printed"), finding.prints || undefined),
      ...this.#section(
        "guessed",
        say("The inputs were made from this reading of the sample"),
        isOfTrial ? finding.description : undefined,
      ),
    );
    const sentences = [
      ...(reason ? [say("Why: %s", either(reason, finding.koreanReason))] : []),
      ...finding.remarks.map(pick),
      ...(line && isJudged(finding)
        ? [say("The failure shows at line %s, though its cause may lie earlier.", line)]
        : []),
      ...notes.map(noteOf),
    ];
    this.#part("remarks").replaceChildren(...sentences.map((sentence) => make("p", {}, sentence)));
  }

  scrollIntoView(): void {
    this.#part("verdict").scrollIntoView({ block: "nearest" });
  }

  #part(name: string): HTMLElement {
    return byId(this.prefix + name);
  }

  #section(name: string, title: string, text: string | undefined): HTMLElement[] {
    if (text === undefined) return [];
    const block = make("pre", { id: this.prefix + name, tabIndex: 0 }, screenfulOf(text));
    return [make("div", {}, make("h3", { className: "quiet" }, title), block)];
  }
}
