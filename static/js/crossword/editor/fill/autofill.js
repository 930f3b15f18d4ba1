/** AutoFill's copy of the grid, and its search. Nothing here touches the puzzle until `copy`. */

import { crosswordFills } from "../../../shell/store/collections.js";
import { isPuzzle } from "../../model/puzzle.js";
import { actOn } from "../actions.js";
import { cellAt, findLights, patternOf, squaresOf } from "../../model/grid.js";
import { BANNED } from "../../model/my-words.js";

/**
 * @import { RemoteSearch } from "../../../shell/net/remote-search.js"
 * @import { Page } from "../../../shell/page.js"
 * @import { Editor } from "../editor.js"
 * @import { Cells, Square } from "../../model/grid.js"
 * @import { WordLists } from "../words/word-lists.js"
 * @import { FillSoFar, Method, Picture } from "../../../shell/net/protocol.js"
 */

export class AutoFill {
  isOpen = false;
  isStepping = false;
  isPolishing = false;
  /** @type {Cells} the grid that is being filled */
  base = [];
  /** @type {Square[] | null} */
  region = null;
  /** @type {FillSoFar | null} the latest news, which outlasts its search */
  news = null;
  seconds = 0;
  /** @type {RemoteSearch<"crossword.fill">} */
  search;

  #editor;
  #lists;
  #draftId = "";
  #from = ""; // the editor's cells when `base` was made from them, as JSON
  #rulesAsked = "";
  #rulesOfNews = "";
  #earlierSeconds = 0;
  #settingsInUse = "";
  #fills = 0; // since Reset, so that a seed gives a series of fills

  /**
   * @param {Page} page
   * @param {Editor} editor
   * @param {WordLists} lists
   */
  constructor(page, editor, lists) {
    this.#editor = editor;
    this.#lists = lists;
    this.search = page.search({
      onChange: () => this.#hear(),
      mend: (refusal) => lists.mend(editor.settings, refusal),
    });
    // Doing a long search over again would take as long, so it goes on from its best attempt.
    page.listen(page.connection, "lost", () => {
      if (this.search.state === "running" && this.news) this.#prepare().resume();
      else if (this.search.state === "paused") this.search.clear();
    });
  }

  get isRunning() {
    return this.search.state === "running" && !this.isStepping;
  }

  get isFilled() {
    return this.news?.outcome === "filled" && !this.isOutdated;
  }

  /** Whether the lists, or the rules for using them, have changed since the news. */
  get isOutdated() {
    return !!this.news && this.#rulesOfNews !== this.#rules;
  }

  /** The search as it stands while it is at work, and otherwise its best attempt. */
  get picture() {
    const isLive = this.isStepping || (this.isRunning && this.news?.outcome === "searching");
    return isLive && this.search.isUnderWay ? this.news?.now : this.news?.best;
  }

  get hasChanges() {
    return JSON.stringify(this.#cellsToCopy()) !== this.#from;
  }

  /** @param {Picture | undefined} picture */
  filledCells(picture = this.picture) {
    const cells = this.base.map((line, row) =>
      line.map((cell, column) => {
        const text = picture?.rows[row][column] ?? ".";
        return text === "." || cell.text ? cell : { ...cell, text, filled: true };
      }),
    );
    if (!this.isOutdated) return cells;
    const lifted = findLights(cells).filter((light) => {
      const word = patternOf(cells, light);
      return !word.includes(".") && this.#lists.mine.scoreOf(word) === BANNED;
    });
    for (const [row, column] of lifted.flatMap((light) => light.squares)) {
      cells[row][column] = this.base[row][column];
    }
    return cells;
  }

  /** Keep up with the editor, which may have another draft, or another grid. */
  follow() {
    const { draft, cells } = this.#editor;
    if (draft.id !== this.#draftId) {
      if (this.isOpen) this.keep();
      this.#draftId = draft.id;
      this.#restore(crosswordFills.get(draft.id).fill);
    } else if (this.isOpen && JSON.stringify(cells) !== this.#from) this.#rebase();
  }

  /** Store what hasn't been copied, so that it outlasts a reload. */
  keep() {
    if (this.isOpen && this.hasChanges)
      crosswordFills.set({ fill: this.#snapshot() }, this.#draftId);
    else crosswordFills.discard(this.#draftId);
  }

  /** @returns {(() => void) | null} brings back the fill as it is now, if there is one to lose */
  checkpoint() {
    const snapshot = this.#snapshot();
    return this.hasChanges ? () => this.#restore(snapshot) : null;
  }

  open() {
    if (!this.#editor.draft.savedAt) this.#editor.save(); // or a reload would find no draft to fill
    const { cells, selection } = this.#editor;
    const region = squaresOf(cells).filter((square) => selection.has(`${square}`));
    [this.isOpen, this.region] = [true, region.length ? region : null];
    this.reset();
  }

  close() {
    this.isOpen = false;
    this.reset();
  }

  reset() {
    this.base = structuredClone(this.#editor.cells);
    [this.#from, this.#fills] = [JSON.stringify(this.base), 0];
    this.#forget();
    this.keep();
  }

  /** Go on from the best attempt or, once the grid is full, find another fill. */
  start() {
    if (this.isFilled) {
      this.#forget();
      this.#fills++;
    }
    this.#ready().resume();
    this.isStepping = false;
  }

  /** In a full grid, the steps are those of polishing it. */
  step() {
    this.isPolishing ||= this.isFilled;
    this.#ready().step();
    this.isStepping = true;
  }

  polish() {
    [this.isPolishing, this.isStepping] = [true, false];
    this.#prepare().resume();
  }

  stop() {
    this.isStepping = false;
    this.search.pause();
  }

  copy() {
    const cells = this.#cellsToCopy();
    this.close();
    this.#editor.selection.clear();
    this.#editor.edit((puzzle) => (puzzle.cells = cells));
  }

  /** @param {string} name one of ACTIONS */
  actOnEverySquare(name) {
    const region = new Set(this.region?.map(String));
    this.base = actOn(this.filledCells(), name, this.#editor.settings, region);
    this.#forget();
    this.keep();
  }

  get #rules() {
    return JSON.stringify(this.#lists.rulesOf(this.#editor.settings));
  }

  #hear() {
    const { progress, state } = this.search;
    if (!progress) return;
    if (progress.work || state === "done") {
      [this.news, this.#rulesOfNews] = [progress.snapshot, this.#rulesAsked];
    }
    this.seconds = this.#earlierSeconds + progress.seconds;
    if (state !== "running") this.keep();
  }

  #snapshot() {
    const { base, region, news, seconds } = this;
    return { base, region, news, seconds, from: this.#from, rules: this.#rulesOfNews };
  }

  /** @param {any} snapshot with no grid, it closes AutoFill */
  #restore({ base, region, news, seconds, from, rules }) {
    this.#forget();
    this.isOpen = isPuzzle({ cells: base, clues: [] });
    if (!this.isOpen) return;
    Object.assign(this, { base, region, news: news && { related: [], ...news }, seconds });
    [this.#from, this.#rulesOfNews] = [from, rules];
    this.follow();
    this.keep();
  }

  /** Start from the grid as it now is, with each word of the fill that still has its place. */
  #rebase() {
    const [{ cells, lights }, old] = [this.#editor, this.#cellsToCopy()];
    const places = new Set(findLights(old).map((light) => `${light.squares}`));
    /** @param {Square} square */
    const agrees = (square) =>
      [undefined, "", cellAt(old, square).text].includes(cellAt(cells, square).text);
    const kept = lights.filter(({ squares }) => places.has(`${squares}`) && squares.every(agrees));
    this.reset();
    for (const square of kept.flatMap((light) => light.squares)) {
      const [{ text, filled }, cell] = [cellAt(old, square), cellAt(this.base, square)];
      if (filled && !cell.text) Object.assign(cell, { text, filled });
    }
    const region = this.region?.filter((square) => cellAt(cells, square));
    this.region = region?.length ? region : null;
    this.keep();
  }

  /** A step of polish has words lifted, which are not to be lost. */
  #cellsToCopy() {
    return this.filledCells(this.isFilled ? this.news?.best : this.picture);
  }

  #forget() {
    this.search.clear();
    [this.news, this.seconds, this.isStepping, this.isPolishing] = [null, 0, false, false];
  }

  /** The search in hand if it will still do, so that a proof isn't begun again. */
  #ready() {
    const isSame = this.#settingsInUse === JSON.stringify(this.#editor.settings);
    return this.search.isUnderWay && isSame && this.#rulesAsked === this.#rules
      ? this.search
      : this.#prepare();
  }

  #prepare() {
    const { settings } = this.#editor;
    const { lists, preferences } = this.#lists.forGrid(this.#editor);
    const request = {
      kind: /** @type {const} */ ("crossword.fill"),
      cells: this.base,
      region: this.region,
      lists,
      preferences: {
        ...preferences,
        method: /** @type {Method} */ (settings.method),
        alternate: settings.alternate,
        long_bias: settings.hasLongBias ? settings.longBias : null,
        letter_weights: settings.hasWeights ? settings.weights : null,
        max_depth: settings.maxDepth,
        best_after: settings.bestAfter,
        restart_after: settings.restartAfter,
      },
      seed: settings.seed ? Number(settings.seed) + this.#fills : null,
      polish: this.isPolishing,
      resume: this.news?.best.rows ?? [],
    };
    [this.#earlierSeconds, this.#settingsInUse] = [this.seconds, JSON.stringify(settings)];
    this.#rulesAsked = this.#rules;
    this.search.prepare(request, (!this.isPolishing && settings.pace) || null);
    return this.search;
  }
}
