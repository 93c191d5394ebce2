// Shows one finding: of the whole trial, or of a run on one input. Whatever a solution has printed goes
// in as text.
import { byId, make } from "../dom";
import { say, translate, type Word } from "../words";
import type { Finding } from "./finding";

const MOST_LINES = 40;
const MOST_CHARACTERS = 4000;

function screenfulOf(text: string): string {
  const start = text.slice(0, MOST_CHARACTERS).split("\n").slice(0, MOST_LINES).join("\n");
  return start.length < text.trimEnd().length ? `${start}\n${say("cutShort")}` : start.trimEnd();
}

/** Only a whole trial can accept a solution. */
function headlineOf({ verdict, result, test }: Finding): string {
  if (verdict === "undecided" || verdict === "no-verdict" || verdict === "compile-error")
    return say(verdict);
  if (!result)
    return verdict === "accepted" ? say("rightOnThis") : say("failsOnThis", say(verdict));
  if (verdict === "accepted") return say("rightOnAll", say(verdict), result.cases);
  return test ? say("failsOn", say(verdict), result.cases) : say(verdict);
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
    const { verdict, result, test, report, reason, line } = finding;
    const hasAnswered = verdict === "wrong-answer" || verdict === "accepted";
    const hasTest = test !== undefined && verdict !== "no-verdict";
    const isUnjudged = verdict === "undecided" || verdict === "no-verdict";
    const isOfTrial = this.prefix === "";
    this.#part("answers").replaceChildren(
      ...this.#section(
        "failing-input",
        result && !isUnjudged ? "smallestInput" : "input",
        isOfTrial ? test?.input : undefined,
      ),
      ...this.#section("expected", "expected", hasTest ? test.expected : undefined),
      ...this.#section("got", "got", hasTest && hasAnswered ? finding.output : undefined),
    );
    this.#part("logs").replaceChildren(
      ...this.#section("crash", "report", report ? translate(report) : undefined),
      ...this.#section("prints", "prints", finding.prints || undefined),
      ...this.#section(
        "guessed",
        "guessedDescription",
        isOfTrial ? finding.description : undefined,
      ),
    );
    const sentences = [
      ...(reason ? [say("why", translate(reason))] : []),
      ...finding.remarks.map((remark) => say(...remark)),
      ...(line && !isUnjudged ? [say("showsAtLine", line)] : []),
      ...finding.notes.map(translate),
    ];
    this.#part("remarks").replaceChildren(...sentences.map((sentence) => make("p", {}, sentence)));
  }

  scrollIntoView(): void {
    this.#part("verdict").scrollIntoView({ block: "nearest" });
  }

  #part(name: string): HTMLElement {
    return byId(this.prefix + name);
  }

  #section(name: string, title: Word, text: string | undefined): HTMLElement[] {
    if (text === undefined) return [];
    const block = make("pre", { id: this.prefix + name, tabIndex: 0 }, screenfulOf(text));
    return [make("div", {}, make("h3", { className: "quiet" }, say(title)), block)];
  }
}
