import { type Heartbeat, liveTiming, type Push, type Tag, tags as everything } from '@fairlead/contracts';

/** Pushes that come close together cause one refetch. */
const GATHER_MS = 150;

export interface LiveOptions {
  openSocket: () => WebSocket;
  accessToken: () => Promise<string | undefined>;
  invalidate: (tags: readonly Tag[]) => void;
  /** While it is, pushes are buffered until `flush` is called. */
  isHidden: () => boolean;
}

type Timer = ReturnType<typeof setTimeout>;

/** The browser's end of the gateway's pushes. Whenever some may have been missed, everything is invalidated. */
export class LiveLink {
  private socket: WebSocket | undefined;
  private failures = 0;
  private buffered: (readonly Tag[])[] = [];
  private timers: { answer?: Timer; next?: Timer; gather?: Timer } = {};

  constructor(private readonly options: LiveOptions) {}

  open(): void {
    const socket = this.options.openSocket();
    this.socket = socket;
    this.awaitAnswer();
    socket.onopen = (): void => void this.sendHeartbeat(socket);
    socket.onmessage = ({ data }: MessageEvent<string>): void => this.receive(socket, JSON.parse(data) as Push);
    socket.onclose = (): void => this.reconnect();
  }

  close(): void {
    Object.values(this.timers).forEach(clearTimeout);
    this.timers = {};
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  flush(): void {
    this.timers.gather = undefined;
    if (this.options.isHidden() || this.buffered.length === 0) return;

    const overflowed = this.buffered.length > liveTiming.pushBuffer;
    this.options.invalidate(overflowed ? everything : [...new Set(this.buffered.flat())]);
    this.buffered = [];
  }

  private async sendHeartbeat(socket: WebSocket): Promise<void> {
    this.awaitAnswer();
    const accessToken = await this.options.accessToken();
    if (accessToken && socket === this.socket) socket.send(JSON.stringify({ accessToken } satisfies Heartbeat));
  }

  private awaitAnswer(): void {
    clearTimeout(this.timers.answer);
    this.timers.answer = setTimeout(() => this.reconnect(), liveTiming.timeoutMs);
  }

  private receive(socket: WebSocket, push: Push): void {
    if (push.type !== 'heartbeat') return this.buffer(push.type === 'reset' ? everything : push.tags);

    clearTimeout(this.timers.answer);
    this.timers.next = setTimeout(() => void this.sendHeartbeat(socket), liveTiming.heartbeatMs);
    if (this.failures > 0) this.buffer(everything);
    this.failures = 0;
  }

  private buffer(stale: readonly Tag[]): void {
    if (this.buffered.length <= liveTiming.pushBuffer) this.buffered.push(stale);
    this.timers.gather ??= setTimeout(() => this.flush(), GATHER_MS);
  }

  private reconnect(): void {
    this.close();
    const delays = liveTiming.reconnectDelaysMs;
    this.timers.next = setTimeout(() => this.open(), delays[Math.min(this.failures, delays.length - 1)]);
    this.failures += 1;
  }
}
