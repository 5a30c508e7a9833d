// Short sounds, made on the spot. They are off until the person turns them on, which this device remembers.

const KEY = "kingme-sound";

/** Each is some knocks: when, how high in hertz, and for how long. */
const SOUNDS = {
  step: [[0, 420, 0.07]],
  capture: [[0, 560, 0.05], [0.045, 300, 0.1]],
  crown: [[0, 420, 0.07], [0.07, 880, 0.16], [0.16, 1320, 0.24]],
  end: [[0, 660, 0.2], [0.14, 520, 0.2], [0.28, 780, 0.4]],
};

/** @type {AudioContext | undefined} */
let audio;
let isOn = stored((storage) => storage.getItem(KEY)) === "on";

// A browser lets a page make sound only once it has been touched.
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });

function wake() {
  if (isOn) (audio ??= new AudioContext()).resume();
}

/**
 * Storage throws where the browser blocks it. The setting then lasts as long as the page.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function isSoundOn() {
  return isOn;
}

export function toggleSound() {
  isOn = !isOn;
  stored((storage) => storage.setItem(KEY, isOn ? "on" : "off"));
  wake();
  sound("step");
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!isOn || !audio) return;
  for (const [delay, hertz, seconds] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle" }), new GainNode(audio)];
    tone.frequency.setValueAtTime(1.6 * hertz, start).exponentialRampToValueAtTime(hertz, start + 0.012);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
