import {
  customColumn,
  customFieldsInUse,
  customisedBy,
  isReport,
  type Operation,
  type Page,
  type Sheet,
  sheetContentTypes,
  type SheetFormat,
  type StoredFile,
} from '@fairlead/contracts';
import {
  type Bus,
  exportList,
  type FileStore,
  type HeavyThread,
  type Request,
  requestReportFile,
  type SheetRow,
  unavailable,
} from '@fairlead/service-kit';
import type { FastifyReply } from 'fastify';
import type { HttpRequest } from '../access/access.guard';
import { clientOf } from '../access/client';
import { readExportFormat, readInput, readRepeating } from './read-input';
import { receiveUpload } from './receive-upload';
import { sendFile } from './send-file';

const DEADLINE_MS = 10_000;
const UPLOAD_DEADLINE_MS = 60_000;
/** A list that is no longer than this is written at once. */
const FIRST_PAGE_ROWS = 100;
const MOST_LONG_EXPORTS = 20;

type Checked = Request<Record<string, unknown>>;

/** Carries an HTTP request to the service that owns its operation, and the answer back. */
export class Forwarder {
  private longExports = 0;

  constructor(
    private readonly bus: Bus,
    private readonly files: FileStore,
    private readonly heavyThread: HeavyThread,
  ) {}

  async forward(operation: Operation, http: HttpRequest, reply: FastifyReply): Promise<void> {
    const { idempotencyKey, recall } = readRepeating(operation, http);
    const request: Checked = {
      requestId: http.id,
      caller: http.user,
      client: clientOf(http),
      input: recall ? {} : readInput(operation, http),
      // What a device is sent each minute is not worth keeping for a repeat.
      idempotencyKey: operation.synchronises && !recall ? undefined : idempotencyKey,
      recall,
    };
    if (operation.kind === 'upload') return this.upload(operation, request, http, reply);
    if (operation.kind === 'download') return this.download(operation, request, reply);

    const format = operation.sheet && readExportFormat(operation, http);
    if (format && isReport(operation) && (format === 'pdf' || !operation.report.pagedByKey)) {
      return this.sendStored(await requestReportFile(this.bus, operation, request, format), reply);
    }
    if (operation.sheet && format && format !== 'pdf') {
      const custom = customFieldsInUse(request.caller, customisedBy(operation)).map(customColumn);
      const sheet = { ...operation.sheet, columns: [...operation.sheet.columns, ...custom] };
      return this.export(operation, sheet, format, request, reply);
    }

    const json = await this.bus.requestAsJson(operation.subject, request, operation.deadlineMs ?? DEADLINE_MS);
    reply.code(operation.creates ? 201 : 200).type('application/json; charset=utf-8');
    if (operation.synchronises) reply.compress(Buffer.from(json));
    else reply.send(json);
    await reply;
  }

  /** The JSON that answers one query of a batch. */
  ask({ subject, deadlineMs }: Operation, http: HttpRequest, input: object): Promise<Uint8Array | string> {
    const request = { requestId: http.id, caller: http.user, client: clientOf(http), input };
    return this.bus.requestAsJson(subject, request, deadlineMs ?? DEADLINE_MS);
  }

  private async upload(operation: Operation, request: Checked, http: HttpRequest, reply: FastifyReply): Promise<void> {
    const upload = await receiveUpload(http, this.files, operation.maxBytes);
    const output = await this.bus
      .request(operation.subject, { ...request, upload }, UPLOAD_DEADLINE_MS)
      .finally(() => this.files.remove(upload.key));

    const taskUrl = operation.taskUrlOf?.(output);
    if (taskUrl) reply.header('location', taskUrl);
    await reply.code(taskUrl ? 202 : operation.creates ? 201 : 200).send(output);
  }

  private async download({ subject, deadlineMs }: Operation, request: Checked, reply: FastifyReply): Promise<void> {
    await this.sendStored(await this.bus.request<StoredFile>(subject, request, deadlineMs ?? DEADLINE_MS), reply);
  }

  private async sendStored(file: StoredFile, reply: FastifyReply): Promise<void> {
    try {
      await sendFile(reply, file, this.files.read(file.key));
    } finally {
      if (file.temporary) await this.files.remove(file.key);
    }
  }

  private async export(
    { subject }: Operation,
    sheet: Sheet,
    format: SheetFormat,
    request: Checked,
    reply: FastifyReply,
  ): Promise<void> {
    if (this.longExports >= MOST_LONG_EXPORTS) {
      throw unavailable('busy', `${MOST_LONG_EXPORTS} exports are running already. Try again in a minute.`);
    }
    // Read before the headers go out, so that a refusal is still a proper answer.
    const input = { ...request.input, limit: FIRST_PAGE_ROWS, cursor: undefined };
    const first = { ...request, input, rowsOnly: true, exportsAs: format };
    const firstPage = await this.bus.request<Page<SheetRow>>(subject, first, DEADLINE_MS);

    const listExport = { subject, sheet, format, request, firstPage };
    const file = { name: `${sheet.name}.${format}`, contentType: sheetContentTypes[format] };
    if (!firstPage.nextCursor) return sendFile(reply, file, exportList(this.bus, listExport));

    const content = await this.heavyThread.exportList(listExport);
    this.longExports += 1;
    content.once('close', () => (this.longExports -= 1));
    await sendFile(reply, file, content).finally(() => content.destroy());
  }
}
