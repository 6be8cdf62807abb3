import type { StepClock } from '@fairlead/contracts';
import { CLOCK_LEEWAY_MS } from '@fairlead/offline';

const KEY = 'fairlead.clock';
const NOTED_EVERY_MS = 30_000;

interface ClockState {
  offsetMs: number;
  heardMs: number;
  /** The latest time that it has shown. */
  latestMs: number;
  wasPutBack: boolean;
  /** What it adds besides, while the device's own clock shows a time that can't be right. */
  catchUpMs: number;
}

/** The server's time, as well as a device can know it. Its own clock may be wrong, and may be changed at sea. */
export class DeviceClock {
  constructor(
    private readonly kept: Pick<Storage, 'getItem' | 'setItem'>,
    readonly deviceMs: () => number = () => Date.now(),
  ) {}

  /** When the device last heard from shore. */
  get heardAt(): string | undefined {
    const { heardMs } = this.load();
    return heardMs ? new Date(heardMs).toISOString() : undefined;
  }

  get wasPutBack(): boolean {
    return this.load().wasPutBack;
  }

  hear(serverTime: string): void {
    const heardMs = Date.parse(serverTime);
    this.save({ offsetMs: heardMs - this.deviceMs(), heardMs, latestMs: heardMs, wasPutBack: false, catchUpMs: 0 });
  }

  now(): string {
    const { deviceMs, offsetMs } = this.read();
    return new Date(deviceMs + offsetMs).toISOString();
  }

  /** A clock that falls back to before the last contact, as after a flat battery, runs on from where it was last seen. */
  read(): StepClock {
    const state = this.load();
    const deviceMs = this.deviceMs();
    const shown = deviceMs + state.offsetMs;
    const isImpossible = shown < state.heardMs - CLOCK_LEEWAY_MS;
    const next = { ...state, catchUpMs: isImpossible ? state.catchUpMs : 0 };
    if (shown + next.catchUpMs < state.latestMs - CLOCK_LEEWAY_MS) {
      next.wasPutBack = true;
      next.catchUpMs = isImpossible ? state.latestMs - shown : 0;
    }
    next.latestMs = shown + next.catchUpMs;
    if (next.catchUpMs !== state.catchUpMs || Math.abs(next.latestMs - state.latestMs) > NOTED_EVERY_MS)
      this.save(next);
    return { deviceMs, offsetMs: state.offsetMs + next.catchUpMs, heardMs: state.heardMs, wasPutBack: next.wasPutBack };
  }

  private load(): ClockState {
    const unset = { offsetMs: 0, heardMs: 0, latestMs: 0, wasPutBack: false, catchUpMs: 0 };
    return (JSON.parse(this.kept.getItem(KEY) ?? 'null') as ClockState | null) ?? unset;
  }

  private save(state: ClockState): void {
    this.kept.setItem(KEY, JSON.stringify(state));
  }
}
