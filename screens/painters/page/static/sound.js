// Short tones. A browser makes none until the page has been touched, so `allow` is called from a tap.
const NOTES = { in: [660, 880], out: [520, 390], entry: [740], request: [880, 660, 880] };
const SECONDS = 0.09;
let context;

export function allow() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

export function play(kind, notes = NOTES[kind], delay = 0, pace = SECONDS) {
  if (context?.state !== "running") return;
  notes.forEach((frequency, index) => {
    const start = context.currentTime + delay + index * pace;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 2 * SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2 * SECONDS);
  });
}
