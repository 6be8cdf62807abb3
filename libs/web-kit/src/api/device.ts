import type { Tag } from '@fairlead/contracts';
import { useSyncExternalStore } from 'react';
import type { ApiRequest, Outcome } from './request';

/** What pages show of a device that keeps a vessel. */
export interface DeviceStatus {
  link: 'good' | 'slow' | 'down';
  /** The session has run out. Work goes on, and nothing is sent until the user signs in again. */
  mustSignIn: boolean;
  isBusy: boolean;
  /** The app and every part of the copy are on the device. */
  isReady: boolean;
  isShared: boolean;
  waiting: number;
  refused: number;
  /** Those of either kind that are the user's own. */
  ownUnsent: number;
  heardAt?: string;
  /** The ids of the records that hold something which shore has not got. */
  unsent: ReadonlySet<string>;
  /** The ids of those that lack something which was done here, until a refused step is seen to. */
  stuck: ReadonlySet<string>;
}

/** What lies beneath RTK Query on a device that keeps a vessel. The app loads it only there. */
export interface DeviceCopy {
  /** Answers a query from the copy or takes a command as a step, or else leaves either to the server. */
  carry(request: ApiRequest, toServer: (request: ApiRequest) => Promise<Outcome<unknown>>): Promise<Outcome<unknown>>;
  /** The same for a file. It resolves to nothing if the file is to go straight to the server. */
  carryFile(request: ApiRequest & { file: File }): Promise<Outcome<unknown> | undefined>;
  /** What became of the command under a key, if it was taken as a step. */
  recall(idempotencyKey: string): Promise<{ output: unknown } | undefined>;
  noteStale(tags: readonly Tag[]): void;
  /** Told that the server has refused the session. Says whether the user stays, to go on with the copy. */
  outlastsSession(): boolean;
  /** Takes the user's keys and copy off the device. */
  leave(): Promise<void>;
  /** The server's time, as well as the device knows it. */
  now(): string;
}

let copy: DeviceCopy | undefined;
let status: DeviceStatus | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function deviceCopy(): DeviceCopy | undefined {
  return copy;
}

export function setDeviceCopy(open: DeviceCopy | undefined): void {
  copy = open;
}

export function setDeviceStatus(now: DeviceStatus | undefined): void {
  status = now;
  listeners.forEach((listener) => listener());
}

/** There is none unless the user keeps a vessel on this device. */
export function useDeviceStatus(): DeviceStatus | undefined {
  return useSyncExternalStore(subscribe, () => status);
}

export function useIsUnsent(...keys: string[]): boolean {
  return useSyncExternalStore(subscribe, () => keys.some((key) => status?.unsent.has(key)));
}

export function useIsStuck(...keys: string[]): boolean {
  return useSyncExternalStore(subscribe, () => keys.some((key) => status?.stuck.has(key)));
}

export function useHasNoLink(): boolean {
  return useSyncExternalStore(subscribe, () => status !== undefined && (status.link === 'down' || status.mustSignIn));
}

/** The present instant, by the server's clock where the device knows that. */
export function presentInstant(): string {
  return copy?.now() ?? new Date().toISOString();
}
