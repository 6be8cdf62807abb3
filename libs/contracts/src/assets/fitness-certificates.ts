import { z } from 'zod';
import { atVersion, byId, code, id, name, note, plainDate, reason, text } from '../platform/fields';
import { type ImportColumn, importKind, importOptions, statusColumn, statusField } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { ofAnAsset } from './asset';
import { coverFields, coverView } from './insurance';

export const FitnessCertificate = z.object({
  ...coverFields,
  ...ofAnAsset,
  type: z.string(),
  authority: z.string().nullable(),
  number: z.string().nullable(),
  issuedOn: plainDate,
  expiresOn: plainDate.nullable().describe('The last day on which it is valid. Null for one that never expires'),
  stillNeeded: z.boolean().describe('It is withdrawn, and counts as missing until it is replaced or dropped'),
});
export type FitnessCertificate = z.infer<typeof FitnessCertificate>;

export const FitnessCertificateDraft = z.object({
  assetId: id,
  type: name.describe('Such as Load test. Case makes no difference'),
  authority: text(200).nullish(),
  number: text(100).nullish(),
  issuedOn: plainDate,
  expiresOn: plainDate.nullish(),
  neverExpires: z.boolean().optional().describe('Needed to follow one that expires with one that does not'),
  note: note.nullish(),
});
export type FitnessCertificateDraft = z.infer<typeof FitnessCertificateDraft>;

export const MissingCertificate = z.object({
  id: z.string(),
  ...ofAnAsset,
  categoryName: z.string(),
  type: z.string(),
});
export type MissingCertificate = z.infer<typeof MissingCertificate>;

const columns: ImportColumn[] = [
  { header: 'Asset', field: 'assetCode', hint: "The asset's code" },
  { header: 'Type', field: 'type', aliases: ['certificate'], hint: 'Such as Load test' },
  { header: 'Authority', field: 'authority', aliases: ['issued by'], hint: 'Who issued it' },
  { header: 'Number', field: 'number', aliases: ['certificate number'], hint: 'As printed on it' },
  {
    header: 'Issued on',
    field: 'issuedOn',
    aliases: ['issued', 'issue date'],
    type: 'date',
    hint: 'With the asset and type of a known certificate, it updates that one',
  },
  {
    header: 'Expires on',
    field: 'expiresOn',
    aliases: ['expiry', 'expiry date', 'valid until'],
    type: 'date',
    hint: 'Empty for one that never expires',
  },
  statusColumn,
  { header: 'Note', field: 'note', aliases: ['notes'], hint: 'Anything else' },
];

const showing = { access: 'asset.read', shows: ['Cover', 'Asset'] } as const;
const changing = { access: 'fitness-certificate.write', output: FitnessCertificate, touches: ['Cover'] } as const;
const withinId = id.optional().describe('Of that asset and all that is under it');

export const fitnessCertificates = {
  list: query({
    ...showing,
    summary: 'List fitness certificates',
    path: '/fitness-certificates',
    subject: 'assets.fitness-certificate.list',
    input: z.object({
      ...listFields(['expiresOn', 'type'], 'expiresOn'),
      assetId: id.optional(),
      withinId,
      view: coverView.optional(),
    }),
    output: pageOf(FitnessCertificate),
    sheet: { name: 'fitness-certificates', columns },
  }),
  get: query({
    ...showing,
    summary: 'Get one fitness certificate. Its file is a document of it',
    path: '/fitness-certificates/:id',
    subject: 'assets.fitness-certificate.get',
    input: byId,
    output: FitnessCertificate,
  }),
  missing: query({
    ...showing,
    summary: "List the certificates that an asset's category requires, and that it does not hold",
    path: '/missing-certificates',
    subject: 'assets.fitness-certificate.missing',
    input: z.object({ withinId }),
    output: z.object({ items: z.array(MissingCertificate), total: z.int() }),
  }),
  create: command({
    ...changing,
    summary: 'Add a certificate. It renews an earlier one of its type',
    path: '/fitness-certificates',
    subject: 'assets.fitness-certificate.create',
    input: FitnessCertificateDraft,
    creates: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of one certificate',
    method: 'PATCH',
    path: '/fitness-certificates/:id',
    subject: 'assets.fitness-certificate.update',
    input: FitnessCertificateDraft.omit({ assetId: true }).partial().extend(atVersion.shape),
  }),
  renew: command({
    ...changing,
    summary: 'Add the next certificate of the same type',
    path: '/fitness-certificates/:id/renew',
    subject: 'assets.fitness-certificate.renew',
    input: FitnessCertificateDraft.omit({ assetId: true, type: true }).extend(atVersion.shape),
    creates: true,
  }),
  withdraw: command({
    ...changing,
    summary: 'Withdraw a certificate. It counts as missing until it is replaced, or a second person drops it',
    path: '/fitness-certificates/:id/withdraw',
    subject: 'assets.fitness-certificate.withdraw',
    input: atVersion.extend({ reason }),
  }),
  drop: command({
    ...changing,
    summary: 'Agree that an asset no longer needs a certificate that someone else withdrew',
    path: '/fitness-certificates/:id/drop',
    subject: 'assets.fitness-certificate.drop',
    input: atVersion,
  }),
};

export const fitnessCertificateImport = importKind({
  name: 'fitness-certificates',
  undoable: true,
  service: 'assets',
  access: changing.access,
  touches: changing.touches,
  columns,
  row: FitnessCertificateDraft.omit({ assetId: true, neverExpires: true }).extend({
    assetCode: code,
    ...statusField,
  }),
  options: importOptions,
});
