import type { z } from 'zod';
import type { Permission } from '../identity/permissions';
import { withCustomValues } from './custom-operations';
import type { ReportDescription } from './reports';
import type { Sheet } from './sheets';
import type { Tag } from './tags';
import { isList, withUpdatedSince } from './updated-since';

/** `internal` operations have no route: only another service can ask for them. */
export type Access = Permission | 'signed-in' | 'public' | 'internal';

export type OperationKind = 'query' | 'command' | 'upload' | 'download';

export interface Operation<
  In extends z.ZodObject = z.ZodObject,
  Out extends z.ZodType = z.ZodType,
  Kind extends OperationKind = OperationKind,
> {
  kind: Kind;
  summary: string;
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** Under `/api/v1`. Each `:name` in it is a field of the input. */
  path?: string;
  /** `<service>.<record>.<verb>` on NATS. */
  subject: string;
  access: Access;
  /** Those whom its handler always refuses for their limits, so that its form need not open to them. */
  closedTo?: 'those-aboard' | 'those-limited';
  input: In;
  output: Out;
  /** It may be done on a device with no link, and sent later. `libs/offline` says what it does there meanwhile. */
  offline?: true;
  /** A device sends it in order to stay in step. It is safe to repeat with no key, and its answer is compressed. */
  synchronises?: true;
  /** It may carry an anonymous report, so no log says who sent it. */
  mayBeAnonymous?: true;
  /** It is for the holder of a signed link, who has no account, so it has a low rate limit. */
  behindLink?: true;
  /** Answers 201 in place of 200. */
  creates?: boolean;
  /** The cache tags of what a query shows. */
  shows?: readonly Tag[];
  /** The cache tags that a command makes stale. */
  touches?: readonly Tag[];
  /** The columns of a list's export. */
  sheet?: Sheet;
  /** What the catalogue of reports says of it. */
  report?: ReportDescription;
  /** Set for an upload that takes any kind of file, up to this size. An import takes a sheet. */
  maxBytes?: number;
  /** The field of a command's input that takes the whole body, unread, whatever its content type. */
  textBody?: string;
  /** For the rare operation that may take longer than usual. */
  deadlineMs?: number;
  /** It goes through a whole table, so it takes its turn on the thread for heavy work. */
  heavy?: boolean;
  /** For an upload whose output is either its result or a task. A task is answered with 202, and this address. */
  taskUrlOf?(output: z.output<Out>): string | undefined;
}

export type Query<In extends z.ZodObject, Out extends z.ZodType> = Operation<In, Out, 'query'>;
export type Command<In extends z.ZodObject, Out extends z.ZodType> = Operation<In, Out, 'command'>;

/** What a client sends. */
export type Sent<Op extends Operation> = z.input<Op['input']>;
/** What the handler gets, once checked and given its defaults. */
export type Input<Op extends Operation> = z.output<Op['input']>;
export type Output<Op extends Operation> = z.output<Op['output']>;

export const API_ROOT = '/api/v1';

export function query<In extends z.ZodObject, Out extends z.ZodType>(
  definition: Omit<Operation<In, Out>, 'kind' | 'method' | 'touches' | 'creates'>,
): Query<In, Out> {
  const operation: Query<In, Out> = withCustomValues({ kind: 'query', method: 'GET', ...definition });
  return operation.path && isList(operation) ? withUpdatedSince(operation) : operation;
}

export function command<In extends z.ZodObject, Out extends z.ZodType>(
  definition: Omit<Operation<In, Out>, 'kind' | 'method' | 'shows' | 'sheet'> & {
    method?: 'PATCH' | 'DELETE';
  },
): Command<In, Out> {
  return withCustomValues({ kind: 'command', method: 'POST', ...definition });
}

/** A command whose body is a file. Its input travels in the address. */
export function upload<In extends z.ZodObject, Out extends z.ZodType>(
  definition: Omit<Operation<In, Out>, 'kind' | 'method' | 'shows' | 'sheet'>,
): Operation<In, Out, 'upload'> {
  return { kind: 'upload', method: 'POST', ...definition };
}

export function download<In extends z.ZodObject, Out extends z.ZodType>(
  definition: Omit<Operation<In, Out>, 'kind' | 'method' | 'touches' | 'creates' | 'sheet'>,
): Operation<In, Out, 'download'> {
  return { kind: 'download', method: 'GET', ...definition };
}

export function offline<Op extends Operation>(operation: Op): Op {
  return { ...operation, offline: true };
}

export function serviceOf({ subject }: Pick<Operation, 'subject'>): string {
  return subject.slice(0, subject.indexOf('.'));
}

export function pathFields({ path = '' }: Pick<Operation, 'path'>): string[] {
  return path
    .split('/')
    .filter((segment) => segment.startsWith(':'))
    .map((segment) => segment.slice(1));
}
