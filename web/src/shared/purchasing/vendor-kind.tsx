import { type Vendor, vendors } from '@fairlead/contracts';
import { EntryCards, FieldRow, NoteField, SelectField, TextField } from '@fairlead/web-kit';
import type { MasterKind } from '../masters/master-form';
import { usualCurrencies } from '../masters/trade-terms';

export const vendorKind: MasterKind<Vendor> = {
  noun: 'vendor',
  operations: vendors,
  write: 'vendor.write',
  valuesOf: (vendor) => ({
    email: vendor?.email ?? '',
    phone: vendor?.phone ?? '',
    address: vendor?.address ?? '',
    taxNumber: vendor?.taxNumber ?? '',
    currency: vendor?.currency ?? '',
    paymentTermsDays: String(vendor?.paymentTermsDays ?? ''),
    contacts: (vendor?.contacts ?? []).map(({ name, role, email, phone }) => ({
      name,
      role: role ?? '',
      email: email ?? '',
      phone: phone ?? '',
    })),
    addresses: vendor?.addresses ?? [],
  }),
  fields: (
    <>
      <FieldRow>
        <TextField name="email" label="E-mail" type="email" hint="Orders are mailed here." />
        <TextField name="phone" label="Phone" type="tel" />
      </FieldRow>
      <NoteField name="address" label="Address" hint="Printed on orders." />
      <FieldRow>
        <TextField name="taxNumber" label="Tax number" />
        <TextField name="paymentTermsDays" label="Payment terms (days)" />
      </FieldRow>
      <SelectField name="currency" label="Usual currency" options={usualCurrencies} />
      <EntryCards name="contacts" noun="Contact" blank={{ name: '', role: '', email: '', phone: '' }}>
        {(contact) => (
          <FieldRow>
            <TextField name={`${contact}.name`} label="Contact's name" />
            <TextField name={`${contact}.role`} label="Role" />
            <TextField name={`${contact}.email`} label="Contact's e-mail" type="email" />
            <TextField name={`${contact}.phone`} label="Contact's phone" type="tel" />
          </FieldRow>
        )}
      </EntryCards>
      <EntryCards name="addresses" noun="Further address" blank={{ purpose: '', address: '' }}>
        {(entry) => (
          <>
            <TextField name={`${entry}.purpose`} label="Used for" placeholder="Returns" />
            <NoteField name={`${entry}.address`} label="Further address" />
          </>
        )}
      </EntryCards>
    </>
  ),
};
