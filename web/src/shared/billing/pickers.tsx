import { type ContractRow, contracts, type Customer, customers } from '@fairlead/contracts';
import {
  type FieldProps,
  FieldRow,
  NoteField,
  PickerField,
  type PickerSource,
  SelectField,
  TextField,
  TickField,
} from '@fairlead/web-kit';
import { type ReactElement, useMemo } from 'react';
import { MasterField } from '../masters/master-field';
import type { MasterKind } from '../masters/master-form';
import { divisionKind } from '../masters/master-kinds';
import { usualCurrencies } from '../masters/trade-terms';

export const customerKind: MasterKind<Customer> = {
  noun: 'customer',
  operations: customers,
  write: 'customer.write',
  valuesOf: (customer) => ({
    email: customer?.email ?? '',
    phone: customer?.phone ?? '',
    address: customer?.address ?? '',
    country: customer?.country ?? '',
    taxNumber: customer?.taxNumber ?? '',
    currency: customer?.currency ?? '',
    paymentTermsDays: String(customer?.paymentTermsDays ?? ''),
    invoicedWeekly: customer?.invoicedWeekly ?? false,
  }),
  fields: (
    <>
      <FieldRow>
        <TextField name="email" label="E-mail" type="email" hint="Invoices and reminders are mailed here." />
        <TextField name="phone" label="Phone" type="tel" />
      </FieldRow>
      <NoteField name="address" label="Address" hint="Printed on invoices." />
      <FieldRow>
        <TextField name="country" label="Country" hint="Two letters, such as NL. Electronic invoices need it." />
        <TextField name="taxNumber" label="Tax number" />
      </FieldRow>
      <FieldRow>
        <SelectField name="currency" label="Usual currency" options={usualCurrencies} />
        <TextField name="paymentTermsDays" label="Payment terms (days)" placeholder="The company's" />
      </FieldRow>
      <TickField name="invoicedWeekly" label="Invoice harbour jobs weekly" hint="Each Monday, for the week before." />
    </>
  ),
};

type PickerProps = FieldProps & { placeholder?: string };

export function CustomerField(props: PickerProps): ReactElement {
  return <MasterField {...props} kind={customerKind} />;
}

/** Picks a contract with a customer that has not ended: one of that customer's, if one is given. */
export function ContractField({ customerId, ...field }: PickerProps & { customerId?: string }): ReactElement {
  const source = useMemo(
    (): PickerSource => ({
      list: contracts.list,
      filters: { with: 'customer', current: true, customerId },
      toChoice: ({ id, number, title }: ContractRow) => ({ id, label: number, detail: title }),
    }),
    [customerId],
  );
  return <PickerField {...field} source={source} />;
}

export function OwnDivisionField({ placeholder }: { placeholder: string }): ReactElement {
  return <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder={placeholder} />;
}
