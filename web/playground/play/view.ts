// Shisen-Sho. Deal N is board N of `gridwit gen shisen --solvable`.
import type { Advice, Game, Pos } from "gridwit";
import { offer, withdrawOffer } from "../banner";
import { byId, make, setEnabled, whileBusy } from "../dom";
import { explainFault } from "../fault";
import { acceptFiles } from "../files";
import type { History } from "../keeping/history";
import { lastDocument, noteVisit } from "../keeping/place";
import type { Fields } from "../keeping/storage";
import { BOARD_LINK, encodeLink } from "../link";
import { loadPictures } from "../pictures";
import { type Fault, loadLibrary, Remote } from "../remote";
import type { View } from "../view";
import { describe, pick, plural, say, words } from "../words";
import {
  freeName,
  games,
  nameHolding,
  nameOf,
  parseName,
  type Recipe,
  recipeOf,
  type Save,
  saveOf,
  SHAPES,
  withoutMoves,
} from "./games";
import { drawList, isInProgress, titleOf } from "./list";
import { type Highlights, isSame, isTile, labelAt, PATH_MILLISECONDS, Table } from "./table";

/** Steps of search for a hint: a fraction of a second. More would decide few further positions. */
const HINT_EFFORT = 10_000_000;

function usualShape(): string {
  return innerWidth < 640 ? "8x6" : "8x18";
}

/** Undefined unless that game can be shown. */
function recipeNamed(name: string): Recipe | undefined {
  const recipe = parseName(name);
  return recipe?.copy && !games.open(name).isBegun ? undefined : recipe;
}

const NOTICES = {
  howToPlay: words(
    "Pick two like tiles that a path with at most two turns can join. Every deal can be won.",
  ),
  won: words("You cleared the board!"),
  lost: words("This game can no longer be won. Undo, or shuffle."),
  noPath: words("No path joins those two."),
  noHint: words("No safe move was found."),
  seekingHint: words("Looking for a hint…"),
};

function standingOf({ tilesLeft, moves }: Game): string {
  const left = say(plural(tilesLeft, "%s tile left", "%s tiles left"), tilesLeft);
  const open = say(plural(moves.length, "%s move open", "%s moves open"), moves.length);
  return `${left} · ${open}`;
}

export class PlayView implements View {
  readonly #remote = new Remote();
  readonly #adviser = new Remote(); // its search may be long, and must not hold up a move
  readonly #table = new Table((pos, isRepeat) => this.#click(pos, isRepeat));
  readonly #deal = byId<HTMLInputElement>("deal");
  readonly #shape = byId<HTMLSelectElement>("shape");
  readonly #gravity = byId<HTMLInputElement>("gravity");
  readonly #savedText = byId<HTMLTextAreaElement>("saved-game");
  /** The game that was chosen last. The controls show it at once, and the table in its turn. */
  #chosen: Recipe;
  /** The game on the table. */
  #shown?: { recipe: Recipe; history: History<Save> };
  #game?: Game;
  #advice?: Promise<Advice | undefined>;
  #highlights: Highlights = {};
  #notice?: keyof typeof NOTICES;
  #textFault?: Fault;
  #isLost = false;
  #lastClickMoved = false;
  #queue = Promise.resolve();

  constructor() {
    const first = { shape: usualShape(), hasGravity: false, deal: 1 };
    this.#chosen = recipeNamed(lastDocument("play")) ?? first;
    const options = SHAPES.map((value) => make("option", { value }, value.replace("x", " × ")));
    this.#shape.replaceChildren(...options);
    for (const control of [this.#deal, this.#shape, this.#gravity])
      control.onchange = () => this.#followControls();
    byId("next").onclick = () => {
      this.#deal.stepUp();
      this.#followControls();
    };
    byId("restart").onclick = () => this.#enqueue(() => this.#restart());
    byId("undo").onclick = () => this.#enqueue(() => this.#step("undo"));
    byId("redo").onclick = () => this.#enqueue(() => this.#step("redo"));
    byId("shuffle").onclick = () => this.#act((game) => this.#shuffle(game));
    byId("hint").onclick = () =>
      this.#act(async (game) => void whileBusy(byId("play"), this.#hint(game)));
    byId("open-game").onclick = () => this.openText(this.#savedText.value);
    byId("pick-game").onclick = () => byId("game-file").click();
    acceptFiles(byId("game-file"), byId("play"), (text) => this.openText(text));
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#dropTile());
    addEventListener("resize", () => this.redraw());
    games.onForeignChange = () => this.#act(() => this.#catchUp());
  }

  show(name = ""): void {
    const left = this.#chosen;
    const recipe = recipeNamed(name) ?? left;
    this.#chosen = recipe;
    noteVisit("play", nameOf(recipe));
    this.#deal.valueAsNumber = recipe.deal;
    this.#shape.value = recipe.shape;
    this.#gravity.checked = recipe.hasGravity;
    this.#enqueue(() => this.#bringToTable(recipe, left));
  }

  async readLink({ game: saved, deal }: Fields) {
    if (typeof saved !== "string" || typeof deal !== "number") return undefined;
    await loadLibrary(); // a failure of that is no damage of the link
    const game = await this.#remote.call("loadGame", saved).catch(() => undefined);
    return game && (() => this.#receive(game, deal));
  }

  /** The text of a saved game does not say which deal it was. */
  openText(text: string): void {
    this.#enqueue(async () => {
      try {
        this.#receive(await this.#remote.call("loadGame", text.trimStart()), 0);
        this.#textFault = undefined;
      } catch (fault) {
        this.#textFault = fault as Fault;
      }
      this.#savedText.value = this.#textFault ? text.trimStart() : "";
      byId<HTMLDetailsElement>("game-opener").open = this.#textFault !== undefined;
      this.redraw();
      byId(this.#textFault ? "game-fault" : "felt").scrollIntoView({ block: "nearest" });
    });
  }

  share() {
    if (!this.#shown) return undefined;
    const { game } = this.#shown.history.present;
    return { hash: encodeLink(BOARD_LINK, { game, deal: this.#shown.recipe.deal }), asText: game };
  }

  redraw(): void {
    const [game, shown, fault] = [this.#game, this.#shown, this.#textFault];
    if (!game || !shown || byId("play").hidden) return;
    this.#table.draw(game, this.#highlights);
    this.#drawNotice(game);
    byId("left").textContent = standingOf(game);
    byId("game-fault").replaceChildren(...(fault ? explainFault(fault, this.#savedText) : []));
    drawList(nameOf(shown.recipe), (name) => this.show(name));
    setEnabled("undo", shown.history.canUndo);
    setEnabled("redo", shown.history.canRedo);
    setEnabled("hint", game.tilesLeft > 0);
    setEnabled("shuffle", game.tilesLeft > 0);
  }

  #drawNotice(game: Game): void {
    const { hinted } = this.#highlights;
    let word: keyof typeof NOTICES | "hinted" | undefined;
    if (game.tilesLeft === 0) word = "won";
    else if (this.#isLost) word = "lost";
    else word = this.#notice ?? (hinted && "hinted");
    const ends = hinted ? [hinted.from, hinted.to] : [];
    const places = ends.flatMap((pos) => this.#table.turn(pos)).map((index) => index + 1);
    const text =
      word === "hinted"
        ? say("Hint: row %s, column %s with row %s, column %s.", ...places)
        : pick(NOTICES[word ?? "howToPlay"]);
    const notice = byId("notice");
    notice.className = word === "hinted" ? "advised" : (word ?? "");
    if (notice.textContent !== text) notice.textContent = text; // or it would be read out again
  }

  /** Clicks are taken in order, so a quick player loses none. */
  #enqueue(action: () => Promise<void>): void {
    this.#queue = whileBusy(byId("play"), this.#queue.then(action)).catch((fault: Fault) => {
      byId("notice").textContent = describe(fault);
    });
  }

  #act(action: (game: Game) => Promise<void>): void {
    this.#enqueue(async () => this.#game && action(this.#game));
  }

  #followControls(): void {
    const shape = this.#shape.value || usualShape();
    this.show(nameOf({ shape, hasGravity: this.#gravity.checked, deal: this.#deal.valueAsNumber }));
  }

  /** Somebody else's game is a document of its own, unless one here is the very same. */
  #receive(game: Game, deal: number): void {
    const save = saveOf(game);
    const held = nameHolding(save);
    const name = held ?? freeName(recipeOf(game, deal), "link");
    if (!held) games.open(name).append({ past: [], present: save, future: [] });
    this.show(name);
  }

  async #dealOut({ shape, hasGravity, deal }: Recipe): Promise<Game> {
    const [rows, cols] = shape.split("x").map(Number);
    const rules = { gravity: hasGravity };
    const recipe = { index: deal, rows, cols, solvable: true };
    const text = await this.#remote.call("generate", "shisen", recipe, rules);
    return this.#remote.call("startGame", text, rules);
  }

  async #bringToTable(recipe: Recipe, left: Recipe): Promise<void> {
    await loadPictures();
    const history = games.open(nameOf(recipe));
    if (!history.isBegun) history.start ??= saveOf(await this.#dealOut(recipe));
    const leftName = nameOf(left);
    this.#shown = { recipe, history };
    await this.#catchUp();
    if (leftName === nameOf(recipe) || !isInProgress(games.open(leftName))) return;
    offer(
      say("Your game (%s) is put aside, under “Games in progress”.", titleOf(leftName)),
      say("Go back to it"),
      () => this.show(leftName),
    );
  }

  /** Shows what the history has. */
  async #catchUp(): Promise<void> {
    const saved = this.#shown?.history.present.game;
    if (saved === undefined || saved === this.#game?.saved) return this.redraw();
    this.#present(await this.#remote.call("loadGame", saved));
  }

  #carryOn(game: Game): void {
    withdrawOffer();
    this.#shown?.history.change(saveOf(game));
    this.#present(game);
  }

  async #step(direction: "undo" | "redo"): Promise<void> {
    this.#shown?.history[direction]();
    await this.#catchUp();
  }

  /** A game from elsewhere need not be any deal, so it starts from its own board. */
  async #restart(): Promise<void> {
    if (!this.#shown) return;
    const { recipe, history } = this.#shown;
    if (!recipe.copy) return this.#carryOn(await this.#dealOut(recipe));
    this.#carryOn(await this.#remote.call("loadGame", withoutMoves(history.earliest.game)));
  }

  #present(game: Game): void {
    const isAfterMove = game.lastPath !== undefined;
    this.#isLost &&= isAfterMove; // a move cannot save a lost game
    this.#game = game;
    this.#highlights = {};
    this.#notice = undefined;
    this.#adviser.stop();
    this.#advice = this.#adviser.call("advise", game, HINT_EFFORT).catch(() => undefined);
    void this.#advice.then((advice) => {
      if (!advice || game !== this.#game) return;
      this.#isLost = advice.outlook === "impossible";
      this.redraw();
    });
    this.redraw();
  }

  async #shuffle(game: Game): Promise<void> {
    if (game.tilesLeft > 0) this.#carryOn(await this.#remote.call("reshuffle", game, Date.now()));
  }

  /** The game goes on meanwhile, and a hint that comes after a move is dropped. */
  async #hint(game: Game): Promise<void> {
    withdrawOffer(); // it could cover a tile
    this.#notice = "seekingHint";
    this.redraw();
    const advice = await this.#advice;
    if (game !== this.#game) return;
    this.#highlights = { hinted: advice?.hint };
    this.#notice = advice?.hint ? undefined : "noHint";
    this.redraw();
    this.#table.bringHintIntoView();
  }

  #dropTile(): void {
    this.#act(async () => {
      this.#highlights.chosen = undefined;
      this.redraw();
    });
  }

  /** The second click of a double click would choose the tile that has dropped into the place. */
  #click(pos: Pos, isRepeat: boolean): void {
    this.#act(async (game) => {
      if (isRepeat && this.#lastClickMoved) return;
      await this.#choose(game, pos);
      this.#lastClickMoved = this.#game !== game;
    });
  }

  async #choose(game: Game, pos: Pos): Promise<void> {
    const { board } = game;
    if (!isTile(labelAt(board, pos))) return;
    const first = this.#highlights.chosen;
    const joins = (a: Pos, b: Pos) => isSame(a, first) && isSame(b, pos);
    const move = game.moves.find(({ from, to }) => joins(from, to) || joins(to, from));
    const isDropped = isSame(pos, first);
    const isPartner = first && !isDropped && labelAt(board, first) === labelAt(board, pos);
    this.#highlights.chosen = isDropped ? undefined : pos;
    this.#notice = isPartner && !move ? "noPath" : undefined;
    if (!move) return this.redraw();

    const next = await this.#remote.call("play", game, move);
    this.#table.flashPath(next.lastPath ?? []);
    // With gravity, the path must be seen before the tiles drop across it.
    if (game.gravity) await new Promise((resolve) => setTimeout(resolve, PATH_MILLISECONDS));
    this.#carryOn(next);
  }
}
