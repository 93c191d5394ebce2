// "Run on it" and "Trace my grids": from the user's own inputs to a finding.
import type { Words } from "gridwit";
import { editingRemote } from "../remote";
import { inputsIn, SUBJECTS } from "../subjects";
import { faultOf, words } from "../words";
import {
  askReference,
  type Finding,
  lineOf,
  mayBeBrowser,
  mayBeLoad,
  withPictures,
} from "./finding";
import { type Harness, library, type Program, type Test } from "./harness";
import type { Trace } from "./library";
import { BUSY_MACHINE, tooDeepOn, tooSlowHere, UNSUPPORTED } from "./remarks";

const TRACED_MILLISECONDS = 20_000;
/** In characters. No right solution comes near its limit on such an input. */
const MOST_SMALL_INPUT = 40;

/** A puzzle's boards go through the puzzles' reader first. */
async function testsIn({ problem }: Harness, text: string): Promise<Test[]> {
  const subject = typeof problem === "string" ? SUBJECTS.get(problem) : undefined;
  const inJudgeForm = subject?.puzzle ? (await inputsIn(subject, text)).join("") : text;
  return editingRemote.call("readInputs", problem, inJudgeForm);
}

async function findingOfRun(harness: Harness, program: Program, test: Test): Promise<Finding> {
  const attempt = await harness.judgeCase(program, test);
  const { verdict, output, prints, report, reason, koreanReason, share } = attempt;
  const line = await lineOf(harness, program, report);
  const details = { test, output, prints, report, reason, koreanReason, line };
  const undecided = (why: Words): Finding => ({ ...details, verdict: "undecided", remarks: [why] });
  const isLarge = test.input.length > MOST_SMALL_INPUT;
  if (verdict === "too-deep") return undecided(tooDeepOn(1));
  if (verdict === "unsupported") return undecided(UNSUPPORTED);
  if (mayBeLoad(verdict, share, isLarge)) return undecided(BUSY_MACHINE);
  if (mayBeBrowser(harness, verdict, isLarge)) return undecided(tooSlowHere(program));
  return { ...details, verdict, remarks: [] };
}

async function runOnOne(harness: Harness, program: Program, test: Test): Promise<Finding> {
  const { problem, reference } = harness;
  if (typeof problem === "string")
    test.expected = (await editingRemote.call("solve", problem, test.input)).text;
  const flaw = reference && (await askReference(harness, reference, test));
  return flaw ?? findingOfRun(harness, program, test);
}

function placeAmong(number: number, count: number): Words {
  return words("This is input %s of %s. The code is right on any before it.", number, count);
}

/** Of the first input of the text on which the code is not right, or else of the last. */
export async function runOn(harness: Harness, text: string, inputText: string): Promise<Finding> {
  const tests = await testsIn(harness, inputText);
  const program = await harness.load(text);
  for (const [index, test] of tests.entries()) {
    const finding = await runOnOne(harness, program, test);
    if (finding.verdict === "accepted" && test !== tests.at(-1)) continue;
    if (tests.length > 1) finding.remarks.unshift(placeAmong(index + 1, tests.length));
    return withPictures(harness, finding);
  }
  throw faultOf(words("there is no input"));
}

/** Undefined if the input has no grid that is small enough to follow. */
export async function traceOn(
  harness: Harness,
  text: string,
  test: Test,
): Promise<Trace | undefined> {
  const tracedSize = await library.call("tracedSize", harness.problem, test.input);
  if (tracedSize[0] === 0) return undefined;
  const settings = { tracedSize, milliseconds: TRACED_MILLISECONDS };
  const reply = await harness.run(await harness.load(text), test, settings);
  return library.call("trace", harness.problem, test.input, text, reply.trace);
}
