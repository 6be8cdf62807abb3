import type { Operation, Output, ProblemDocument } from '@fairlead/contracts';
import type { RowRule } from './merge';

/** What a form makes, for when its answer was lost and the user has gone on typing. */
export interface Posting {
  /** Where it opens. Left out for a form over the register that lists it. */
  page?: (id: string) => string;
  /** Takes the later typing as a change to it. */
  change?: Operation;
  /** Undoes it, so that what the form holds now can take its place. */
  reverse?: Operation;
}

/** What one button sends. */
export interface FormCommand<Op extends Operation, Values> {
  operation: Op;
  /** Reshapes the values where the form and the input differ. */
  toInput?: (values: Values) => object;
  posts?: Posting;
  /** The form's fields that it does not send. What is typed in them stays in the draft. */
  leaves?: (keyof Values & string)[];
  onDone: (output: Output<Op>) => unknown;
}

type RowOf<List> = List extends readonly (infer Row)[] ? Row : never;

export interface FormOptions<Op extends Operation, Values, Other extends Operation = Operation> extends FormCommand<
  Op,
  Values
> {
  /**
   * What the form would open with now, named as the operation's input is, so that errors find their fields. When these
   * change under an open form or its draft, what the user typed is merged with them.
   */
  values: Values;
  /** A second button, such as "Save progress". No page sends a form by itself, so none can send the wrong command. */
  alternative?: FormCommand<Other, Values> & { label: string };
  /** The form's name for a field of the input, where the two differ. */
  fieldOf?: (path: string) => string;
  /** The record that is edited or acted on, as it is now. */
  record?: { id?: string; version: number; updatedAt?: string };
  /**
   * The values are what is stored, and not suggestions, so the user is asked where a colleague changed the same field.
   * A form that sends a PATCH need not say so.
   */
  edits?: boolean;
  /** It updates one part of its record, such as the parts of a work order, and is not the record's own form. */
  editsOnePart?: boolean;
  /** Takes in a colleague's changes as they come, for a form that stands open on a record's page. */
  live?: boolean;
  rows?: { [List in keyof Values]?: RowRule<RowOf<Values[List]>> };
  /** Keeps what is typed on the device under this name until it is sent. */
  draftName?: string;
  /** For a form whose values had another shape in release 0.1.0, whose drafts must still open. */
  fromFirstRelease?: (values: never) => Partial<Values>;
  /** Gives new rows their ids as they are first sent. */
  withIds?: (values: Values) => Values;
  /** Words a refusal in its own way, in place of the messages on the fields and above the buttons. */
  onProblem?: (problem: ProblemDocument) => void;
}
