import { documents, type Output, type ProblemDocument, type Sent } from '@fairlead/contracts';
import { canGo, type Contacts, type Device, type Step } from '@fairlead/device';
import { type Fields, isCopyCursor, NotKept, stepDefinitionOf, withAliases } from '@fairlead/offline';
import { FOR_EVER, Problem, safeTypeOf } from '@fairlead/rules';
import {
  type ApiRequest,
  isRetryable,
  type Outcome,
  scaledPhoto,
  shownAnswer,
  withReadableDates,
} from '@fairlead/web-kit';
import { nanoid } from '@reduxjs/toolkit';

type ToServer = (request: ApiRequest) => Promise<Outcome<unknown>>;

/** How long a page waits for a server that was thought to be near, before the copy answers. */
const PATIENCE_MS = { read: 2000, step: 5000 };

function problem(code: string, detail: string): { error: ProblemDocument } {
  return { error: { type: 'about:blank', title: 'No link', status: 409, code, detail } };
}

const notKept = problem('not-kept', 'This is not kept on the device. It shows when there is a link.');
const needsLink = problem('needs-link', "This needs the server's word, and there is no link. Nothing was sent.");
const noRoom = problem(
  'no-room',
  'This device has no room left, so this was not stored. Free some space, and try again.',
);

function timeUp(milliseconds: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), milliseconds));
}

function hasNoAnswer(outcome: Outcome<unknown>): boolean {
  return 'error' in outcome && (isRetryable(outcome.error) || outcome.error.status === 401);
}

/** Decides, request by request, between the server and the device. */
export class Carrier {
  private readonly fileUrls = new Map<string, string>();

  constructor(
    private readonly device: Device,
    private readonly contacts: Contacts,
  ) {}

  get hasNoLink(): boolean {
    return this.contacts.link === 'down' || this.contacts.mustSignIn || !navigator.onLine;
  }

  /** While a step waits, only the copy shows what the user has done. */
  get isCopyFirst(): boolean {
    return this.hasNoLink || this.contacts.link === 'slow' || this.device.queue.some(canGo);
  }

  carry(asked: ApiRequest, toServer: ToServer): Promise<Outcome<unknown>> {
    // The page may still be at the address that a record had before shore gave it another.
    const request = { ...asked, input: withAliases(asked.input, this.device.outbox.aliases) };
    if (request.operation.access === 'public') return toServer(request);
    return request.operation.kind === 'query' ? this.read(request, toServer) : this.write(request, toServer);
  }

  async carryFile({ file, ...request }: ApiRequest & { file: File }): Promise<Outcome<unknown> | undefined> {
    const { category } = request.input as { category?: string };
    if (category !== 'photo' && !this.isCopyFirst) return undefined;
    const stored = category === 'photo' ? await scaledPhoto(file) : file;
    const input = 'fileName' in request.input ? { ...request.input, fileName: stored.name } : request.input;
    return (await this.takeAsStep({ ...request, input, file: stored })) ?? (this.hasNoLink ? needsLink : undefined);
  }

  private async read(request: ApiRequest, toServer: ToServer): Promise<Outcome<unknown>> {
    if (this.isCopyFirst || isCopyCursor((request.input as { cursor?: string }).cursor)) {
      const kept = await this.fromCopy(request);
      if (kept) return kept;
      if (!this.hasNoLink) return toServer(request);
      this.contacts.soon(5000);
      return notKept;
    }

    const asking = toServer(request);
    const answer = await Promise.race([asking, timeUp(PATIENCE_MS.read)]);
    if (answer && !hasNoAnswer(answer)) return answer;
    const kept = await this.fromCopy(request);
    if (kept) this.contacts.noteLink(answer && 'error' in answer && answer.error.status === 0 ? 'down' : 'slow');
    return kept ?? asking;
  }

  private async fromCopy({ operation, input }: ApiRequest): Promise<Outcome<unknown> | undefined> {
    try {
      if (operation.subject === documents.link.subject)
        return { data: await this.linkTo(input as Sent<typeof documents.link>) };
      const data = this.device.read(operation, input) as object;
      return { data: 'items' in data ? { ...data, isFromCopy: true } : data };
    } catch (error) {
      if (error instanceof Problem) return { error: withReadableDates(error.toDocument()) };
      if (!(error instanceof NotKept)) reportError(error);
      return undefined;
    }
  }

  /** Only a type that can hold no script is shown as what it is, as the server does. */
  private async linkTo({ id, fileVersion }: Sent<typeof documents.link>): Promise<Output<typeof documents.link>> {
    const { document, bytes } = await this.device.fileOf(id);
    if (Number(fileVersion ?? document.fileVersion) !== document.fileVersion) throw new NotKept();
    const key = `${id} ${document.fileVersion}`;
    const url =
      this.fileUrls.get(key) ??
      URL.createObjectURL(new Blob([bytes], { type: safeTypeOf(document.fileName) ?? 'application/octet-stream' }));
    this.fileUrls.set(key, url);
    return { url, expiresAt: `${FOR_EVER}T00:00:00.000Z` };
  }

  private async write(request: ApiRequest, toServer: ToServer): Promise<Outcome<unknown>> {
    const taken = await this.takeAsStep(request);
    if (taken) return taken;
    if (!this.hasNoLink) return toServer(request);
    this.contacts.soon();
    return needsLink;
  }

  /** Resolves to nothing for a command that is the server's alone. */
  private async takeAsStep({
    operation,
    input,
    file,
    idempotencyKey,
    typing,
  }: ApiRequest): Promise<Outcome<unknown> | undefined> {
    const definition = stepDefinitionOf(operation.subject);
    if (!definition) return undefined;
    const isServerNear = !this.isCopyFirst;
    try {
      const recording = { ...typing?.(), intention: idempotencyKey ?? nanoid(), file, shown: shownAnswer };
      const step = await this.device.record(definition.operation, input as Fields, recording);
      if (isServerNear && !file) return await this.awaitAnswer(step, recording.replaces !== undefined);
      this.contacts.soon(this.hasNoLink ? 5000 : 500);
      return { data: step.output };
    } catch (error) {
      if (error instanceof DOMException && error.name === 'QuotaExceededError') return noRoom;
      // The copy may be a moment behind, so a server that is near has the last word.
      if (error instanceof Problem && (!isServerNear || error.code === 'idempotency-key-reused'))
        return { error: withReadableDates(error.toDocument()) };
      if (!(error instanceof Problem || error instanceof NotKept)) reportError(error);
      return undefined;
    }
  }

  /** With the form still open, a refusal belongs on its fields and not in the outbox. */
  private async awaitAnswer({ facts, output }: Step, wasRefusedBefore: boolean): Promise<Outcome<unknown>> {
    const { device, contacts } = this;
    await Promise.race([device.sender.send({ withFiles: false }).catch(() => undefined), timeUp(PATIENCE_MS.step)]);
    const step = device.outbox.find(facts.id);
    if (step?.state === 'refused' && step.problem) {
      if (!wasRefusedBefore) await device.discard(facts.id);
      return { error: withReadableDates(step.problem) };
    }
    if (step?.state === 'sent') contacts.noteStale(stepDefinitionOf(facts.subject)?.operation.touches ?? []);
    else contacts.soon();
    return { data: step?.output ?? output };
  }
}
