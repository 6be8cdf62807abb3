import { Stack } from '@chakra-ui/react';
import { chartAccounts, journalEntries, type JournalEntry, pages, Recurrence } from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import {
  type Choice,
  DateField,
  decimalColumn,
  FieldRow,
  filled,
  Form,
  FormButtons,
  type LineColumn,
  type LineEditing,
  LineGrid,
  LinkButton,
  Loaded,
  Money,
  named,
  notify,
  orZero,
  Page,
  Panel,
  PickerField,
  read,
  SelectField,
  Sums,
  swapDecimalMark,
  TextField,
  TickField,
  useOperationForm,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { accountChoice, openAccounts } from '../../../shared/billing/account-fields';
import { JobField } from '../../../shared/jobs/job-field';
import { MasterField } from '../../../shared/masters/master-field';
import { divisionKind } from '../../../shared/masters/master-kinds';

type Line = Record<'accountId' | 'assetId' | 'jobId' | 'divisionId', Choice | null> &
  Record<'debit' | 'credit', string>;

const blank: Line = { accountId: null, debit: '', credit: '', assetId: null, jobId: null, divisionId: null };

async function pastedLine([code = '', debit = '', credit = '']: string[]): Promise<Line> {
  const [account] = code ? (await read(chartAccounts.list, { code })).items : [];
  return {
    ...blank,
    accountId: account ? accountChoice(account) : null,
    debit: swapDecimalMark(debit),
    credit: swapDecimalMark(credit),
  };
}

const editing: LineEditing<Line> = {
  blank,
  isBlank: ({ accountId, debit, credit }) => !accountId && !debit && !credit,
  pasteHint: 'account code, debit, credit.',
  fromPasted: (rows) => Promise.all(rows.map(pastedLine)),
};

const columns: LineColumn[] = [
  {
    header: 'Account',
    width: 'minmax(0, 2fr)',
    cell: (line) => <PickerField name={`${line}.accountId`} label="Account" source={openAccounts} />,
  },
  decimalColumn('debit', 'Debit', '8rem'),
  decimalColumn('credit', 'Credit', '8rem'),
  {
    header: 'Vessel or asset',
    width: 'minmax(0, 1fr)',
    cell: (line) => <AssetField name={`${line}.assetId`} label="Vessel or asset" />,
  },
  { header: 'Job', width: 'minmax(0, 1fr)', cell: (line) => <JobField name={`${line}.jobId`} label="Job" /> },
  {
    header: 'Division',
    width: 'minmax(0, 1fr)',
    cell: (line) => <MasterField kind={divisionKind} name={`${line}.divisionId`} label="Division" />,
  },
];

const REPEATS = [
  { value: '', label: 'Only once' },
  ...Recurrence.options.map((value) => ({ value, label: `Each ${value}` })),
];

function Balance(): ReactElement {
  const lines = useWatch({ name: 'lines' }) as Line[];
  const [debit, credit] = [sum(lines.map((line) => orZero(line.debit))), sum(lines.map((line) => orZero(line.credit)))];
  const apart = debit.minus(credit);
  return (
    <Sums
      sums={{
        Debits: <Money amount={plain(debit)} />,
        Credits: <Money amount={plain(credit)} />,
        [apart.isZero() ? 'Difference' : `Still to ${apart.isNegative() ? 'debit' : 'credit'}`]: (
          <Money amount={plain(apart.abs())} />
        ),
      }}
    />
  );
}

function linesOf({ lines }: JournalEntry): Line[] {
  return lines.map((line) => ({
    accountId: named(line.accountId, `${line.accountCode} ${line.accountName}`),
    debit: Number(line.debit) > 0 ? line.debit : '',
    credit: Number(line.credit) > 0 ? line.credit : '',
    assetId: named(line.assetId, line.assetName),
    jobId: named(line.jobId, line.jobNumber),
    divisionId: named(line.divisionId, line.divisionName),
  }));
}

function EntryForm({ copied }: { copied?: JournalEntry }): ReactElement {
  const [navigate, today] = [useNavigate(), useToday()];
  const form = useOperationForm({
    operation: journalEntries.post,
    posts: { page: pages.journalEntry, reverse: journalEntries.reverse },
    draftName: `new journal entry ${copied?.id ?? ''}`,
    values: {
      description: copied?.description ?? '',
      // It was reversed on its own day, so what takes its place belongs there too.
      date: copied?.status === 'reversed' ? copied.date : today,
      reverseNextMonth: Boolean(copied?.reversesOn),
      repeatEvery: '',
      repeatUntil: '',
      lines: copied ? linesOf(copied) : [blank, blank],
    },
    toInput: (values) => ({ ...values, lines: filled(values.lines, editing, { keep: 2 }) }),
    onDone: ({ id, number }) => {
      notify(`${number} is posted`);
      return navigate(pages.journalEntry(id), { replace: true });
    },
  });
  const repeats = useWatch({ control: form.fields.control, name: 'repeatEvery' }) as string;

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            <TextField name="description" label="Description" autoFocus />
            <DateField name="date" label="Date" />
            <SelectField name="repeatEvery" label="Post it" options={REPEATS} />
            {repeats && <TextField name="repeatUntil" label="Until" type="date" hint="Empty until it is stopped." />}
          </FieldRow>
          <TickField name="reverseNextMonth" label="Turn it back on the first of next month" hint="For an accrual." />
        </Stack>
      </Panel>
      <Panel flush>
        <LineGrid columns={columns} editing={editing} />
        <Balance />
      </Panel>
      <FormButtons submit="Post entry">
        <LinkButton variant="ghost" to="/dashboard/billing/entries">
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

export function NewEntryPage(): ReactElement {
  const id = useSearchParams()[0].get('copy');
  const copied = useRead(journalEntries.get, id ? { id } : undefined);
  return (
    <Page title="New journal entry" back={{ to: '/dashboard/billing/entries', label: 'Journal entries' }}>
      {id ? <Loaded query={copied}>{(entry) => <EntryForm copied={entry} />}</Loaded> : <EntryForm />}
    </Page>
  );
}
