/** One sound in a recipe: a pitch that glides, or filtered noise, dying away. Times are in seconds. */
export interface Voice {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  /** Hertz: the pitch, or the middle of the noise's band. */
  readonly from: number;
  readonly to?: number;
  readonly after?: number;
  readonly lasts: number;
  readonly volume: number;
  /** How narrow the noise's band is. */
  readonly narrow?: number;
}

const ATTACK = 0.008;
const SILENT = 0.0001;

let speaker: { readonly audio: AudioContext; readonly noise: AudioBuffer } | undefined;

/** Browsers let a page make sound only after a click or a key, so call this from one. */
export function wakeSpeaker(): void {
  if (!speaker) {
    const audio = new AudioContext();
    const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
    speaker = { audio, noise };
  }
  if (speaker.audio.state !== 'running') void speaker.audio.resume();
}

export function sing(voices: readonly Voice[]): void {
  // Sounds given to a sleeping speaker would all come out at once when it woke.
  if (speaker?.audio.state !== 'running') return;
  const { audio, noise } = speaker;
  for (const { wave, from, to = from, after = 0, lasts, volume, narrow = 1 } of voices) {
    const start = audio.currentTime + after;
    const end = start + lasts;
    const hiss = wave === 'noise';
    const source = hiss
      ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
      : new OscillatorNode(audio, { type: wave });
    const filter = new BiquadFilterNode(
      audio,
      hiss ? { type: 'bandpass', Q: narrow } : { type: 'lowpass', frequency: from * 6 },
    );
    const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
    pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const level = new GainNode(audio);
    level.gain
      .setValueAtTime(SILENT, start)
      .linearRampToValueAtTime(volume, start + ATTACK)
      .exponentialRampToValueAtTime(SILENT, end);
    source.connect(filter).connect(level).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}
