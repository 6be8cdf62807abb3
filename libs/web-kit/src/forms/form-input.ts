import { type FieldError, type Operation, pathFields } from '@fairlead/contracts';
import { z } from 'zod';
import type { FormCommand } from './form-options';
import { toSent } from './form-values';
import { type Fields, isSame } from './merge';

type CommandShape = Pick<FormCommand<Operation, Fields>, 'operation' | 'toInput'>;

/** The record that a command is about, at the version that the typing is based on. */
export interface Target {
  id?: string;
  version?: number;
}

export function inputOf({ operation, toInput }: CommandShape, typed: Fields, target?: Target): Fields {
  const known = Object.entries(target ?? {}).filter(([, value]) => value !== undefined);
  return toSent(operation, { ...(toInput?.(typed) ?? typed), ...Object.fromEntries(known) });
}

/** An edit cut down to what differs from `base`, and what its operation can't do without. */
export function changesOf(sending: CommandShape, typed: Fields, base: Fields, target?: Target): Fields {
  const [input, before] = [inputOf(sending, typed, target), inputOf(sending, base, target)];
  const isNeeded = (field: string): boolean =>
    field === 'version' ||
    !(field in typed) ||
    !z.safeParse(sending.operation.input.shape[field] as z.ZodType, undefined).success;
  const changed = Object.entries(input).filter(([field, value]) => !isSame(value, before[field]) || isNeeded(field));
  return Object.fromEntries(changed);
}

/** Later typing as a change to the record that was made, if its operation can take all of that. */
export function laterChanges(
  command: FormCommand<Operation, Fields>,
  typed: Fields,
  sent: Fields,
  { id, version }: Target,
): Fields | undefined {
  const change = command.posts?.change;
  if (!change) return undefined;
  const [now, before] = [inputOf(command, typed), inputOf(command, sent)];
  const cannotChange = Object.keys(command.operation.input.shape).filter((field) => !(field in change.input.shape));
  if (cannotChange.some((field) => !isSame(now[field], before[field]))) return undefined;
  return changesOf({ ...command, operation: change }, typed, sent, { id, version });
}

export function addressOf(operation: Operation, input: Fields): Fields {
  return Object.fromEntries(pathFields(operation).map((field) => [field, input[field]]));
}

export function faultsOf({ input: schema }: Operation, input: Fields): FieldError[] {
  const issues = schema.safeParse(input).error?.issues ?? [];
  return issues.map(({ path, message }) => ({ path: path.join('.'), message }));
}
