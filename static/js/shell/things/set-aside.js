/** Where a game has one place and was played on two devices at once, the earlier waits here. */

import { COLLECTIONS, setAside } from "../store/collections.js";

/** The latest first. */
export const everySetAside = () =>
  setAside.all().flatMap(([id, { collection: name, key, entry }]) => {
    const collection = COLLECTIONS.find((each) => each.name === name);
    if (!collection) return [];
    return {
      id,
      title: collection.declared.title ?? "A game",
      savedAt: Number(entry.savedAt),
      /** It changes places with the one in hand, so nothing is lost. */
      swap() {
        const held = collection.entry(key);
        if (held && !held.isRemoved) setAside.set({ collection: name, key, entry: held }, id);
        else setAside.remove(id);
        const savedAt = Math.max(Date.now(), (held?.savedAt ?? 0) + 1);
        collection.changeFromOutside((put) => put(key, { ...entry, savedAt }));
      },
    };
  });
