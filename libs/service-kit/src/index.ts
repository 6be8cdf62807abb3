import 'reflect-metadata';

// Every service uses these. They are among the rules so that a device can use them too.
export {
  after,
  assertInOrder,
  conflict,
  dateAt,
  datesIn,
  dayOf,
  daysAhead,
  daysBetween,
  daysInForce,
  earlierOf,
  FOR_EVER,
  forbidden,
  gapsIn,
  inUtc,
  invalidInput,
  isIn,
  laterOf,
  Lifecycle,
  malformed,
  notFound,
  overlapOf,
  type Period,
  Problem,
  refused,
  tooLarge,
  unauthenticated,
  unavailable,
} from '@fairlead/rules';

export { Bus } from './bus/bus';
export { connectionOptions } from './bus/connecting';
export * from './bus/messages';
export * from './database/columns';
export { migrationsOf, openDatabase, POOL_SIZE } from './database/data-source';
export { DatabaseModule } from './database/database.module';
export type * from './database/invariant';
export * from './database/migrating';
export * from './database/migration';
export { pagesToKeys } from './database/migrations/earlier-pages';
export { pack, unpack } from './database/packing';
export { assertPoolHasRoom } from './database/pooler';
export { queryPrepared } from './database/prepared';
export { eventOf, type StoredEvent } from './events/outbox';
export * from './database/requirements';
export * from './database/select';
export { withConnection } from './database/sessions';
export type * from './files/file-store';
export * from './files/open-file-store';
export type { HeavyThread } from './heavy/heavy-work';
export {
  type BatchOf,
  countsOf,
  type FileOf,
  type ImportCounts,
  type Outcome,
  type RowOf,
} from './imports/import-batch';
export * from './imports/look-ups';
export * from './imports/past-rates';
export { agrees, type StoredRow, type StoredRows } from './imports/stored-rows';
export { forEachApart } from './jobs/failed-jobs';
export { askingJob, type Job, JOB_SCHEMA, LEFT_TO_THE_REQUEST_SECONDS, type QueuedJob, queueingSql } from './jobs/job';
export { JobRunner } from './jobs/job-runner';
export * from './links/shared-link';
export * from './links/signed-links';
export * from './lists/fetch-in-batches';
export * from './lists/filters';
export * from './lists/paging';
export * from './lists/reach-filters';
export { hideEnded, keepToChanges } from './lists/updated-since';
export { type KeptMailing, type Mail, mailDocument, queueMail, topicOf, withdrawMail } from './mail/queue-mail';
export * from './masters/divisions';
export * from './masters/master-handlers';
export * from './masters/master-import';
export * from './masters/master-records';
export * from './masters/master.entity';
export * from './masters/measure';
export * from './masters/named-job';
export * from './masters/named-project';
export * from './printing/print';
export * from './printing/printed-parts';
export * from './problems/failures';
export * from './records/joined';
export { byIds, loadByIds, loadWhere } from './records/load-by-ids';
export { loadTogether, type LookUp } from './records/look-up';
export { nextNumber } from './records/numbering';
export * from './records/people';
export { assign, Bookkeeping, HasLines, LineEntity, RecordEntity, RestrictedTo, Secret } from './records/record.entity';
export type { ActionOn, EntityClass } from './records/record.entity';
export * from './records/renewals';
export * from './records/versions';
export { writeRows } from './records/write-rows';
export * from './replication/copied-names';
export * from './replication/copy-rows';
export * from './replication/copy.entity';
export * from './replication/renaming';
export * from './replication/replicate';
export * from './reports/break-down';
export * from './reports/document-pages';
export * from './reports/groupings';
export * from './reports/parts';
export * from './reports/relative-periods';
export * from './reports/report-file';
export * from './reports/report-printout';
export type * from './reports/report-source';
export * from './reports/rows';
export * from './reports/sums';
export * from './reports/trend';
export * from './runtime/background-loop';
export * from './runtime/clock';
export * from './runtime/connection-error';
export * from './runtime/device-keys';
export * from './runtime/keys';
export * from './runtime/log';
export * from './runtime/service-runtime';
export type * from './runtime/settings';
export * from './service/access';
export { Exports, Handles, Imports, Listens, Reports, Runs, Scheduled } from './service/decorators';
export * from './service/start-service';
export { DateReader } from './sheets/dates';
export * from './sheets/export-list';
export * from './sheets/export-tables';
export { findTable, type Layout, overflows, possibleTables, rowsUnder, type Table } from './sheets/find-table';
export { type Cell, type GridRow, textOf as textOfCell } from './sheets/grid';
export { NumberReader } from './sheets/numbers';
export { decodedText } from './sheets/read-csv';
export { readWorkbook } from './sheets/read-workbook';
export * from './sheets/write-sheet';
export * from './watching/requests';
export type { Call } from './work/call';
export type { Context } from './work/context';
export { Intent } from './work/intents';
export type { UnitOfWork } from './work/unit-of-work';
export type { Memory } from './replication/remembered-answers';
