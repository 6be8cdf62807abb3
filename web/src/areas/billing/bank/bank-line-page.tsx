import { Box, Button, Flex, Stack, Text, Wrap } from '@chakra-ui/react';
import {
  bankAccounts,
  bankTransactions,
  customers,
  invoices,
  type Output,
  pages,
  vendorBills,
  vendors,
} from '@fairlead/contracts';
import {
  type Choice,
  choiceOf,
  DecimalField,
  Facts,
  FieldRow,
  Form,
  formatDay,
  formatMoney,
  FormButtons,
  Loaded,
  Money,
  notify,
  Page,
  Panel,
  Picker,
  PickerField,
  SelectField,
  Status,
  TabButton,
  TextField,
  TickListField,
  useOperationForm,
  useRead,
  useReadAll,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { openAccounts } from '../../../shared/billing/account-fields';
import { paths } from '../../../shared/billing/paths';
import { OwnDivisionField } from '../../../shared/billing/pickers';
import { RecordHistory } from '../../../shared/records/record-history';
import { MatchedTo } from './lines-table';

type Line = Output<typeof bankTransactions.get>;
type Way = 'pays' | 'account' | 'books' | 'transfer';

interface Owed {
  id: string;
  label: string;
  balance: string;
  currency: string;
}

function useOwed(isIn: boolean, partyId: string | undefined): Owed[] {
  const invoiced = useReadAll(
    invoices.list,
    isIn && partyId ? { customerId: partyId, open: true, sort: 'dueOn' } : undefined,
  );
  const billed = useReadAll(
    vendorBills.list,
    !isIn && partyId ? { vendorId: partyId, payable: true, sort: 'dueOn' } : undefined,
  );
  if (!partyId) return [];
  return isIn
    ? (invoiced.currentData?.items.map((invoice) => ({ ...invoice, label: invoice.number ?? '' })) ?? [])
    : (billed.currentData?.items.map((bill) => ({ ...bill, label: bill.vendorNumber })) ?? []);
}

const sources = { in: { list: customers.list, toChoice: choiceOf }, out: { list: vendors.list, toChoice: choiceOf } };

function OwedFields({ owed }: { owed: Owed[] }): ReactElement {
  const { setValue } = useFormContext();
  return (
    <Stack gap="3">
      {owed.map(({ id, label, balance, currency }) => (
        <Flex key={id} gap="3" align="end">
          <Box w="48">
            <DecimalField name={`amounts.${id}`} label={label} placeholder="0" />
          </Box>
          <Button variant="ghost" onClick={() => setValue(`amounts.${id}`, balance, { shouldDirty: true })}>
            All <Money amount={balance} currency={currency} />
          </Button>
        </Flex>
      ))}
    </Stack>
  );
}

interface FormProps {
  line: Line;
  way: Way;
  party?: Choice | null;
  owed: Owed[];
}

function MatchForm({ line, way, party, owed }: FormProps): ReactElement {
  const navigate = useNavigate();
  const isIn = Number(line.amount) > 0;
  const otherBanks =
    useReadAll(bankAccounts.list, { active: true }).data?.items.filter(({ id }) => id !== line.bankAccountId) ?? [];
  const form = useOperationForm({
    operation: bankTransactions.match,
    record: line,
    edits: false,
    values: {
      amounts: Object.fromEntries(owed.map(({ id }) => [id, ''])),
      documentIds: [] as string[],
      transferAccountId: '',
      accountId: null,
      accountAmount: '',
      assetId: null,
      divisionId: null,
      rememberText: '',
    },
    toInput: ({ amounts, ...values }) => ({
      ...values,
      [isIn ? 'customerId' : 'vendorId']: party,
      allocations: owed
        .filter(({ id }) => amounts[id])
        .map(({ id }) => ({ [isIn ? 'invoiceId' : 'billId']: id, amount: amounts[id] })),
    }),
    onDone: () => {
      notify('Matched');
      return navigate(pages.bankAccount(line.bankAccountId), { replace: true });
    },
  });
  const inBooks = line.inBooks.map(({ id, number, name, date, amount }) => ({
    value: id,
    label: `${number}, ${formatMoney(amount, line.currency)}`,
    detail: [name, formatDay(date)].filter(Boolean).join(', '),
  }));
  const rest = (
    <PickerField
      name="accountId"
      label="Any difference goes to"
      source={openAccounts}
      placeholder="Such as bank charges"
    />
  );

  return (
    <Form form={form} offered={line.actions.includes('match')}>
      {way === 'pays' && (
        <>
          <OwedFields owed={owed} />
          <FieldRow>
            {rest}
            {owed.some(({ currency }) => currency !== line.currency) && (
              <DecimalField
                name="accountAmount"
                label={`That difference in ${line.currency}`}
                hint="With a minus for a charge."
                signed
              />
            )}
          </FieldRow>
          <Text color="fg.muted" fontSize="xs">
            With no account for the difference, what is not allocated is kept as credit.
          </Text>
        </>
      )}
      {way === 'books' && (
        <>
          <TickListField
            name="documentIds"
            label="Payments and entries that are not yet at the bank"
            options={inBooks}
          />
          {rest}
        </>
      )}
      {way === 'account' && (
        <>
          <PickerField name="accountId" label="Account" source={openAccounts} />
          <FieldRow>
            <AssetField name="assetId" label="For vessel or asset" placeholder="None" />
            <OwnDivisionField placeholder="The asset's" />
          </FieldRow>
          <TextField
            name="rememberText"
            label="Do the same for lines with the words"
            hint="Leave it empty to make no rule."
            suggestions={line.name ? [{ value: line.name, label: '' }] : []}
          />
        </>
      )}
      {way === 'transfer' && (
        <SelectField
          name="transferAccountId"
          label={isIn ? 'From our account' : 'To our account'}
          options={[
            { value: '', label: 'Choose one' },
            ...otherBanks.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      <FormButtons submit="Match" />
    </Form>
  );
}

function Matching({ line }: { line: Line }): ReactElement {
  const isIn = Number(line.amount) > 0;
  const [way, setWay] = useState<Way>(line.inBooks.some(({ amount }) => amount === line.amount) ? 'books' : 'pays');
  const [chosen, setChosen] = useState<Choice | null>(null);
  const party = way === 'pays' ? chosen : null;
  const owed = useOwed(isIn, party?.id);
  const ways: [Way, string][] = [
    ['pays', isIn ? 'Pays invoices' : 'Pays bills'],
    ['account', 'Goes to an account'],
    ...(line.inBooks.length > 0 ? [['books', 'Is in the books'] as [Way, string]] : []),
    ['transfer', 'Is a transfer'],
  ];
  const noun = isIn ? 'Customer' : 'Vendor';
  return (
    <Panel title="What is it?">
      <Stack gap="4">
        <Wrap gap="0.5" role="group" aria-label="What it is">
          {ways.map(([each, label]) => (
            <TabButton key={each} chosen={each === way} onClick={() => setWay(each)}>
              {label}
            </TabButton>
          ))}
        </Wrap>
        {way === 'pays' && (
          <Box maxW="sm">
            <Picker
              label={noun}
              placeholder={`Choose the ${noun.toLowerCase()}`}
              source={sources[isIn ? 'in' : 'out']}
              value={party}
              onChange={setChosen}
            />
          </Box>
        )}
        {(way !== 'pays' || party) && (
          <MatchForm key={[way, party?.id, owed.length > 0].join()} line={line} way={way} party={party} owed={owed} />
        )}
      </Stack>
    </Panel>
  );
}

export function BankLinePage(): ReactElement {
  const query = useRead(bankTransactions.get, { id: useRecordId() });
  const line = query.currentData;
  return (
    <Page
      title={line ? `${formatMoney(line.amount, line.currency)} on ${formatDay(line.date)}` : 'Bank line'}
      status={
        line && (
          <Status tone={line.status === 'matched' ? 'good' : 'waiting'}>
            {line.status === 'matched' ? 'Matched' : 'To match'}
          </Status>
        )
      }
      back={{ to: line ? pages.bankAccount(line.bankAccountId) : paths.bankAccounts, label: 'Bank account' }}
      actions={
        line?.actions.includes('unmatch') && (
          <VerbButton
            operation={bankTransactions.unmatch}
            record={line}
            label="Undo the match"
            done="The match is undone"
          />
        )
      }
    >
      <Loaded query={query}>
        {(loaded) => (
          <WithAside aside={<RecordHistory id={loaded.id} />}>
            <Panel>
              <Facts
                notes={{ Description: loaded.text }}
                facts={{
                  [Number(loaded.amount) > 0 ? 'From' : 'To']: loaded.name,
                  'Their account': loaded.counterAccount,
                  Sent:
                    loaded.foreignCurrency &&
                    loaded.foreignAmount &&
                    formatMoney(loaded.foreignAmount, loaded.foreignCurrency),
                  'Matched to': loaded.status === 'matched' && <MatchedTo line={loaded} />,
                  Suggested: loaded.suggestion?.summary,
                }}
              />
            </Panel>
            {loaded.actions.includes('match') && <Matching line={loaded} />}
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}
