import { Box } from '@chakra-ui/react';
import { type ApprovalRule, roles } from '@fairlead/contracts';
import {
  DecimalField,
  EntryCards,
  FieldRow,
  Form,
  FormButtons,
  MultiPickerField,
  named,
  notify,
  SelectField,
  TickField,
  useOperationForm,
  useProfile,
  useRead,
  VerbButton,
} from '@fairlead/web-kit';
import { type ReactElement, useMemo } from 'react';
import type { Matrix } from '../../../shared/approvals/matrices';
import { holdersOf } from '../../../shared/approvals/people';
import { MasterField } from '../../../shared/masters/master-field';
import { divisionKind } from '../../../shared/masters/master-kinds';

interface RuleFormProps {
  matrix: Matrix;
  rule?: ApprovalRule;
  onDone: () => void;
}

export function RuleForm({ matrix, rule, onDone }: RuleFormProps): ReactElement {
  const currency = useProfile().company.baseCurrency;
  const levels = rule?.levels.map((level) => ({
    role: level.role ?? '',
    overBudget: level.overBudget ?? false,
    userIds: level.users.map(({ id, name }) => named(id, name)),
  }));
  const form = useOperationForm({
    operation: rule ? matrix.operations.update : matrix.operations.create,
    record: rule,
    values: {
      divisionId: named(rule?.divisionId, rule?.divisionName),
      from: rule?.from ?? '0',
      to: rule?.to ?? '',
      levels: levels ?? [{ role: 'approver', userIds: [], overBudget: false }],
    },
    onDone: () => {
      notify('Rule saved', 'What was already submitted keeps its route.');
      onDone();
    },
  });

  return (
    <Form form={form}>
      <FieldRow>
        <DecimalField name="from" label={`From (${currency})`} />
        <DecimalField name="to" label={`To under (${currency})`} placeholder="No limit" />
      </FieldRow>
      <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="General rule" />
      <Levels matrix={matrix} />
      <FormButtons submit="Save rule">
        {rule && (
          <Box me="auto">
            <VerbButton
              operation={matrix.operations.remove}
              record={rule}
              label="Remove"
              done="Rule removed"
              confirm={{ title: 'Remove this rule?', consequence: "What no rule covers can't be submitted." }}
              onDone={onDone}
            />
          </Box>
        )}
      </FormButtons>
    </Form>
  );
}

function Levels({ matrix: { permission, document, hasBudgets } }: { matrix: Matrix }): ReactElement {
  const approvers = useMemo(() => holdersOf(permission), [permission]);

  const signing = useRead(roles.list, {}).data?.items.filter(({ permissions }) => permissions.includes(permission));
  const roleOptions = [
    { value: '', label: 'No role' },
    ...(signing ?? []).map(({ key, name }) => ({ value: key, label: name })),
  ];

  return (
    <EntryCards
      name="levels"
      noun="Level"
      blank={{ role: '', userIds: [], overBudget: false }}
      none={`With no levels, ${document} is approved as soon as it is submitted.`}
    >
      {(level) => (
        <>
          <FieldRow>
            <SelectField name={`${level}.role`} label="Anyone with the role" options={roleOptions} />
            <MultiPickerField name={`${level}.userIds`} label="Or one of these people" source={approvers} />
          </FieldRow>
          {hasBudgets && <TickField name={`${level}.overBudget`} label="Only for an order that goes over its budget" />}
        </>
      )}
    </EntryCards>
  );
}
