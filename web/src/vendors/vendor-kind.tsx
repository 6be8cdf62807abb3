import { Button, Flex, IconButton, Stack, Text } from '@chakra-ui/react';
import { type Vendor, vendors } from '@fairlead/contracts';
import { FieldRow, NoteField, SelectField, TextField } from '@fairlead/web-kit';
import { Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { currencyOptions } from '../admin/company-options';
import type { MasterKind } from '../masters/master-form';

const currencies = [{ value: '', label: 'The base currency' }, ...currencyOptions];

interface EntriesProps {
  name: string;
  noun: string;
  blank: object;
  children: (entry: string) => ReactNode;
}

function Entries({ name, noun, blank, children }: EntriesProps): ReactElement {
  const { fields, append, remove } = useFieldArray({ name });
  return (
    <Stack gap="3">
      {fields.map(({ id }, index) => (
        <Stack
          key={id}
          role="group"
          aria-label={`${noun} ${index + 1}`}
          gap="2"
          p="3"
          pt="2"
          borderWidth="1px"
          rounded="l3"
          bg="bg.subtle"
        >
          <Flex justify="space-between" align="center">
            <Text fontWeight="semibold">
              {noun} {index + 1}
            </Text>
            <IconButton
              aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
              size="xs"
              variant="ghost"
              onClick={() => remove(index)}
            >
              <X />
            </IconButton>
          </Flex>
          {children(`${name}.${index}`)}
        </Stack>
      ))}
      <Button variant="outline" alignSelf="start" onClick={() => append(blank)}>
        <Plus /> Add {noun.toLowerCase()}
      </Button>
    </Stack>
  );
}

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
      <SelectField name="currency" label="Usual currency" options={currencies} />
      <Entries name="contacts" noun="Contact" blank={{ name: '', role: '', email: '', phone: '' }}>
        {(contact) => (
          <FieldRow>
            <TextField name={`${contact}.name`} label="Contact's name" />
            <TextField name={`${contact}.role`} label="Role" />
            <TextField name={`${contact}.email`} label="Contact's e-mail" type="email" />
            <TextField name={`${contact}.phone`} label="Contact's phone" type="tel" />
          </FieldRow>
        )}
      </Entries>
      <Entries name="addresses" noun="Further address" blank={{ purpose: '', address: '' }}>
        {(entry) => (
          <>
            <TextField name={`${entry}.purpose`} label="Used for" placeholder="Returns" />
            <NoteField name={`${entry}.address`} label="Further address" />
          </>
        )}
      </Entries>
    </>
  ),
};
