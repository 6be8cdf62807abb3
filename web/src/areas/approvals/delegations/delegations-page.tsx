import { type Delegation, delegations, inWords } from '@fairlead/contracts';
import {
  type Choice,
  type Column,
  DataTable,
  Day,
  DialogButton,
  Empty,
  FieldRow,
  Form,
  FormButtons,
  ListBar,
  notify,
  Page,
  PickerField,
  Status,
  TextField,
  type Tone,
  useList,
  useMay,
  useOperationForm,
  useProfile,
  useToday,
  VerbButton,
  type View,
} from '@fairlead/web-kit';
import { Plane } from 'lucide-react';
import type { ReactElement } from 'react';
import { fellowApprovers } from '../../../shared/approvals/people';

const TONES: Record<Delegation['status'], Tone> = {
  planned: 'moving',
  active: 'good',
  over: 'neutral',
  revoked: 'neutral',
};

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Active or planned', filters: { current: 'true' } },
];

const columns: Column<Delegation>[] = [
  { header: 'Stand-in', cell: ({ delegateName }) => delegateName },
  { header: 'Signs for', cell: ({ approverName }) => approverName },
  { header: 'First day', sort: 'startsOn', from: 'md', cell: ({ startsOn }) => <Day date={startsOn} /> },
  { header: 'Last day', cell: ({ endsOn }) => <Day date={endsOn} /> },
  { header: 'Status', from: 'sm', cell: ({ status }) => <Status tone={TONES[status]}>{inWords(status)}</Status> },
  {
    header: 'Action',
    align: 'end',
    cell: (row) =>
      row.actions.includes('revoke') && (
        <VerbButton
          operation={delegations.revoke}
          record={row}
          variant="ghost"
          label="Revoke"
          done="Delegation revoked"
        />
      ),
  },
];

/** Who signs for whom while they are away? */
export function DelegationsPage(): ReactElement {
  const list = useList(delegations.list);
  const add = (
    <DialogButton
      label="New delegation"
      title="New delegation"
      size="sm"
      variant="solid"
      offered={useMay()('delegation.write')}
    >
      {(close) => <DelegationForm onDone={close} />}
    </DialogButton>
  );
  return (
    <Page
      title="Delegations"
      summary="A stand-in signs orders and scrap in the approver's name, but never their own."
      actions={add}
    >
      <ListBar list={list} views={views} searchLabel="Search names" />
      <DataTable
        list={list}
        columns={columns}
        empty={
          <Empty icon={Plane} title="Nobody has delegated">
            Before you go on leave or to sea, name a colleague who signs for you on those days.
          </Empty>
        }
      />
    </Page>
  );
}

function DelegationForm({ onDone }: { onDone: () => void }): ReactElement {
  const { id, name } = useProfile();
  const form = useOperationForm({
    operation: delegations.create,
    values: { approverId: { id, label: name } satisfies Choice, delegateId: null, startsOn: useToday(), endsOn: '' },
    onDone: ({ delegateName, approverName }) => {
      notify(`${delegateName} stands in for ${approverName}`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      {useMay()('user.write') && <PickerField name="approverId" label="Approver" source={fellowApprovers} />}
      <PickerField name="delegateId" label="Stand-in" source={fellowApprovers} />
      <FieldRow>
        <TextField name="startsOn" label="First day" type="date" />
        <TextField name="endsOn" label="Last day" type="date" />
      </FieldRow>
      <FormButtons submit="Delegate" />
    </Form>
  );
}
