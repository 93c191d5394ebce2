// What the judge has found, with its details: of a whole trial, or of a run on one input.
import type { Board, Frame, Result, Verdict } from "gridwit";
import type { Reply } from "../../runners/protocol";
import { LEAST_SHARE, QUIET_SHARE } from "../../runners/stopwatch";
import { editingRemote, learnKorean } from "../remote";
import type { Word } from "../words";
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
  /** Of a crash or a hang. */
  line?: number;
  /** The library's or the host's, in English. */
  notes: string[];
  /** The page's own. */
  remarks: [Word, ...number[]][];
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
  const { test, result, report = "" } = finding;
  if (typeof problem !== "string") finding.description = problem.description;
  if (test) finding.board = (await editingRemote.call("readInputs", problem, test.input))[0]?.board;
  if (test && typeof problem === "string")
    finding.frames = await editingRemote.call("story", problem, test.input).catch(() => undefined);
  await learnKorean([result?.diagnosis, finding.reason, report, ...finding.notes]);
  return finding;
}

function remarksOn(
  { tooDeep, slowestMilliseconds }: TrialRecord,
  result: Result,
  program: Program,
): Finding["remarks"] {
  const remarks: Finding["remarks"] = [];
  const limit = program.terms.milliseconds;
  const isAccepted = result.verdict === "accepted";
  if (isAccepted && tooDeep > 0) remarks.push(["tooDeep", tooDeep]);
  if (isAccepted && slowestMilliseconds > limit)
    remarks.push(["nearLimit", Math.round(slowestMilliseconds / 100) / 10, limit / 1000]);
  if (result.verdict === "time-limit")
    remarks.push(result.isLarge ? ["slowHere", limit / 1000] : ["hangs"]);
  if (result.mayBeSmaller) remarks.push(["mayBeSmaller"]);
  if (result.failsIfCalledTwice) remarks.push(["failsTwice"]);
  if (result.skipped > 0) remarks.push(["skipped", result.skipped]);
  return remarks;
}

/** Of a source that does not compile, or that needs what the page lacks. */
function findingOfRefusal(harness: Harness, { ending, report }: Reply): Promise<Finding> {
  if (ending === "compile-error")
    return complete(harness, { verdict: ending, report, notes: [], remarks: [] });
  return complete(harness, { verdict: "undecided", report, notes: [], remarks: [["unsupported"]] });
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
  if (!reference.text.trim()) return blameReference(harness, { remarks: [["referenceIsEmpty"]] });
  const reply = await harness.run(reference, test);
  const { ending, output, report } = reply;
  if (ending === "unsupported") return findingOfRefusal(harness, reply);
  if (ending === "compile-error")
    return blameReference(harness, { report, remarks: [["referenceDoesNotCompile"]] });
  if (ending !== "accepted")
    return blameReference(harness, { test, report, remarks: [["referenceFails"]] });
  const noAnswer = reference.entry.kind === "program" ? "" : "null";
  if (output.trim() === noAnswer)
    return blameReference(harness, { test, remarks: [["referenceIsSilent"]] });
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
  const flaw =
    reference && (await askReference(harness, reference, await readTest(harness, harness.sample)));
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
    return complete(harness, { verdict: "undecided", notes, remarks: [["machineIsBusy"]] });

  const { verdict, input, expected, output, report, reason } = result;
  const remarks = remarksOn(record, result, program);
  const finding: Finding = { verdict, result, output, report, reason, notes, remarks };
  if (verdict === "accepted" && record.tooDeep > 0) finding.verdict = "undecided";
  if (mayBeBrowser(harness, verdict, result.isLarge)) finding.verdict = "undecided";
  if (input === undefined) return complete(harness, finding);
  finding.test = { input, arguments: result.arguments, expected };
  if (verdict === "no-verdict")
    return blameReference(harness, { ...finding, remarks: [["referenceFails"], ...remarks] });

  const isWrong = verdict === "wrong-answer" || verdict === "runtime-error";
  if (isWrong || !result.isLarge) {
    const settings = isWrong ? {} : { milliseconds: program.terms.hangingMilliseconds };
    if (verdict !== "memory-limit")
      finding.prints = (await harness.run(program, finding.test, settings)).prints;
    if (!isWrong) finding.line = await findEndlessLoop(harness, text, finding.test);
  }
  return complete(harness, finding);
}

/** The first input of a text, with its right answer. A puzzle's board may be in any form. */
async function readTest(harness: Harness, text: string): Promise<Test> {
  const { problem } = harness;
  const isPuzzle = (await editingRemote.call("puzzles")).some(({ name }) => name === problem);
  const [board] = isPuzzle ? await editingRemote.call("read", String(problem), text) : [];
  const inJudgeForm = board ? await editingRemote.call("format", String(problem), board) : text;
  const [test] = await editingRemote.call("readInputs", problem, inJudgeForm);
  if (!test) throw { message: "the text must hold exactly one input", line: 0, column: 0 };
  if (typeof problem !== "string") return test;
  return { ...test, expected: (await editingRemote.call("solve", problem, test.input)).text };
}

export async function runOn(harness: Harness, text: string, input: string): Promise<Finding> {
  const test = await readTest(harness, input);
  const flaw = harness.reference && (await askReference(harness, harness.reference, test));
  return flaw ?? withLine(harness, text, await findingOfRun(harness, text, test));
}

async function findingOfRun(harness: Harness, text: string, test: Test): Promise<Finding> {
  const program = await harness.load(text);
  const { verdict, output, prints, report, reason, share } = await harness.judgeCase(program, test);
  const isLarge = test.input.length > MOST_SMALL_INPUT;
  const details = { test, output, prints, report, reason, notes: [] };
  const undecided = (...remark: Finding["remarks"][number]) =>
    complete(harness, { ...details, verdict: "undecided", remarks: [remark] });
  if (verdict === "too-deep") return undecided("tooDeep", 1);
  if (verdict === "unsupported") return undecided("unsupported");
  if (mayBeLoad(verdict, share, isLarge)) return undecided("machineIsBusy");
  if (mayBeBrowser(harness, verdict, isLarge))
    return undecided("slowHere", program.terms.milliseconds / 1000);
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
