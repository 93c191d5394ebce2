// "Judge it": from a whole trial to its finding.
import type { Result } from "gridwit";
import { editingRemote } from "../remote";
import {
  askReference,
  type Finding,
  lineOf,
  mayBeBrowser,
  mayBeLoad,
  withPictures,
} from "./finding";
import { type Harness, library, type Program, type Test } from "./harness";
import { BUSY_MACHINE, REFERENCE_FAILS, remarksOnTrial, UNSUPPORTED } from "./remarks";
import { type Refusal, runTrial, type TrialRecord } from "./trial";

/** A loop that prints may meet the output limit before the end of the long count. */
async function findEndlessLoop(
  harness: Harness,
  { text }: Program,
  test: Test,
): Promise<number | undefined> {
  const counted = await harness.load(text, true);
  const { longTicks, shortTicks, lastTicks } = counted.terms;
  for (const mostTicks of [longTicks, shortTicks]) {
    const { ending, prints } = await harness.run(counted, test, { mostTicks, lastTicks });
    const line = await library.call("endlessLoop", prints);
    if (line > 0) return line;
    if (ending !== "output-limit") break;
  }
  return undefined;
}

/** Runs the failing test again, for what the solution prints and where it fails. */
async function lookCloser(
  harness: Harness,
  program: Program,
  test: Test,
  { verdict, isLarge, report }: Result,
): Promise<Pick<Finding, "prints" | "line">> {
  const line = await lineOf(harness, program, report);
  if (verdict === "wrong-answer" || verdict === "runtime-error")
    return { line, prints: (await harness.run(program, test)).prints };
  if (isLarge) return { line };
  const loopLine = (await findEndlessLoop(harness, program, test)) ?? line;
  if (verdict === "memory-limit") return { line: loopLine };
  const milliseconds = program.terms.hangingMilliseconds;
  return { line: loopLine, prints: (await harness.run(program, test, { milliseconds })).prints };
}

async function findingOfRefusal(harness: Harness, { program, reply }: Refusal): Promise<Finding> {
  const { ending, report } = reply;
  const line = await lineOf(harness, program, report);
  if (ending === "compile-error") return { verdict: ending, report, line, remarks: [] };
  return { verdict: "undecided", report, line, remarks: [UNSUPPORTED] };
}

async function findingOfTrial(
  harness: Harness,
  program: Program,
  record: TrialRecord,
): Promise<Finding> {
  const { result, refusal } = record;
  if (refusal) return findingOfRefusal(harness, refusal);
  if (!result) throw new Error("the trial has ended with no result");
  const { verdict, isLarge, input, expected, output, report, reason, koreanReason } = result;
  const notes = [...record.notes];
  if (mayBeLoad(verdict, record.shareAtLimit, isLarge))
    return { verdict: "undecided", notes, remarks: [BUSY_MACHINE] };

  const remarks = remarksOnTrial(program, record, result);
  const details = { result, output, report, reason, koreanReason, notes, remarks };
  const isIncomplete = verdict === "accepted" && record.tooDeep > 0;
  const isUndecided = isIncomplete || mayBeBrowser(harness, verdict, isLarge);
  const finding: Finding = { ...details, verdict: isUndecided ? "undecided" : verdict };
  if (input === undefined) return finding;

  const test = { input, arguments: result.arguments, expected };
  if (verdict === "no-verdict") return { ...finding, test, remarks: [REFERENCE_FAILS, ...remarks] };
  return { ...finding, test, ...(await lookCloser(harness, program, test, result)) };
}

/** So that a reference which gives no answer is told at once. */
async function findFlawOfReference(harness: Harness): Promise<Finding | undefined> {
  if (!harness.reference) return undefined;
  const [sample] = await editingRemote.call("readInputs", harness.problem, harness.sample);
  return sample && askReference(harness, harness.reference, sample);
}

export async function judge(harness: Harness, text: string): Promise<Finding> {
  const flaw = await findFlawOfReference(harness);
  if (flaw) return withPictures(harness, flaw);
  const program = await harness.load(text);
  const record = await runTrial(harness, program);
  return withPictures(harness, await findingOfTrial(harness, program, record));
}
