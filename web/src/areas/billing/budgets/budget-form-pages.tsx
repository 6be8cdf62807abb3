import { Box, Button, Flex, Grid, Stack } from '@chakra-ui/react';
import { type Budget, type BudgetLine, budgets, chartAccounts, monthNames, pages } from '@fairlead/contracts';
import { plain, spreadOverMonths, sum } from '@fairlead/money';
import {
  type Choice,
  decimalColumn,
  DecimalField,
  FieldRow,
  filled,
  Form,
  FormButtons,
  InLineGrid,
  type LineColumn,
  type LineEditing,
  LineGrid,
  Loaded,
  Money,
  named,
  NoteField,
  notify,
  notifyOfProblem,
  orZero,
  Page,
  Panel,
  PickerField,
  type PickerSource,
  read,
  Sums,
  swapDecimalMark,
  TextField,
  useOperationForm,
  useProfile,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { accountChoice, openAccounts } from '../../../shared/billing/account-fields';
import { paths } from '../../../shared/billing/paths';
import { OwnDivisionField } from '../../../shared/billing/pickers';
import { vesselAssets } from './standing-pages';

interface Line {
  accountId: Choice | null;
  amount: string;
  /** The pattern that the amount is spread in. With none, it is spread evenly. */
  months: string[];
}

const blank: Line = { accountId: null, amount: '', months: monthNames.map(() => '') };
const expenses: PickerSource = { ...openAccounts, filters: { active: true, type: 'expense' } };

function toLine({ accountId, accountCode, accountName, amount, months }: BudgetLine): Line {
  return { accountId: named(accountId, `${accountCode} ${accountName}`), amount, months };
}

const editing: LineEditing<Line> = {
  blank,
  isBlank: ({ accountId, amount }) => !accountId && !amount,
  pasteHint: 'account code, amount for the year.',
  fromPasted: (rows) =>
    Promise.all(
      rows.map(async ([code = '', amount = '']) => {
        const [account] = code ? (await read(chartAccounts.list, { code })).items : [];
        return { ...blank, accountId: account ? accountChoice(account) : null, amount: swapDecimalMark(amount) };
      }),
    ),
};

function toInput(values: { lines: Line[] }): object {
  const lines = filled(values.lines, editing, { keep: 1 }).map(({ months, ...line }) => ({
    ...line,
    months: months.some(Boolean) ? months.map((month) => month || '0') : undefined,
  }));
  return { ...values, lines };
}

/** Typing a month changes the year's amount with it. Typing that amount keeps the months' pattern. */
function Months({ line }: { line: string }): ReactElement {
  const { setValue, getValues } = useFormContext();
  const addUp = (): void =>
    setValue(`${line}.amount`, plain(sum((getValues(`${line}.months`) as string[]).map((month) => orZero(month)))));
  const { baseCurrency } = useProfile().company;
  const [isOpen, setIsOpen] = useState(false);

  function open(): void {
    const { amount, months } = getValues(line) as Line;
    setValue(
      `${line}.months`,
      spreadOverMonths(
        orZero(amount),
        months.map((month) => orZero(month)),
        baseCurrency,
      ),
    );
    setIsOpen(true);
  }
  if (!isOpen) {
    return (
      <Button variant="ghost" onClick={open}>
        By month
      </Button>
    );
  }
  return (
    <InLineGrid value={false}>
      <Grid templateColumns={{ base: 'repeat(3, 1fr)', xl: 'repeat(6, 1fr)' }} gap="2" onChange={addUp}>
        {monthNames.map((name, at) => (
          <DecimalField key={name} name={`${line}.months.${at}`} label={name} />
        ))}
      </Grid>
    </InLineGrid>
  );
}

const columns: LineColumn[] = [
  {
    header: 'Account',
    width: 'minmax(0, 2fr)',
    cell: (line) => <PickerField name={`${line}.accountId`} label="Account" source={expenses} />,
  },
  decimalColumn('amount', 'For the year', '9rem'),
  { header: 'Months', width: 'minmax(0, 4fr)', fullOnPhone: true, cell: (line) => <Months line={line} /> },
];

function Lines(): ReactElement {
  const lines = useWatch({ name: 'lines' }) as Line[];
  return (
    <Panel flush>
      <LineGrid columns={columns} editing={editing} />
      <Sums sums={{ Total: <Money amount={plain(sum(lines.map(({ amount }) => orZero(amount))))} /> }} />
    </Panel>
  );
}

function FromActuals(): ReactElement {
  const { getValues, setValue } = useFormContext();
  async function fill(): Promise<void> {
    const { year, assetId, divisionId, risePercent } = getValues() as Record<'year' | 'risePercent', string> &
      Record<'assetId' | 'divisionId', Choice | null>;
    const scope = assetId ? { assetId: assetId.id } : { divisionId: divisionId?.id };
    const { lines } = await read(budgets.fromActuals, { ...scope, year, risePercent: risePercent || undefined });
    // What is typed already stays.
    const typed = (getValues('lines') as Line[]).filter((line) => !editing.isBlank(line));
    const added = lines.filter(({ accountId }) => !typed.some((line) => line.accountId?.id === accountId));
    if (added.length > 0) setValue('lines', [...typed, ...added.map(toLine)], { shouldDirty: true });
    else notify('The year before has no costs to add');
  }
  return (
    <Flex gap="3" align="end" wrap="wrap">
      <Box w="40">
        <DecimalField name="risePercent" label="Rise on last year, %" placeholder="0" signed />
      </Box>
      <Button variant="outline" onClick={() => void fill().catch(notifyOfProblem)}>
        Fill in from last year's costs
      </Button>
    </Flex>
  );
}

export function NewBudgetPage(): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: budgets.create,
    posts: { page: pages.budget, change: budgets.revise },
    draftName: 'new budget',
    values: { year: useToday().slice(0, 4), assetId: null, divisionId: null, risePercent: '', lines: [blank] },
    toInput,
    onDone: ({ id }) => navigate(pages.budget(id), { replace: true }),
  });
  const isForVessel = Boolean(useWatch({ control: form.fields.control, name: 'assetId' }));
  return (
    <Page title="New budget" back={{ to: paths.budgets, label: 'Budgets' }}>
      <Form form={form}>
        <Panel>
          <Stack gap="4">
            <FieldRow>
              <TextField
                name="year"
                label="Year"
                inputMode="numeric"
                hint="The one in which the financial year starts."
              />
              <PickerField name="assetId" label="Vessel" source={vesselAssets} placeholder="None" />
              {!isForVessel && <OwnDivisionField placeholder="The whole company" />}
            </FieldRow>
            <FromActuals />
          </Stack>
        </Panel>
        <Lines />
        <FormButtons submit="Set budget" />
      </Form>
    </Page>
  );
}

function RevisionForm({ budget }: { budget: Budget }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: budgets.revise,
    record: budget,
    values: { reason: '', lines: budget.lines.map(toLine) },
    rows: { lines: { key: ({ accountId }) => accountId?.id ?? '', name: ({ accountId }) => accountId?.label ?? '' } },
    toInput,
    onDone: ({ id }) => navigate(pages.budget(id), { replace: true }),
  });
  return (
    <Form form={form}>
      <Lines />
      <NoteField name="reason" label="Why it is revised" />
      <FormButtons submit="Save revision" />
    </Form>
  );
}

export function ReviseBudgetPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(budgets.get, { id });
  const budget = query.currentData;
  return (
    <Page
      title="Revise budget"
      summary={budget && `${budget.name} ${budget.year}`}
      back={{ to: pages.budget(id), label: 'Back to the budget' }}
    >
      <Loaded query={query}>{(loaded) => <RevisionForm budget={loaded} />}</Loaded>
    </Page>
  );
}
