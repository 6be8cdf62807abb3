import { Box } from '@chakra-ui/react';
import { type ExchangeRate, exchangeRates, pages } from '@fairlead/contracts';
import {
  DecimalField,
  Form,
  FormButtons,
  notify,
  SelectField,
  TextField,
  useOperationForm,
  useProfile,
  useToday,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { currencyOptions } from '../../../shared/masters/company-options';

interface RateFormProps {
  /** The company's foreign currencies. */
  codes: string[];
  currency?: string;
  rate?: ExchangeRate;
  onDone: () => void;
}

export function RateForm({ codes, currency = codes[0], rate, onDone }: RateFormProps): ReactElement {
  const { baseCurrency } = useProfile().company;
  const today = useToday();
  const form = useOperationForm({
    operation: rate ? exchangeRates.update : exchangeRates.create,
    posts: rate ? undefined : { page: pages.exchangeRate, change: exchangeRates.update },
    record: rate,
    values: { currency: rate?.currency ?? currency, date: rate?.date ?? today, rate: rate?.rate ?? '' },
    onDone: (saved) => {
      notify(`${saved.currency} rate saved`);
      onDone();
    },
  });
  const chosen = String(useWatch({ control: form.fields.control, name: 'currency' }));

  return (
    <Form form={form}>
      {!rate && (
        <SelectField
          name="currency"
          label="Currency"
          options={currencyOptions.filter(({ value }) => codes.includes(value))}
        />
      )}
      <TextField name="date" label="From" type="date" />
      <DecimalField name="rate" label={`${baseCurrency} for 1 ${chosen}`} />
      <FormButtons submit={rate ? 'Save' : 'Add rate'}>
        {rate && (
          <Box me="auto">
            <VerbButton
              operation={exchangeRates.remove}
              record={rate}
              label="Remove"
              done="Rate removed"
              confirm={{
                title: 'Remove this rate?',
                consequence: 'The rate before it will hold for these days, if there is one.',
              }}
              onDone={onDone}
            />
          </Box>
        )}
      </FormButtons>
    </Form>
  );
}
