import { Span } from '@chakra-ui/react';
import { currencies, type Currency, type RateInForce } from '@fairlead/contracts';
import {
  type Column,
  Day,
  DialogButton,
  Form,
  FormButtons,
  Loaded,
  NameAndCode,
  NoRows,
  Panel,
  type QueryResult,
  RowsTable,
  SelectField,
  Status,
  useMay,
  useOperationForm,
  useProfile,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { currencyName, currencyOptions } from '../../../shared/masters/company-options';

const rateFormat = new Intl.NumberFormat(undefined, { maximumFractionDigits: 10 });

export function Rate({ currency, rate }: RateInForce): ReactElement {
  const { baseCurrency } = useProfile().company;
  return (
    <Span fontVariantNumeric="tabular-nums">{`1 ${currency} = ${rateFormat.format(Number(rate))} ${baseCurrency}`}</Span>
  );
}

const columns: Column<Currency>[] = [
  { header: 'Currency', cell: ({ code }) => <NameAndCode name={currencyName(code)} code={code} /> },
  {
    header: 'Today',
    cell: ({ active, today }) => {
      if (!active) return <Status tone="neutral">Deactivated</Status>;
      return today ? <Rate {...today} /> : <Status tone="bad">No rate</Status>;
    },
  },
  { header: 'Since', from: 'md', cell: ({ today }) => today && <Day date={today.date} /> },
  {
    header: 'Action',
    align: 'end',
    cell: (currency) =>
      currency.actions.length > 0 && (
        <VerbButton
          variant="ghost"
          record={currency}
          operation={currency.active ? currencies.deactivate : currencies.activate}
          label={currency.active ? 'Deactivate' : 'Activate'}
          done={`${currency.code} ${currency.active ? 'is kept out of new documents' : 'is in use again'}`}
        />
      ),
  },
];

export function CurrenciesPanel({ listed }: { listed: QueryResult<{ items: Currency[] }> }): ReactElement {
  const adder = (
    <DialogButton label="Add a currency" title="Add a currency" offered={useMay()('rate.write')}>
      {(close) => <CurrencyForm onDone={close} />}
    </DialogButton>
  );
  return (
    <Panel title="Foreign currencies" action={adder} flush>
      <Loaded query={listed}>
        {({ items }) =>
          items.length > 0 ? (
            <RowsTable label="Foreign currencies" rows={items} columns={columns} />
          ) : (
            <NoRows>None yet.</NoRows>
          )
        }
      </Loaded>
    </Panel>
  );
}

function CurrencyForm({ onDone }: { onDone: () => void }): ReactElement {
  const form = useOperationForm({ operation: currencies.create, values: { code: '' }, onDone });
  return (
    <Form form={form} guarded={false}>
      <SelectField
        name="code"
        label="Currency"
        options={[{ value: '', label: 'Choose a currency' }, ...currencyOptions]}
      />
      <FormButtons submit="Add currency" />
    </Form>
  );
}
