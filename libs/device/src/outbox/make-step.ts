import { lackingFor, MAX_STEP_FILE_BYTES, type Operation, type StepFacts } from '@fairlead/contracts';
import {
  baseFor,
  type Fields,
  idMadeBy,
  NotKept,
  stepDefinitionOf,
  type Stocked,
  withAliases,
} from '@fairlead/offline';
import { invalidInput, refused } from '@fairlead/rules';
import { v7 as newId } from 'uuid';
import { stopsWrittenIn } from '../copy/unsent-stops';
import type { Device, Recording } from '../device';
import { sha256Of } from '../storage/sealing';
import type { Step } from './step';

interface Command {
  operation: Operation;
  input: Fields;
  bytes?: ArrayBuffer;
  place: number;
}

/** A step is merged with what has changed, and so names no version. */
function withoutVersion(input: Fields): Fields {
  return JSON.parse(JSON.stringify({ ...input, version: undefined })) as Fields;
}

function keysOf(stocked: Stocked | undefined): string[] {
  return stocked?.lines.map(({ itemId }) => `${stocked.warehouseId ?? ''} ${itemId ?? ''}`) ?? [];
}

export function isSameInput({ facts }: Step, input: Fields): boolean {
  return JSON.stringify(facts.input) === JSON.stringify(withoutVersion(input));
}

/** Tries a command on the copy, and makes the step that carries it. One that mends another takes its place and its time. */
export async function makeStep(device: Device, command: Command, recording: Recording): Promise<Step> {
  const { operation, bytes } = command;
  const definition = stepDefinitionOf(operation.subject);
  if (!definition) throw new NotKept();
  const sent = withAliases(withoutVersion(command.input), device.outbox.aliases);
  const { data: input, error } = operation.input.safeParse(sent);
  if (error) throw invalidInput(error);
  if (bytes?.byteLength === 0) throw refused('empty-file', 'This file is empty. Check it, and add it again.');
  if (bytes && bytes.byteLength > MAX_STEP_FILE_BYTES) throw new NotKept();

  const { id: authorId, name: authorName } = device.person;
  const mended = device.outbox.steps.find(
    ({ facts, state }) => facts.id === recording.replaces && facts.authorId === authorId && state === 'refused',
  );
  const clock = mended?.facts.clock ?? device.environment.clock.read();
  const doneAt = new Date(clock.deviceMs + clock.offsetMs).toISOString();
  const known = { id: mended?.facts.id ?? newId({ msecs: Date.parse(doneAt) }), authorId, subject: operation.subject };

  const context = device.contextFor({
    by: { id: authorId, name: authorName },
    at: doneAt,
    newId: idMadeBy(known),
    fileSize: bytes?.byteLength,
  });
  if (lackingFor(operation, context.profile)) throw new NotKept();
  const output = definition.apply(input, context);

  const { merges } = definition;
  const address = merges?.address?.(input) ?? { id: input.id };
  const seen = merges && (recording.shown?.(merges.read, address) ?? device.read(merges.read, address));
  const facts: StepFacts = {
    ...known,
    input: sent,
    base: merges && baseFor(sent, merges.asInput(seen as never), merges),
    clock,
    file: bytes && { size: bytes.byteLength, sha256: await sha256Of(bytes) },
  };
  return {
    ...(await device.sign(facts)),
    ...{
      intention: recording.intention,
      typed: recording.typed ?? [],
      form: recording.form,
      authorName,
      doneAt,
      output,
    },
    attempt: mended ? mended.attempt + 1 : 0,
    place: mended?.place ?? command.place,
    isInDoubt: false,
    wrote: context.written.filter(({ follows }) => !follows).map(({ key }) => key),
    stops: stopsWrittenIn(context),
    stock: { moved: keysOf(definition.moves?.(output)), counted: keysOf(definition.counts?.(output)) },
    title: definition.title(output, input, context),
    page: definition.page(output, input),
  };
}
