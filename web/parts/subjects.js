// What the page shows before it has loaded the library. See playground/subjects.ts.
import { Gridwit } from "gridwit";

export async function listSubjects() {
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
