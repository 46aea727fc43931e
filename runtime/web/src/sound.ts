/** Plays cues with Web Audio, for `browser/sound.py`. */

import type { Files } from "./files";
import { onGesture } from "./input";
import type { Ask, AudioState } from "./python";

type State = [gain: number, pan: number, rate: number, muffle: number | null];
interface Sample {
  buffer: AudioBuffer;
  /** In hertz: a wall dulls what is above it. One for all would leave nothing of a whisper. */
  brightness: number;
}
interface Voice {
  key: string;
  loop: boolean;
  state: State;
  nodes?: [AudioBufferSourceNode, GainNode, StereoPannerNode, BiquadFilterNode | undefined];
}

const DECODED_RATE = 32000;
const SMOOTHING_SECONDS = 0.012;
const STOPPING_SECONDS = 0.08;
const LOWEST_CUTOFF = 200;

export class Sound {
  private context: AudioContext | undefined;
  private onStarted = (): void => {};
  private readonly started = new Promise<void>((resolve) => {
    this.onStarted = resolve;
  });
  private readonly samples = new Map<string, Sample>();
  private readonly loading = new Map<string, Promise<unknown>>();
  private readonly voices = new Map<number, Voice>();
  private ended: number[] = [];
  private slicesPerSecond = 1;
  private wallDecibels = 0;

  /** Sounds wait for `ready`, so that they do not hold up the first picture. */
  constructor(
    private readonly files: Files,
    private readonly ask: Ask,
    private readonly ready: Promise<void>,
  ) {
    onGesture(() => {
      this.context ??= new AudioContext();
      if (this.context.state !== "running") void this.context.resume();
      this.onStarted();
    });
    document.addEventListener("visibilitychange", () => {
      void (document.hidden ? this.context?.suspend() : this.context?.resume());
    });
  }

  takeState(): AudioState {
    const { context, ended } = this;
    this.ended = [];
    return [context !== undefined && !document.hidden, context?.currentTime ?? 0, ended];
  }

  prepare(slicesPerSecond: number, throughWall: number): void {
    this.slicesPerSecond = slicesPerSecond;
    this.wallDecibels = 20 * Math.log10(throughWall);
  }

  async load(key: string): Promise<void> {
    if (this.samples.has(key)) return;
    const work = this.loading.get(key) ?? this.decode(key).finally(() => this.loading.delete(key));
    this.loading.set(key, work);
    await work;
  }

  /** Loops wait until all can start together. Any other sound is played now, or not at all. */
  async start(cues: [id: number, key: string, loop: boolean, State][]): Promise<void> {
    for (const [id, key, loop, state] of cues) this.voices.set(id, { key, loop, state });
    const loaded = Promise.all(cues.map(([, key]) => this.load(key)));
    if (cues.some(([, , loop]) => loop)) await Promise.all([loaded, this.started]);
    const when = (this.context?.currentTime ?? 0) + (cues.length > 1 ? STOPPING_SECONDS : 0);
    for (const [id] of cues) this.play(id, when);
  }

  change(id: number, state: State): void {
    const voice = this.voices.get(id);
    if (!voice) return;
    const before = this.valuesOf(voice.state);
    voice.state = state;
    const [values, now] = [this.valuesOf(state), this.context?.currentTime ?? 0];
    parametersOf(voice).forEach((parameter, n) => {
      if (values[n] !== before[n])
        parameter?.setTargetAtTime(values[n] ?? 0, now, SMOOTHING_SECONDS);
    });
  }

  stop(id: number): void {
    const voice = this.voices.get(id);
    this.voices.delete(id);
    const now = this.context?.currentTime ?? 0;
    voice?.nodes?.[1].gain.setTargetAtTime(0, now, SMOOTHING_SECONDS);
    voice?.nodes?.[0].stop(now + STOPPING_SECONDS);
    // Music is most of the memory that sound takes.
    const isInUse = [...this.voices.values()].some((other) => other.key === voice?.key);
    if (voice?.loop && !isInUse) this.samples.delete(voice.key);
  }

  private valuesOf([gain, pan, rate, muffle]: State): number[] {
    return [rate, gain, pan, (muffle ?? 0) * this.wallDecibels];
  }

  private play(id: number, when: number): void {
    const { context } = this;
    const voice = this.voices.get(id);
    const sample = voice && this.samples.get(voice.key);
    if (!context || !voice || !sample) return void this.ended.push(id);
    const source = new AudioBufferSourceNode(context, { buffer: sample.buffer, loop: voice.loop });
    const [gain, panner] = [new GainNode(context), new StereoPannerNode(context)];
    const wall =
      voice.state[3] === null
        ? undefined
        : new BiquadFilterNode(context, { type: "highshelf", frequency: sample.brightness });
    voice.nodes = [source, gain, panner, wall];
    const values = this.valuesOf(voice.state);
    parametersOf(voice).forEach((parameter, n) => {
      if (parameter) parameter.value = values[n] ?? 0;
    });
    (wall ? source.connect(wall) : source)
      .connect(gain)
      .connect(panner)
      .connect(context.destination);
    source.onended = () => {
      panner.disconnect();
      this.ended.push(id);
    };
    source.start(when);
  }

  private async decode(key: string): Promise<void> {
    await this.ready;
    let buffer: AudioBuffer;
    try {
      const file = await this.files.read(key);
      buffer = await new OfflineAudioContext(1, 1, DECODED_RATE).decodeAudioData(
        file.slice().buffer,
      );
    } catch {
      return this.ask("program", "complain", "Some sounds could not be loaded, and are left out.");
    }
    const slice = DECODED_RATE / this.slicesPerSecond;
    const peaks = new Array<number>(Math.ceil(buffer.length / slice)).fill(0);
    let [power, change] = [Number.MIN_VALUE, 0];
    for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
      const data = buffer.getChannelData(channel);
      for (let n = 1; n < data.length; n++) {
        const [value, at] = [data[n] as number, Math.floor(n / slice)];
        peaks[at] = Math.max(peaks[at] as number, Math.abs(value));
        power += value * value;
        change += (value - (data[n - 1] as number)) ** 2;
      }
    }
    const hertz = (Math.sqrt(change / power) * DECODED_RATE) / (2 * Math.PI);
    this.samples.set(key, { buffer, brightness: Math.max(hertz, LOWEST_CUTOFF) });
    this.ask("sound", "decoded", key, buffer.numberOfChannels > 1, peaks);
  }
}

function parametersOf({ nodes }: Voice): (AudioParam | undefined)[] {
  return nodes ? [nodes[0].playbackRate, nodes[1].gain, nodes[2].pan, nodes[3]?.gain] : [];
}
