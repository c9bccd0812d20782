// Quiet sounds, made on the spot.

/** @import { TableView } from "./types.js" */

const FANFARE_HZ = [523, 659, 784, 1047];
const MOST_CARDS_HEARD = 12;

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {TableView | null} before
 * @param {TableView} view
 */
export function sound(before, { board, options, refused, timeline }) {
  const moves = before ? Math.abs(board.number - before.board.number) : 8 * Number(!board.number);
  if (options.sound !== "on" || timeline || !(moves || refused)) return;
  // A browser holds sounds back until the first tap, when they would all come at once.
  if (!navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  if (refused) tone(audio, 150, 0, 0.14);
  for (let n = 0; n < Math.min(moves, MOST_CARDS_HEARD); n += 1) flick(audio, 0.07 * n);
  if (before && board.won && !before.board.won)
    for (const [n, hertz] of FANFARE_HZ.entries()) tone(audio, hertz, 0.6 + 0.13 * n, 0.7);
}

/**
 * A card on felt is a short hiss.
 * @param {AudioContext} audio
 * @param {number} delay In seconds.
 */
function flick(audio, delay) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const hiss = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1800 });
  hiss.connect(filter).connect(fading(audio, delay, 0.08));
  hiss.start(audio.currentTime + delay);
}

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} delay
 * @param {number} seconds
 */
function tone(audio, frequency, delay, seconds) {
  const wave = new OscillatorNode(audio, { type: "triangle", frequency });
  wave.connect(fading(audio, delay, seconds));
  wave.start(audio.currentTime + delay);
  wave.stop(audio.currentTime + delay + seconds);
}

/**
 * @param {AudioContext} audio
 * @param {number} delay
 * @param {number} seconds
 */
function fading(audio, delay, seconds) {
  const [volume, start] = [new GainNode(audio), audio.currentTime + delay];
  volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + seconds);
  volume.connect(audio.destination);
  return volume;
}
