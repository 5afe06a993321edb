import { signal } from "@preact/signals";
import { recall, remember } from "../ui/storage";

export const muted = signal(recall("muted", false));

export function setMuted(value: boolean) {
  muted.value = value;
  remember("muted", value);
}

/** Each note is a pitch in Hz, a start and a length in seconds. `buzz` is a vibration pattern. */
const CUES = {
  call: {
    wave: "sine",
    notes: [
      [660, 0, 0.18],
      [880, 0.14, 0.35],
    ],
    buzz: [120, 60, 120],
  },
  warning: {
    wave: "triangle",
    notes: [
      [990, 0, 0.12],
      [990, 0.2, 0.12],
    ],
    buzz: [200],
  },
  gavel: {
    wave: "square",
    notes: [
      [170, 0, 0.14],
      [150, 0.24, 0.14],
      [130, 0.48, 0.3],
    ],
    buzz: [300, 100, 300],
  },
  fanfare: {
    wave: "triangle",
    notes: [
      [523, 0, 0.2],
      [659, 0.16, 0.2],
      [784, 0.32, 0.6],
    ],
    buzz: [100, 50, 300],
  },
} as const;

let audio: AudioContext | undefined;

// Browsers start sound only from a tap.
addEventListener(
  "click",
  () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  },
  true,
);

export function cue(name: keyof typeof CUES) {
  if (muted.peek()) return;
  const { wave, notes, buzz } = CUES[name];
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.([...buzz]);
  if (!audio) return;
  for (const [pitch, after, seconds] of notes) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: wave, frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
