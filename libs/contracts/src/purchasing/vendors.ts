import { z } from 'zod';
import { email, text } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';

export const Vendor = Master.extend({ email: z.string().nullable(), phone: z.string().nullable() });
export type Vendor = z.infer<typeof Vendor>;

export const VendorDraft = MasterDraft.extend({ email: email.nullish(), phone: text(40).nullish() });

const columns = masterColumns('vendor', [
  { header: 'E-mail', field: 'email', aliases: ['e-mail address'], hint: 'Where orders go' },
  { header: 'Phone', field: 'phone', aliases: ['telephone'], hint: 'With the country code' },
]);

export const vendors = masterOperations({
  noun: 'vendor',
  service: 'purchasing',
  read: 'vendor.read',
  write: 'vendor.write',
  tags: ['Vendor'],
  record: Vendor,
  draft: VendorDraft,
  columns,
});

export const vendorImport = importKind({
  name: 'vendors',
  service: 'purchasing',
  access: 'vendor.write',
  touches: ['Vendor'],
  columns,
  row: VendorDraft,
  options: importOptions,
});
