// Moves what earlier releases stored into documents. Their journals were shared: one held the boards of
// all problems, one all games, and one a problem's code in all languages. An old key is removed only
// when all that it held is stored anew.
import { type Draft, draftName, draftOf, drafts, isLanguage, LANGUAGES } from "../judge/drafts";
import { freeName, games, nameHolding, nameOf, recipeOf, saveOf, SHAPES } from "../play/games";
import { editingRemote } from "../remote";
import { boards, parseWork, type Work } from "../solve/work";
import { areEqual, parseStates, type Timeline } from "./history";
import { rememberDocument } from "./place";
import { rememberMakingRoom } from "./room";
import { type Fields, fieldsOf, forget, parseFields, recall, storedKeys, textOf } from "./storage";

/** All of a journal's states from the earliest to the latest, and the index of the present one. */
interface Line<State> {
  states: State[];
  at: number;
}

/** Storage 1 had one state in place of a journal, and storage 2 took that as its first. */
function readJournal(key: string, keyOfFormat1 = ""): Line<Fields> {
  const { past, present, future } = parseFields(recall(key));
  if (!present) return { states: [parseFields(recall(keyOfFormat1))], at: 0 };
  const earlier = parseStates(past, fieldsOf);
  const later = parseStates(future, fieldsOf).reverse();
  return { states: [...earlier, fieldsOf(present), ...later], at: earlier.length };
}

/** Without the steps that changed only other documents. */
function timelineAround<State>(before: State[], present: State, after: State[]): Timeline<State> {
  const withoutRepeats = (side: State[]) =>
    side.filter((state, index) => !areEqual(state, side[index + 1] ?? present));
  return { past: withoutRepeats(before), present, future: withoutRepeats([...after].reverse()) };
}

/** The old keys make room for the new ones, and come back if those could not be stored. */
function replaceKeys(keys: string[], storeAnew: () => boolean[]): void {
  const values = keys.map(recall);
  keys.forEach(forget);
  if (storeAnew().every(Boolean)) return;
  keys.forEach((key, index) => values[index] && rememberMakingRoom(key, values[index]));
}

/** The board that a problem showed was that of its own key, wherever the journal stood. */
function boardsOf(problem: string, { states, at }: Line<Fields>): Timeline<Work> | undefined {
  const own = (some: Fields[]) =>
    parseStates(
      some.filter(({ puzzle }) => puzzle === problem),
      parseWork,
    );
  const [done, undone] = [own(states.slice(0, at + 1)), own(states.slice(at + 1))];
  const latest = parseWork(parseFields(recall(`board.2.${problem}`)));
  const wasOnShow = states[at]?.puzzle === problem;
  const present = (wasOnShow ? done.at(-1) : latest) ?? done.at(-1) ?? undone[0];
  return present && timelineAround(done, present, undone);
}

function upgradeBoards(): void {
  const latestKeys = storedKeys("board.2.");
  const journal = readJournal("solve.2", "solve.1");
  const named = journal.states.map(({ puzzle }) => textOf(puzzle));
  const problems = new Set([...named, ...latestKeys.map((key) => key.slice("board.2.".length))]);
  const timelines = [...problems].flatMap((problem) => {
    const timeline = boardsOf(problem, journal);
    return timeline ? [{ problem, timeline }] : [];
  });
  if (timelines.length === 0) return;
  replaceKeys(["solve.1", "solve.2", ...latestKeys], () =>
    timelines.map(({ problem, timeline }) => boards.open(problem).append(timeline)),
  );
  rememberDocument("solve", named[journal.at] ?? "");
}

/** A language that was not on show owns none of the state's other texts, but may use them. */
function draftIn(language: string, { sources, accepted, input, sample, reference }: Fields): Draft {
  const isAccepted = Array.isArray(accepted) && accepted.includes(language);
  return draftOf({ source: fieldsOf(sources)[language], isAccepted, input, sample, reference });
}

function upgradeCode(key: string): void {
  const problem = key.slice("code.1.".length);
  const { states, at } = readJournal(key);
  const shown = states[at] ?? {};
  if (!isLanguage(shown.language)) return;
  const isUsed = (language: string) =>
    states.some((state) => state.language === language || language in fieldsOf(state.sources));
  const used = Object.keys(LANGUAGES).filter(isLanguage).filter(isUsed);
  replaceKeys([key], () =>
    used.map((language) => {
      const all = states.map((state) => draftIn(language, state));
      const timeline = timelineAround(
        all.slice(0, at),
        draftIn(language, shown),
        all.slice(at + 1),
      );
      return drafts.open(draftName(problem, language)).append(timeline);
    }),
  );
  rememberMakingRoom(`code-language.${problem}`, shown.language);
}

/** Each entry was a whole game. Of those of one deal, the one that its number led to keeps that. */
async function upgradeGames(): Promise<void> {
  const { states, at } = readJournal("play.2", "play.1");
  const byClaim = [...states.slice(0, at + 1).reverse(), ...states.slice(at + 1)];
  const load = async ({ game, deal, last }: Fields, rank: number) => {
    const isUntouched = last === "deal" && rank > 0;
    if (typeof game !== "string" || isUntouched) return [];
    const loaded = await editingRemote.call("loadGame", game).catch(() => undefined);
    return loaded ? [{ recipe: recipeOf(loaded, Number(deal)), save: saveOf(loaded) }] : [];
  };
  const found = (await Promise.all(byClaim.map(load))).flat();
  const names: string[] = [];
  const store = ({ recipe, save }: (typeof found)[number]) => {
    const held = nameHolding(save);
    const isFree = SHAPES.includes(recipe.shape) && !games.open(nameOf(recipe)).isBegun;
    const name = held ?? (isFree ? nameOf(recipe) : freeName(recipe, "earlier"));
    names.push(name);
    return games.open(name).append({ past: [], present: save, future: [] });
  };
  if (found.length === 0) return;
  replaceKeys(["play.1", "play.2"], () => found.map(store));
  rememberDocument("play", names[0] ?? "");
}

export async function upgradeStorage(): Promise<void> {
  upgradeBoards();
  storedKeys("code.1.").forEach(upgradeCode);
  const lastProblem = recall("problem");
  forget("problem");
  if (lastProblem) rememberDocument("judge", lastProblem);
  await upgradeGames();
}
