import type { Server } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import {
  type Caller,
  type Heartbeat,
  LIVE_PATH,
  liveTiming,
  mayOpen,
  type Push,
  SESSION_ENDED,
} from '@fairlead/contracts';
import { type Bus, type ChangeAudience, type Changes, CHANGES_SUBJECT } from '@fairlead/service-kit';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Callers } from '../access/callers';

const MAX_HEARTBEAT_BYTES = 4096;
/** A browser that reads this far behind is cut off. It starts afresh when it reconnects. */
const MAX_UNSENT_BYTES = 64 * 1024;
/** Browsers run a hidden tab's timers only once a minute. */
const MAX_SILENCE_MS = 60_000 + liveTiming.heartbeatMs + liveTiming.timeoutMs;

/** Tells each open browser which cache tags went stale, if its user may open a record that changed. */
export class LiveUpdates {
  private readonly sockets: WebSocketServer;
  private readonly watchers = new Map<WebSocket, Caller>();

  constructor(
    server: Server,
    bus: Bus,
    private readonly callers: Callers,
  ) {
    this.sockets = new WebSocketServer({ noServer: true, path: LIVE_PATH, maxPayload: MAX_HEARTBEAT_BYTES });
    server.on('upgrade', (request, socket, head) => {
      this.sockets.handleUpgrade(request, socket, head, (webSocket) => this.welcome(webSocket));
    });

    bus.onAnnouncement<Changes>(CHANGES_SUBJECT, (changes) => this.spread(changes));
    bus.onReconnect(() => this.watchers.forEach((_caller, socket) => send(socket, { type: 'reset' })));
  }

  close(): void {
    this.sockets.clients.forEach((socket) => socket.terminate());
    this.sockets.close();
  }

  /** A socket gets nothing until a heartbeat has shown a valid token, and is dropped when one no longer does. */
  private welcome(socket: WebSocket): void {
    let silence = setTimeout(() => socket.terminate(), liveTiming.timeoutMs);

    const answerHeartbeat = async (message: Buffer): Promise<void> => {
      const { accessToken } = JSON.parse(message.toString()) as Heartbeat;
      const caller = await this.callers.ofToken(accessToken);
      if (socket.readyState !== socket.OPEN) return;

      clearTimeout(silence);
      silence = setTimeout(() => socket.terminate(), MAX_SILENCE_MS);
      this.watch(socket, caller);
      send(socket, { type: 'heartbeat' });
    };
    socket.on('message', (message: Buffer) => void answerHeartbeat(message).catch(() => socket.close()));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      clearTimeout(silence);
      this.watchers.delete(socket);
    });
  }

  private watch(socket: WebSocket, caller: Caller): void {
    const before = this.watchers.get(socket);
    this.watchers.set(socket, caller);
    if (before && !isDeepStrictEqual(before, caller)) send(socket, { type: 'reset' });
  }

  private spread({ tags, audiences }: Changes): void {
    if (tags.includes('Access')) this.checkAccessAgain();

    for (const [socket, caller] of this.watchers) {
      if (tags.length > 0 && audiences.some((audience) => isAmong(audience, caller))) {
        send(socket, { type: 'changed', tags });
      }
    }
  }

  private checkAccessAgain(): void {
    this.callers.doubtAll();
    for (const [socket, { sessionId }] of this.watchers) {
      this.callers.ofSession(sessionId).then(
        (caller) => (caller && this.watchers.has(socket) ? this.watch(socket, caller) : socket.close(SESSION_ENDED)),
        () => socket.close(),
      );
    }
  }
}

function isAmong(audience: ChangeAudience, caller: Caller): boolean {
  return 'userId' in audience ? audience.userId === caller.id : mayOpen(caller, audience);
}

function send(socket: WebSocket, push: Push): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(push));
}
