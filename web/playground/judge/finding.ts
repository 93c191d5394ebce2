// What the judge has found, with its details: of a whole trial, or of a run on one input.
import type { Board, Frame, Result, Verdict, Words } from "gridwit";
import type { Reply } from "../../runners/protocol";
import { LEAST_SHARE, QUIET_SHARE } from "../../runners/stopwatch";
import { editingRemote } from "../remote";
import { faultOf, plural, words } from "../words";
import type { Trace } from "./library";
import { library, type Harness, type Program, type Test } from "./harness";
import { type TrialRecord, runTrial } from "./trial";

const TRACED_MILLISECONDS = 20_000;
/** In characters. No right solution comes near its limit on such an input. */
const MOST_SMALL_INPUT = 40;

export interface Finding {
  /** "undecided" is for what a browser cannot tell, and "no-verdict" for a reference that fails. */
  verdict: Verdict | "compile-error" | "undecided" | "no-verdict";
  /** Of a trial. */
  result?: Result;
  test?: Test;
  output?: string;
  prints?: string;
  report?: string;
  reason?: string;
  koreanReason?: string;
  /** Of a crash or a hang. */
  line?: number;
  /** The host's: each is a message and its values, with tabs between them. */
  notes: string[];
  /** The page's own. */
  remarks: Words[];
  frames?: Frame[];
  board?: Board;
  /** That was guessed for a problem of one's own. */
  description?: string;
}

/** The loop that a counted program is in after so many ticks, or 0 if it does not get that far. */
async function loopAfter(
  harness: Harness,
  counted: Program,
  test: Test,
  mostTicks: number,
): Promise<{ line: number; hasFlooded: boolean }> {
  const { ending, prints } = await harness.run(counted, test, {
    mostTicks,
    lastTicks: counted.terms.lastTicks,
  });
  const line = await library.call("endlessLoop", prints);
  return { line, hasFlooded: ending === "output-limit" };
}

async function findEndlessLoop(
  harness: Harness,
  text: string,
  test: Test,
): Promise<number | undefined> {
  const counted = await harness.load(text, true);
  const { longTicks, shortTicks } = counted.terms;
  let found = await loopAfter(harness, counted, test, longTicks);
  if (found.line === 0 && found.hasFlooded)
    found = await loopAfter(harness, counted, test, shortTicks);
  return found.line || undefined;
}

async function complete(harness: Harness, finding: Finding): Promise<Finding> {
  const { problem } = harness;
  const { test } = finding;
  if (typeof problem !== "string") finding.description = problem.description;
  if (test) finding.board = (await editingRemote.call("readInputs", problem, test.input))[0]?.board;
  if (test && typeof problem === "string")
    finding.frames = await editingRemote.call("story", problem, test.input).catch(() => undefined);

  return finding;
}

function remarksOn(
  { tooDeep, slowestMilliseconds }: TrialRecord,
  result: Result,
  program: Program,
): Words[] {
  const remarks: Words[] = [];
  const limit = program.terms.milliseconds;
  const isAccepted = result.verdict === "accepted";
  if (isAccepted && tooDeep > 0)
    remarks.push(
      words(
        plural(
          tooDeep,
          "On %s input, the recursion is deeper than a browser allows. The gridwit command can judge that.",
          "On %s inputs, the recursion is deeper than a browser allows. The gridwit command can judge that.",
        ),
        tooDeep,
      ),
    );
  if (isAccepted && slowestMilliseconds > limit)
    remarks.push(
      words(
        "The slowest input took %s s here, and the limit is %s s. A browser is slower than the judge, so it cannot tell whether that is too slow.",
        Math.round(slowestMilliseconds / 100) / 10,
        limit / 1000,
      ),
    );
  if (result.verdict === "time-limit")
    remarks.push(
      result.isLarge
        ? words(
            "It is too slow here on a large input. A browser is slower than the judge, so it cannot tell for sure whether the limit of %s s would be kept there. The gridwit command can tell better.",
            limit / 1000,
          )
        : words("It hangs even on a small input, so more speed will not help."),
    );
  if (result.mayBeSmaller)
    remarks.push(words("Shrinking stopped early, so a smaller input may fail too."));
  if (result.failsIfCalledTwice)
    remarks.push(
      words(
        "The function fails when it is called twice, since some global state is not reset. A judge that reuses its process would reject it.",
      ),
    );
  if (result.skipped > 0)
    remarks.push(
      words(
        plural(
          result.skipped,
          "The brute force crashed or was too slow on %s input, which did not count.",
          "The brute force crashed or was too slow on %s inputs, which did not count.",
        ),
        result.skipped,
      ),
    );
  return remarks;
}

/** Of a source that does not compile, or that needs what the page lacks. */
function findingOfRefusal(harness: Harness, { ending, report }: Reply): Promise<Finding> {
  if (ending === "compile-error")
    return complete(harness, { verdict: ending, report, notes: [], remarks: [] });
  return complete(harness, {
    verdict: "undecided",
    report,
    notes: [],
    remarks: [
      words(
        "The code needs something that this page lacks, as the report names. That is no fault of the code; the gridwit command can judge it.",
      ),
    ],
  });
}

function blameReference(harness: Harness, details: Partial<Finding>): Promise<Finding> {
  return complete(harness, { notes: [], remarks: [], ...details, verdict: "no-verdict" });
}

/** Gives the test its answer, or else gives what is wrong with the reference. */
async function askReference(
  harness: Harness,
  reference: Program,
  test: Test,
): Promise<Finding | undefined> {
  if (!reference.text.trim())
    return blameReference(harness, {
      remarks: [
        words("The brute force is empty. Write a slow but sure solution under the sample."),
      ],
    });
  const reply = await harness.run(reference, test);
  const { ending, output, report } = reply;
  if (ending === "unsupported") return findingOfRefusal(harness, reply);
  if (ending === "compile-error")
    return blameReference(harness, {
      report,
      remarks: [
        words(
          "The brute force does not compile. It must be in the same language as your solution.",
        ),
      ],
    });
  if (ending !== "accepted")
    return blameReference(harness, {
      test,
      report,
      remarks: [words("The brute force crashes or is too slow on this input.")],
    });
  const noAnswer = reference.entry.kind === "program" ? "" : "null";
  if (output.trim() === noAnswer)
    return blameReference(harness, {
      test,
      remarks: [words("The brute force prints or returns nothing for this input.")],
    });
  test.expected = output;
  return undefined;
}

/** A hang on a small input is one whatever the load, as long as the case got to run at all. */
function mayBeLoad(verdict: string, share: number, isLarge: boolean): boolean {
  return verdict === "time-limit" && share < (isLarge ? QUIET_SHARE : LEAST_SHARE);
}

/** Python as WebAssembly can be several times slower than a judge's. JavaScript is about as fast. */
function mayBeBrowser({ language }: Harness, verdict: string, isLarge: boolean): boolean {
  return verdict === "time-limit" && isLarge && language === "python";
}

/** The line of a report about the reference is not one of the solution. */
async function withLine(harness: Harness, text: string, finding: Finding): Promise<Finding> {
  if (finding.line || !finding.report || finding.verdict === "no-verdict") return finding;
  const line = await library.call("failingLine", harness.language, text, finding.report);
  return { ...finding, line: line || undefined };
}

export async function judge(harness: Harness, text: string): Promise<Finding> {
  const { reference } = harness;
  const [sample] = reference ? await readInputs(harness, harness.sample) : [];
  const flaw = reference && sample && (await askReference(harness, reference, sample));
  return flaw ?? withLine(harness, text, await findingOfTrial(harness, text));
}

async function findingOfTrial(harness: Harness, text: string): Promise<Finding> {
  const program = await harness.load(text);
  const record = await runTrial(harness, program);
  const { result, refusal } = record;
  const notes = [...record.notes];
  if (refusal) return findingOfRefusal(harness, refusal);
  if (!result) throw new Error("the trial has ended with no result");
  if (mayBeLoad(result.verdict, record.shareAtLimit, result.isLarge))
    return complete(harness, {
      verdict: "undecided",
      notes,
      remarks: [
        words(
          "An input ran out of time while other programs were using the processor, so the page cannot tell whether the code is slow. Try again when the machine is less busy.",
        ),
      ],
    });

  const { verdict, input, expected, output, report, reason, koreanReason } = result;
  const remarks = remarksOn(record, result, program);
  const finding: Finding = {
    verdict,
    result,
    output,
    report,
    reason,
    koreanReason,
    notes,
    remarks,
  };
  if (verdict === "accepted" && record.tooDeep > 0) finding.verdict = "undecided";
  if (mayBeBrowser(harness, verdict, result.isLarge)) finding.verdict = "undecided";
  if (input === undefined) return complete(harness, finding);
  finding.test = { input, arguments: result.arguments, expected };
  if (verdict === "no-verdict")
    return blameReference(harness, {
      ...finding,
      remarks: [words("The brute force crashes or is too slow on this input."), ...remarks],
    });

  const isWrong = verdict === "wrong-answer" || verdict === "runtime-error";
  if (isWrong || !result.isLarge) {
    const settings = isWrong ? {} : { milliseconds: program.terms.hangingMilliseconds };
    if (verdict !== "memory-limit")
      finding.prints = (await harness.run(program, finding.test, settings)).prints;
    if (!isWrong) finding.line = await findEndlessLoop(harness, text, finding.test);
  }
  return complete(harness, finding);
}

/** The inputs of a text. A puzzle's boards go through the puzzles' reader first. */
async function readInputs({ problem }: Harness, text: string): Promise<Test[]> {
  const isPuzzle = (await editingRemote.call("puzzles")).some(({ name }) => name === problem);
  const boards = isPuzzle ? await editingRemote.call("read", String(problem), text) : [];
  const forms = boards.map((board) => editingRemote.call("format", String(problem), board));
  const inJudgeForm = isPuzzle ? (await Promise.all(forms)).join("") : text;
  return editingRemote.call("readInputs", problem, inJudgeForm);
}

async function runOnOne(harness: Harness, text: string, input: Test): Promise<Finding> {
  const { problem, reference } = harness;
  const test = { ...input };
  if (typeof problem === "string")
    test.expected = (await editingRemote.call("solve", problem, test.input)).text;
  const flaw = reference && (await askReference(harness, reference, test));
  return flaw ?? withLine(harness, text, await findingOfRun(harness, text, test));
}

/** Of the first input of the text on which the code is not right, or else of the last. */
export async function runOn(harness: Harness, text: string, inputText: string): Promise<Finding> {
  const inputs = await readInputs(harness, inputText);
  for (const [index, input] of inputs.entries()) {
    const finding = await runOnOne(harness, text, input);
    const number = index + 1;
    if (finding.verdict === "accepted" && number < inputs.length) continue;
    if (inputs.length === 1) return finding;
    const place = words(
      "This is input %s of %s. The code is right on any before it.",
      number,
      inputs.length,
    );
    return { ...finding, remarks: [place, ...finding.remarks] };
  }
  throw faultOf(words("there is no input"));
}

async function findingOfRun(harness: Harness, text: string, test: Test): Promise<Finding> {
  const program = await harness.load(text);
  const { verdict, output, prints, report, reason, koreanReason, share } = await harness.judgeCase(
    program,
    test,
  );
  const isLarge = test.input.length > MOST_SMALL_INPUT;
  const details = { test, output, prints, report, reason, koreanReason, notes: [] };
  const undecided = (remark: Words) =>
    complete(harness, { ...details, verdict: "undecided", remarks: [remark] });
  if (verdict === "too-deep")
    return undecided(
      words(
        plural(
          1,
          "On %s input, the recursion is deeper than a browser allows. The gridwit command can judge that.",
          "On %s inputs, the recursion is deeper than a browser allows. The gridwit command can judge that.",
        ),
        1,
      ),
    );
  if (verdict === "unsupported")
    return undecided(
      words(
        "The code needs something that this page lacks, as the report names. That is no fault of the code; the gridwit command can judge it.",
      ),
    );
  if (mayBeLoad(verdict, share, isLarge))
    return undecided(
      words(
        "An input ran out of time while other programs were using the processor, so the page cannot tell whether the code is slow. Try again when the machine is less busy.",
      ),
    );
  if (mayBeBrowser(harness, verdict, isLarge))
    return undecided(
      words(
        "It is too slow here on a large input. A browser is slower than the judge, so it cannot tell for sure whether the limit of %s s would be kept there. The gridwit command can tell better.",
        program.terms.milliseconds / 1000,
      ),
    );
  return complete(harness, { ...details, verdict, remarks: [] });
}

/** Undefined if the input has no grid that is small enough to follow. */
export async function traceOn(
  harness: Harness,
  text: string,
  test: Test,
): Promise<Trace | undefined> {
  const tracedSize = await library.call("tracedSize", harness.problem, test.input);
  if (tracedSize[0] === 0) return undefined;
  const reply = await harness.run(await harness.load(text), test, {
    tracedSize,
    milliseconds: TRACED_MILLISECONDS,
  });
  return library.call("trace", harness.problem, test.input, text, reply.trace);
}
