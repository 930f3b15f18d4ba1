/** The game's sounds. */

import { fade, note, playSound } from "../../shell/ui/synth.js";

/** @import { Table } from "../state/table.js" */

/** @param {Table} table */
export function bindSound(table) {
  /** @type {Record<string, (context: AudioContext) => void>} */
  const sounds = {
    dug: (context) => note(context, 520, 0, 0.05),
    flagged: (context) => note(context, 780, 0, 0.07),
    cleared: (context) =>
      [523, 659, 784, 1047].forEach((hz, n) => note(context, hz, n * 0.09, 0.3)),
    exploded: boom,
  };
  for (const [event, play] of Object.entries(sounds)) {
    table.on(event, () => table.settings.sound && playSound(play));
  }
}

/** @param {AudioContext} context */
function boom(context) {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).forEach((_, n, samples) => (samples[n] = 2 * Math.random() - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  const muffle = new BiquadFilterNode(context, { type: "lowpass", frequency: 420 });
  noise.connect(muffle).connect(fade(context, 0.8, context.currentTime, 0.9));
  noise.start();
}
