/** Days, by the player's own clock. A day is written "2026-12-25". */

/** @param {Date} date */
export function dayOf(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * Noon, because no change of the clocks moves that to another day.
 * @param {string} day
 */
export const noonOf = (day) => new Date(`${day}T12:00`);

/** @param {string} day */
export const startOf = (day) => new Date(`${day}T00:00`).getTime();

/** @param {string} day */
export function dayAfter(day, count = 1) {
  const date = noonOf(day);
  date.setDate(date.getDate() + count);
  return dayOf(date);
}

export const today = () => dayOf(new Date());
