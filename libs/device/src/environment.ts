import type { Operation, Output, Sent } from '@fairlead/contracts';
import type { DeviceClock } from './clock';

/** The way to the server. Each of these rejects with a problem document, whose status is 0 if no answer came. */
export interface Shore {
  call<Op extends Operation>(operation: Op, input: Sent<Op>, body?: Blob): Promise<Output<Op>>;
  fetchFile(url: string): Promise<ArrayBuffer>;
}

/** What a device needs of the browser that it runs in. */
export interface Environment {
  shore: Shore;
  clock: DeviceClock;
  /** Runs a job while no other tab runs one under that name. */
  exclusively<Result>(name: string, job: () => Promise<Result>): Promise<Result>;
  /** Tells the other tabs that what is stored has changed. */
  announce(): void;
}
