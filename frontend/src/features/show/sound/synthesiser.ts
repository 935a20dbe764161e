// Turns a score into Web Audio nodes.

import { INSTRUMENTS, type Layer } from "./instruments";
import { type Cue, frequencyOf, lengthOf } from "./score";

/** Time for the nodes to be built before the first note is due. */
const LEAD = 0.03;
const RELEASE = 0.05;
const ECHO = 0.35;
const VIBRATO_HZ = 6.5;
/** The level of one note at full strength, which leaves room for a whole band. */
const NOTE_LEVEL = 0.25;
/** An exponential fall never reaches zero, so it ends at this share of where it began. */
const FAINT = 0.004;

/** One pitch of a note, in hertz and in the context's time. */
interface Tone {
  start: number;
  end: number;
  from: number;
  to: number;
  level: number;
}

export class Synthesiser {
  private readonly context: BaseAudioContext;
  private readonly input: AudioNode;
  private readonly noise: AudioBuffer;
  private readonly playing = new Set<GainNode>();

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.noise = noiseBuffer(context, 1);
    // Bass that a small speaker cannot play would only work the limiter.
    this.input = new BiquadFilterNode(context, { type: "highpass", frequency: 170 });
    const room = new ConvolverNode(context, {
      buffer: noiseBuffer(context, ECHO, (progress) => (1 - progress) ** 3),
    });
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 3,
      ratio: 20,
      attack: 0.001,
      release: 0.08,
    });
    this.input.connect(limiter);
    this.input.connect(room).connect(this.gain(0.6)).connect(limiter);
    limiter.connect(context.destination);
  }

  play(cue: Cue, at = this.context.currentTime + LEAD) {
    const fader = this.gain(NOTE_LEVEL * 10 ** (cue.trim / 20));
    fader.connect(this.input);
    for (const [offset, instrument, pitches, lasts, level = 1] of cue.notes) {
      const chord = pitches.split(" ");
      const start = at + offset;
      for (const pitch of chord) {
        const [from, to = from] = pitch.split(">").map(frequencyOf);
        const tone = { start, end: start + lasts, from, to, level: level / chord.length ** 0.5 };
        for (const layer of INSTRUMENTS[instrument]) this.voice(layer, tone).connect(fader);
      }
    }
    this.playing.add(fader);
    setTimeout(
      () => {
        this.playing.delete(fader);
        fader.disconnect();
      },
      (lengthOf(cue) + 2) * 1000,
    );
  }

  /** Fades out whatever is playing, since a sudden stop would click. */
  hush() {
    for (const { gain } of this.playing) gain.setTargetAtTime(0, this.context.currentTime, 0.03);
  }

  private voice(layer: Layer, tone: Tone) {
    const { wave } = layer;
    const source = wave === "noise" ? this.hiss(tone) : this.oscillator(wave, layer, tone);
    source.stop(tone.end + RELEASE);
    const filtered = layer.filter ? source.connect(this.filter(layer.filter, tone)) : source;
    return filtered.connect(this.envelope(layer, tone));
  }

  private oscillator(type: OscillatorType, { ratio = 1, scoop, vibrato }: Layer, tone: Tone) {
    const { start, end, from, to } = tone;
    const oscillator = new OscillatorNode(this.context, { type });
    const { frequency, detune } = oscillator;
    frequency.setValueAtTime(from * ratio * (scoop?.[0] ?? 1), start);
    if (scoop) frequency.exponentialRampToValueAtTime(from * ratio, start + scoop[1]);
    frequency.exponentialRampToValueAtTime(to * ratio, end);
    if (vibrato) this.wobble(vibrato, tone).connect(detune);
    oscillator.start(start);
    return oscillator;
  }

  private hiss({ start }: Tone) {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    // Each stroke of a roll takes another part of the noise, or the roll would buzz.
    source.start(start, (start * 7) % 1);
    return source;
  }

  private wobble(cents: number, { start, end }: Tone) {
    const wave = new OscillatorNode(this.context, { frequency: VIBRATO_HZ });
    const depth = this.gain(0);
    depth.gain.setValueAtTime(0, start);
    depth.gain.linearRampToValueAtTime(cents, start + 0.5);
    wave.start(start);
    wave.stop(end + RELEASE);
    return wave.connect(depth);
  }

  private filter({ type, sweep, resonance = 1 }: NonNullable<Layer["filter"]>, tone: Tone) {
    const { start, end, from } = tone;
    const filter = new BiquadFilterNode(this.context, { type, Q: resonance });
    const highest = this.context.sampleRate * 0.45;
    const [first, ...later] = sweep.map((ratio) => Math.min(from * ratio, highest));
    filter.frequency.setValueAtTime(first, start);
    later.forEach((cutoff, index) => {
      const time = start + ((end - start) * (index + 1)) / later.length;
      filter.frequency.exponentialRampToValueAtTime(cutoff, time);
    });
    return filter;
  }

  private envelope({ level, attack = 0.003, rings }: Layer, tone: Tone) {
    const { start, end } = tone;
    const peak = level * tone.level;
    const envelope = this.gain(0);
    const { gain } = envelope;
    const silent = rings ? start + (end - start) * rings : end;
    gain.setValueAtTime(0, start);
    gain.linearRampToValueAtTime(peak, start + attack);
    gain.exponentialRampToValueAtTime(peak * (rings ? FAINT : 0.8), silent);
    gain.linearRampToValueAtTime(0, silent + RELEASE);
    return envelope;
  }

  private gain(gain: number) {
    return new GainNode(this.context, { gain });
  }
}

/** White noise, shaped from its start (0) to its end (1). It is the same every time. */
function noiseBuffer(context: BaseAudioContext, seconds: number, shape = (_progress: number) => 1) {
  const length = Math.round(seconds * context.sampleRate);
  const buffer = context.createBuffer(1, length, context.sampleRate);
  const samples = buffer.getChannelData(0);
  // The Park–Miller generator.
  for (let index = 0, seed = 1234567; index < length; index++) {
    seed = (seed * 48271) % 0x7fffffff;
    samples[index] = (seed / 0x40000000 - 1) * shape(index / length);
  }
  return buffer;
}
