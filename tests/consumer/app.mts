import { type Answer, Gridwit } from "gridwit";

const answer: Answer = (await Gridwit.load()).solve("blocks", "CCBDE\nAAADE\nAAABF\nCCBBF");
console.log(`${answer.cleared} tiles`);
