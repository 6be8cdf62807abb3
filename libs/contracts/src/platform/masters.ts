import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import { atVersion, byId, code, flag, name, recordFields } from './fields';
import type { ImportColumn } from './imports';
import { listFields, pageOf } from './lists';
import { type Command, command, type Operation, type Query, query } from './operation';
import type { ServiceName } from './service-names';
import type { SheetColumn } from './sheets';
import type { Tag } from './tags';

export const Master = z.object({ ...recordFields, code: z.string(), name: z.string(), active: z.boolean() });
export type Master = z.infer<typeof Master>;

/** Fields added to this take no default, which would reset them in a PATCH. */
export const MasterDraft = z.object({ code, name, active: z.boolean().optional() });
export type MasterDraft = z.infer<typeof MasterDraft>;

/** What another service needs in order to point at a master record. */
export const MasterReference = Master.pick({ id: true, version: true, code: true, name: true, active: true });
export type MasterReference = z.infer<typeof MasterReference>;

export const masterListInput = z.object({
  ...listFields(['code', 'name'], 'code'),
  active: flag.optional(),
  code: code.optional().describe('An exact code, in any case'),
});

/** The columns of a master's import, which its export repeats so that it can be edited and sent back. */
export function masterColumns(noun: string, own: readonly ImportColumn[] = []): ImportColumn[] {
  return [
    { header: 'Code', field: 'code', aliases: [`${noun} code`], hint: `A known code updates that ${noun}` },
    { header: 'Name', field: 'name', aliases: [`${noun} name`], hint: 'As it should show in lists and documents' },
    ...own,
    { header: 'Active', field: 'active', type: 'yes-no', hint: 'Yes or no. New records are active unless stated' },
  ];
}

type Changes<Draft extends z.ZodRawShape> = z.ZodObject<
  { [Field in keyof Draft]: z.ZodOptional<Draft[Field]> } & typeof atVersion.shape
>;

export type MasterOperations<Shown extends z.ZodType, Draft extends z.ZodRawShape> = {
  list: Query<typeof masterListInput, ReturnType<typeof pageOf<Shown>>>;
  get: Query<typeof byId, Shown>;
  create: Command<z.ZodObject<Draft>, Shown>;
  update: Command<Changes<Draft>, Shown>;
  deactivate: Command<typeof atVersion, Shown>;
  activate: Command<typeof atVersion, Shown>;
};

export function masterOperations<Shown extends z.ZodType, Draft extends z.ZodRawShape>(master: {
  noun: string;
  /** For a noun that does not just take an s. */
  plural?: string;
  service: ServiceName;
  read: Permission;
  write: Permission;
  /** Those who can't add one, whatever their roles. */
  addingClosedTo?: Operation['closedTo'];
  /** Its own tag first, then those of the records whose names it shows. */
  tags: readonly [Tag, ...Tag[]];
  record: Shown;
  draft: z.ZodObject<Draft>;
  columns: readonly SheetColumn[];
}): MasterOperations<Shown, Draft> {
  const { noun, plural = `${noun}s`, service, record, draft, tags, columns } = master;
  const path = `/${plural}`;
  const subject = `${service}.${noun}`;
  const reading = { access: master.read, shows: tags };
  const writing = { access: master.write, touches: [tags[0]], output: record };

  return {
    list: query({
      ...reading,
      summary: `List ${plural}`,
      path,
      subject: `${subject}.list`,
      input: masterListInput,
      output: pageOf(record),
      sheet: { name: plural, columns },
    }),
    get: query({
      ...reading,
      summary: `Get one ${noun}`,
      path: `${path}/:id`,
      subject: `${subject}.get`,
      input: byId,
      output: record,
    }),
    create: command({
      ...writing,
      summary: `Add one ${noun}`,
      path,
      subject: `${subject}.create`,
      closedTo: master.addingClosedTo,
      input: draft,
      creates: true,
    }),
    update: command({
      ...writing,
      summary: `Change the fields sent of one ${noun}`,
      method: 'PATCH',
      path: `${path}/:id`,
      subject: `${subject}.update`,
      input: z.object({ ...draft.partial().shape, ...atVersion.shape }) as unknown as Changes<Draft>,
    }),
    deactivate: command({
      ...writing,
      summary: `Keep one ${noun} out of new documents`,
      path: `${path}/:id/deactivate`,
      subject: `${subject}.deactivate`,
      input: atVersion,
    }),
    activate: command({
      ...writing,
      summary: `Bring one ${noun} back into use`,
      path: `${path}/:id/activate`,
      subject: `${subject}.activate`,
      input: atVersion,
    }),
  };
}
