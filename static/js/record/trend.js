/** A moving average of some results, with few enough points for a small chart. */

/**
 * @import { Line } from "../shell/store/digests.js"
 * @typedef {{ title: string, unit: string, format: (value: number) => string }} Measure
 * @typedef {Measure & { points: number[], span: number, first?: Line }} Trend
 *   each point is the average of `span` results. There are none until there can be two
 */

const MOST_POINTS = 30;
const STEADY_SPAN = 10; // fewer would show luck more than form

/**
 * @param {Measure} measure
 * @param {Line[]} played the earliest first
 * @param {(line: Line) => number} amountOf
 * @param {(line: Line) => number} [outOf] what each amount is a share of, or a rate over
 * @returns {Trend}
 */
export function trendOf(measure, played, amountOf, outOf = () => 1) {
  const { length } = played;
  const steady = Math.min(Math.ceil(length / 3), STEADY_SPAN);
  const span = Math.max(steady, Math.ceil((3 * length) / MOST_POINTS));
  const count = length > 1 ? Math.min(length - span + 1, MOST_POINTS) : 0;
  const [amounts, wholes] = [new Float64Array(length + 1), new Float64Array(length + 1)];
  played.forEach((line, at) => {
    amounts[at + 1] = amounts[at] + amountOf(line);
    wholes[at + 1] = wholes[at] + outOf(line);
  });
  const points = Array.from({ length: count }, (_, place) => {
    const from = Math.round((place * (length - span)) / (count - 1));
    return (amounts[from + span] - amounts[from]) / (wholes[from + span] - wholes[from]);
  });
  return { ...measure, points, span, first: played[0] };
}
