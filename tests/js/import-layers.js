/** An ESLint rule that holds the scripts' imports to run down. Imports of types aren't counted. */

import { dirname, relative, resolve } from "node:path";

const SCRIPTS = resolve("static/js");
const BASICS = ["shell/bytes.js", "shell/days.js", "shell/format.js", "shell/timers.js"];

/** What each folder may import besides itself. The last that fits a file applies. */
const ALLOWED = {
  "shell/": [],
  "shell/store/": BASICS,
  "shell/net/": BASICS,
  "shell/ui/": [...BASICS, "shell/net/", "shell/store/"],
  "shell/things/": [...BASICS, "shell/net/", "shell/store/", "shell/ui/"],
  "shell/solver/": [...BASICS, "shell/ui/"],
  "shell/lesson/": [...BASICS, "shell/ui/"],
  "rooms/": ["shell/"],
  "letters/": ["shell/"],
  "numbers/": ["shell/"],
  "play/": ["shell/", "rooms/"],
  "play/state/": ["shell/", "play/words.js"],
  "mines/": ["shell/"],
  "mines/rules/": ["shell/"],
  "mines/race/": ["shell/", "rooms/", "mines/rules/", "mines/replay/"],
  "mines/state/": [
    "shell/",
    ...["rules", "times", "tutor", "replay", "setup"].map((each) => `mines/${each}/`),
  ],
  "crossword/": ["shell/"],
  "crossword/model/": ["shell/"],
  "crossword/grid/": ["shell/", "crossword/model/"],
  "crossword/print/": ["shell/", "crossword/model/", "crossword/grid/"],
  "crossword/design/": ["shell/", "crossword/model/", "crossword/grid/"],
  "crossword/editor/": ["shell/", "crossword/model/", "crossword/grid/"],
  "crossword/solver/": ["shell/", "crossword/model/", "crossword/grid/", "crossword/print/"],
  "embed/": ["shell/", "crossword/solver/"],
  "crossword/together/": ["shell/", "rooms/", "crossword/model/", "crossword/solver/"],
  "solve/": ["shell/", "crossword/together/", "crossword/solver/"],
  // These two are about every game, and no game imports them.
  "home/": ["shell/", "play/in-hand.js", "rooms/seats.js", "crossword/solver/"],
  "record/": [
    ...["shell/", "play/state/round-log.js", "crossword/solver/"],
    ...["mines/rules/patterns.js", "mines/tutor/practice.js"],
  ],
};

export const importLayers = {
  create(context) {
    const file = relative(SCRIPTS, context.filename);
    const folder = Object.keys(ALLOWED).findLast((each) => file.startsWith(each));
    function check({ source }) {
      if (typeof source?.value !== "string") return;
      const target = relative(SCRIPTS, resolve(dirname(context.filename), source.value));
      if (folder && [folder, ...ALLOWED[folder]].some((each) => target.startsWith(each))) return;
      const message = `${folder ?? file} may not import ${target}. See tests/js/import-layers.js.`;
      context.report({ node: source, message });
    }
    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check,
    };
  },
};
