import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { MAX_MESSAGE_BYTES } from '@fairlead/contracts';
import { PacketLengths } from './packet-lengths';

/** A packet holds its topic and id beside the message. */
const MAX_PACKET_BYTES = MAX_MESSAGE_BYTES + 1024;
const MAX_PENDING_MESSAGES = 200;
const MAX_PENDING_BYTES = 1024 * 1024;

/**
 * Stands between a socket and Aedes, which would read on while acknowledgements are withheld, and buffer a packet
 * of any length. It emits `oversized` with the length of a packet that it will not read.
 */
export class ThrottledSocket extends Duplex {
  private readonly lengths = new PacketLengths(MAX_PACKET_BYTES);
  private readonly pending = { messages: 0, bytes: 0 };
  private isWanted = true;
  private isCutOff = false;

  constructor(private readonly socket: Socket) {
    super();
    socket.on('data', (chunk: Buffer) => this.passOn(chunk));
    // What a device sent just before it hung up is still read. An error is followed by a close.
    socket.on('error', () => undefined);
    socket.once('close', () => this.push(null));
  }

  /** Counts a message as waiting for its commit, until the function that is returned is called. */
  hold(bytes: number): () => void {
    this.count(1, bytes);
    return () => this.count(-1, -bytes);
  }

  override _read(): void {
    this.isWanted = true;
    this.regulate();
  }

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    this.socket.write(Buffer.concat(chunks.map(({ chunk }) => chunk)), () => done());
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.socket.destroy();
    done(error);
  }

  private count(messages: number, bytes: number): void {
    this.pending.messages += messages;
    this.pending.bytes += bytes;
    this.regulate();
  }

  private passOn(chunk: Buffer): void {
    const oversized = this.lengths.findOversized(chunk);
    if (oversized && this.lengths.passed === 0) return void this.destroy();

    this.isCutOff = oversized !== undefined;
    this.isWanted = this.push(oversized ? chunk.subarray(0, oversized.before) : chunk);
    this.regulate();
    if (oversized) this.emit('oversized', oversized.length);
  }

  private regulate(): void {
    const isFull = this.pending.messages >= MAX_PENDING_MESSAGES || this.pending.bytes >= MAX_PENDING_BYTES;
    if (isFull || this.isCutOff || !this.isWanted) this.socket.pause();
    else this.socket.resume();
  }
}
