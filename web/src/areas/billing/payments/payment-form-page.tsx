import { Box, Stack, Text } from '@chakra-ui/react';
import { customers, pages, PaymentMethod, payments, vendors } from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import {
  choiceOf,
  DateField,
  DecimalField,
  Empty,
  FieldRow,
  Form,
  FormButtons,
  LinkButton,
  Money,
  notify,
  orZero,
  Page,
  Panel,
  Picker,
  type PickerSource,
  RequirePermission,
  SelectField,
  Sums,
  TextField,
  useOperationForm,
  useProfile,
  useRead,
  useToday,
  wordOptions,
} from '@fairlead/web-kit';
import { Banknote } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router';
import { paths } from '../../../shared/billing/paths';
import { OwnDivisionField } from '../../../shared/billing/pickers';
import { CurrencyField } from '../../../shared/masters/trade-terms';
import {
  type AllocationLine,
  AllocationLines,
  type Debt,
  linesFor,
  type Party,
  spread,
  useAllocations,
  WithDebts,
} from './allocations';
import { BankAccountField } from './bank-account-field';

const SIDES = {
  in: { title: 'Receive a payment', label: 'From customer', noun: 'customer', master: customers },
  out: { title: 'Pay a vendor', label: 'To vendor', noun: 'vendor', master: vendors },
} as const;

const sources: Record<keyof typeof SIDES, PickerSource> = {
  in: { list: customers.list, toChoice: choiceOf },
  out: { list: vendors.list, toChoice: choiceOf },
};

/** Keeps the payment spread over the lines that the user has not typed, and shows what is left of it. */
function Remainder(): ReactNode {
  const { setValue } = useFormContext();
  const { amount, currency, lines } = useWatch() as { amount: string; currency: string; lines: AllocationLine[] };
  useEffect(() => {
    spread(amount, currency, lines).forEach((line, at) => {
      if (line.amount !== lines[at]?.amount) setValue(`lines.${at}.amount`, line.amount);
    });
  }, [amount, currency, lines, setValue]);

  if (lines.length === 0) return null;
  const allocated = sum(lines.map((line) => orZero(line.amount)));
  const left = decimal(orZero(amount)).minus(allocated);
  return (
    <Sums
      sums={{
        Allocated: <Money amount={toAmount(allocated, currency)} currency={currency} />,
        [left.isNegative() ? 'Allocated too much' : 'Kept as credit']: (
          <Money amount={toAmount(left.abs(), currency)} currency={currency} />
        ),
      }}
    />
  );
}

interface FormProps {
  party: Party;
  usualCurrency: string | null;
  open: Debt[];
  /** The invoice or bill that the user came from. It is paid first. */
  forId: string | null;
}

function PaymentForm({ party, usualCurrency, open, forId }: FormProps): ReactElement {
  const navigate = useNavigate();
  const { baseCurrency } = useProfile().company;
  const debts = open.toSorted((a, b) => Number(b.id === forId) - Number(a.id === forId));
  const [first] = debts;
  const amount = first?.id === forId ? first.balance : '';
  const currency = first?.currency ?? usualCurrency ?? baseCurrency;

  const allocating = useAllocations();
  const form = useOperationForm({
    ...allocating,
    operation: payments.post,
    posts: { page: pages.payment, reverse: payments.reverse },
    draftName: `payment ${party.customerId ?? party.vendorId ?? ''} ${forId ?? ''}`,
    values: {
      ...party,
      amount,
      currency,
      exchangeRate: '',
      divisionId: null,
      date: useToday(),
      method: 'bank-transfer',
      bankAccountId: '',
      reference: '',
      lines: spread(amount, currency, linesFor(debts)),
    },
    // The rate's field is gone in the base currency, and what was typed in it goes with it.
    toInput: (values) => ({
      ...allocating.toInput(values),
      ...(values.currency === baseCurrency && { exchangeRate: '' }),
    }),
    onDone: ({ id, number }) => {
      notify(`${number} is posted`);
      return navigate(pages.payment(id), { replace: true });
    },
  });
  const chosenCurrency = useWatch({ control: form.fields.control, name: 'currency' }) as string;

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            <DecimalField name="amount" label="Amount" />
            <CurrencyField />
            {chosenCurrency !== baseCurrency && (
              <DecimalField
                name="exchangeRate"
                label={`${baseCurrency} for 1 ${chosenCurrency}`}
                placeholder="The day's rate"
              />
            )}
            <DateField name="date" label="Date" />
          </FieldRow>
          <FieldRow>
            <SelectField name="method" label="Method" options={wordOptions(PaymentMethod.options)} />
            <BankAccountField />
            <TextField name="reference" label="Reference" />
            <OwnDivisionField placeholder="That of what it settles" />
          </FieldRow>
        </Stack>
      </Panel>
      <AllocationLines />
      <Remainder />
      <FormButtons submit="Post payment">
        <LinkButton variant="ghost" to={paths.payments}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

export function NewPaymentPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const direction = search.get('direction') === 'out' ? 'out' : 'in';
  const { title, label, noun, master } = SIDES[direction];
  const id = search.get('party');
  const party = { [`${noun}Id`]: id };
  const chosen = useRead(master.get, id ? { id } : undefined).currentData;

  return (
    <Page title={title} back={{ to: paths.payments, label: 'Payments' }}>
      <RequirePermission operation={payments.post}>
        <Box maxW="sm">
          <Text fontWeight="medium" mb="1" aria-hidden>
            {label}
          </Text>
          <Picker
            label={label}
            source={sources[direction]}
            value={id && chosen ? choiceOf(chosen) : null}
            onChange={(choice) => setSearch({ direction, ...(choice && { party: choice.id }) }, { replace: true })}
          />
        </Box>
        {!id && (
          <Panel>
            <Empty icon={Banknote} title={`Choose the ${noun}`}>
              What is open with them is listed here, to set the payment against.
            </Empty>
          </Panel>
        )}
        {id && chosen && (
          <WithDebts party={party}>
            {(open) => (
              <PaymentForm
                key={id}
                party={party}
                usualCurrency={chosen.currency}
                open={open}
                forId={search.get('for')}
              />
            )}
          </WithDebts>
        )}
      </RequirePermission>
    </Page>
  );
}
