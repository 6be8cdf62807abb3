import type { ProblemDocument, StepConflict, StepFacts } from '@fairlead/contracts';
import type { Fields } from '@fairlead/offline';

/** One line of what was typed, as a person reads it. */
export interface TypedLine {
  label: string;
  text: string;
}

/** What it takes to open a step in its form again. */
export interface FormTrace {
  address: string;
  draftName: string;
  values: Fields;
  base: Fields;
}

/** Something that was done on this device. Devices store it, so a later release must still read it. */
export interface Step {
  facts: StepFacts;
  signature: string;
  attempt: number;
  state: 'waiting' | 'sent' | 'refused';
  /** It has left the device, and no answer has come, so it can't be taken back. */
  isInDoubt: boolean;
  /** Its place in the order in which things were done. */
  place: number;
  /** The key under which its form or button sent it, so that a second tab or a second press makes no second step. */
  intention: string;

  authorName: string;
  doneAt: string;
  title: string;
  page: string | null;
  typed: TypedLine[];
  form?: FormTrace;
  isPrivate: boolean;

  madeId: string;
  concerns: string[];
  /** The ids that its input names. */
  names: string[];
  /** The keys of the rows that it wrote on the device, which are marked while it is refused. */
  wrote: string[];
  /** The vessels that it stops, each with the key of its stop. They stay stopped if it is refused. */
  stops: { key: string; vesselAssetId: string; from: string }[];
  /** The stock that it moves, and that whose count it posts, each as a store's id and an item's. */
  stock: Record<'moved' | 'counted', string[]>;

  /** What the device made of it, until the server's answer takes its place. */
  output?: unknown;
  problem?: ProblemDocument;
  conflict?: StepConflict;
  /** Set if its record turned out to exist under another id. */
  alias?: string;
  /** The outbox's revision when it was found to be stored. */
  sentMark?: number;
  sentAt?: string;
  filePartsSent?: number;
}

/** A step with what it is waiting behind. */
export interface Queued {
  step: Step;
  /** The unsent steps that it depends on directly. */
  after: Step[];
  /** Why it can't go now: an earlier step that was refused or is itself held, or its author, who has signed out. */
  heldBy?: Step | 'author';
}
