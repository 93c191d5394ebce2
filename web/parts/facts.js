// What the page knows without loading the library, which is asked when the page is built.
import { Gridwit } from "gridwit";
import { startEngine } from "../dist/engine.js";

async function listSubjects() {
  const gridwit = await Gridwit.load();
  const puzzles = gridwit.puzzles();
  return gridwit.problems().map((problem) => {
    const { name, samples } = problem;
    const puzzle = puzzles.find((each) => each.name === name);
    const examples = puzzle
      ? gridwit.read(name, samples).map((board) => gridwit.format(name, board))
      : gridwit.readInputs(name, samples).map(({ input }) => input);
    return { problem, puzzle, examples, firstAnswer: gridwit.solve(name, examples[0]).text };
  });
}

/** As playground/made.d.ts declares them. */
export async function gatherFacts() {
  const engine = await startEngine();
  return { subjects: await listSubjects(), fileNames: engine(["file-names"]) };
}
