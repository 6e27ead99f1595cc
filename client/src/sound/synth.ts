/** One part of a sound effect: a pitch that glides, or filtered noise, dying away. Times are in seconds. */
export interface Voice {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  /** Hertz: the pitch, or the middle of the noise's band. */
  readonly from: number;
  readonly to?: number;
  readonly delay?: number;
  readonly duration: number;
  readonly volume: number;
  /** How narrow the noise's band is. */
  readonly q?: number;
}

const ATTACK = 0.008;
const SILENT = 0.0001;

let output: { readonly audio: AudioContext; readonly noise: AudioBuffer } | undefined;

/** Browsers let a page make sound only after a click or a key, so call this from one. */
export function unlockAudio(): void {
  if (!output) {
    const audio = new AudioContext();
    const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
    output = { audio, noise };
  }
  if (output.audio.state !== 'running') void output.audio.resume();
}

export function playVoices(voices: readonly Voice[]): void {
  // Sounds scheduled on a suspended context would all play at once when it resumed.
  if (output?.audio.state !== 'running') return;
  const { audio, noise } = output;
  for (const { wave, from, to = from, delay = 0, duration, volume, q = 1 } of voices) {
    const start = audio.currentTime + delay;
    const end = start + duration;
    const isNoise = wave === 'noise';
    const source = isNoise
      ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
      : new OscillatorNode(audio, { type: wave });
    const filter = new BiquadFilterNode(
      audio,
      isNoise ? { type: 'bandpass', Q: q } : { type: 'lowpass', frequency: from * 6 },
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
