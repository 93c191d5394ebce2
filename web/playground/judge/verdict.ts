// "Judge it": from a whole trial to its finding.
import type { Result } from "gridwit";
import {
  askReference,
  type Finding,
  hasPassed,
  lineOf,
  mayBeBrowser,
  mayBeLoad,
  withPictures,
} from "./finding";
import { type Harness, library, type Program, type Test } from "./harness";
import { BUSY_MACHINE, REFERENCE_FAILS, remarksOnTrial, UNSUPPORTED } from "./remarks";
import { type Refusal, runTrial, type TrialRecord } from "./trial";
import { findingOfRun } from "./trying";

/** Whether or not that is held against the solution. */
function howItRan({ failure, verdict }: Result): Result["verdict"] {
  return failure ?? verdict;
}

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
  result: Result,
): Promise<Pick<Finding, "prints" | "line">> {
  const { isLarge, report } = result;
  const verdict = howItRan(result);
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
  const { verdict, isLarge, input, expected, report, reason, koreanReason } = result;
  const notes = [...record.notes];
  if (mayBeLoad(howItRan(result), record.shareAtLimit, isLarge))
    return { verdict: "undecided", notes, remarks: [BUSY_MACHINE] };

  const remarks = remarksOnTrial(program, record, result);
  const output = howItRan(result) === "wrong-answer" ? result.output : undefined;
  const details = { result, output, report, reason, koreanReason, notes, remarks };
  const isIncomplete = hasPassed(result) && record.tooDeep > 0;
  const isUndecided = isIncomplete || mayBeBrowser(harness, verdict, isLarge);
  const finding: Finding = { ...details, verdict: isUndecided ? "undecided" : verdict };
  if (input === undefined) return finding;

  const hasReference = !harness.lacksReference && verdict !== "no-verdict";
  const knowsAnswer = hasReference || verdict === "wrong-answer";
  const test = { input, arguments: result.arguments, expected: knowsAnswer ? expected : undefined };
  if (verdict === "no-verdict") return { ...finding, test, remarks: [REFERENCE_FAILS, ...remarks] };
  const canBeHinted = !isUndecided && verdict !== "doubtful" && hasReference;
  return { ...finding, test, canBeHinted, ...(await lookCloser(harness, program, test, result)) };
}

/** A brute force may be too slow for some samples, but it must answer one, and contradict none. */
async function findFlawOfReference(
  harness: Harness,
  reference: Program,
): Promise<Finding | undefined> {
  const silences: Finding[] = [];
  for (const sample of harness.samples) {
    const test = { ...sample };
    const silence = await askReference(harness, reference, test);
    if (silence) silences.push(silence);
    if (silence || sample.expected === undefined) continue;
    const output = test.expected ?? "";
    const { accepted } = await library.call("compare", harness.problem, sample.expected, output);
    if (!accepted) return { verdict: "wrong-reference", test: sample, output, remarks: [] };
  }
  return silences.length === harness.samples.length ? silences[0] : undefined;
}

/** A trial knows the answers of a guess's samples, but not those that go with an edited description. */
async function findFailedSample(harness: Harness, program: Program): Promise<Finding | undefined> {
  for (const sample of harness.isGuessed ? [] : harness.samples) {
    const finding = await findingOfRun(harness, program, sample);
    if (!hasPassed(finding)) return finding;
  }
  return undefined;
}

export async function judge(harness: Harness, text: string): Promise<Finding> {
  const { reference, description } = harness;
  const program = await harness.load(text);
  const ofSamples = reference
    ? await findFlawOfReference(harness, reference)
    : await findFailedSample(harness, program);
  const finding =
    ofSamples ?? (await findingOfTrial(harness, program, await runTrial(harness, program)));
  return withPictures(harness, { ...finding, description });
}
