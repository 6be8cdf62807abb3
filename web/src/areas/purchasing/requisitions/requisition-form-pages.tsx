import { Stack } from '@chakra-ui/react';
import { pages, type Requisition, requisitions } from '@fairlead/contracts';
import {
  type Choice,
  FieldRow,
  Form,
  FormButtons,
  LineGrid,
  LinkButton,
  Loaded,
  named,
  NoteField,
  Page,
  Panel,
  TextField,
  TickField,
  useMay,
  useOperationForm,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { editingItemLines, itemColumns } from '../../../shared/inventory/item-lines';
import { WithOwnStore } from '../../../shared/inventory/own-store';
import { MasterField } from '../../../shared/masters/master-field';
import { divisionKind, warehouseKind } from '../../../shared/masters/master-kinds';
import { useProposal } from '../../../shared/purchasing/ask-for';
import { goodsColumn, type GoodsLine, goodsOf, isBlankGoods, withoutBlankGoods } from '../goods-lines';
import { REQUISITIONS_PATH } from './requisition-parts';

const blankLine: GoodsLine = { itemId: null, description: null, quantity: '' };
const columns = [goodsColumn, ...itemColumns().slice(1)];
const editing = { ...editingItemLines(blankLine, { quantity: 'quantity' }), isBlank: isBlankGoods };

function RequisitionForm({
  requisition,
  store = null,
}: {
  requisition?: Requisition;
  store?: Choice | null;
}): ReactElement {
  const navigate = useNavigate();
  const proposal = useProposal();
  const proposedFor = proposal && ` for ${(proposal.asset ?? proposal.warehouse)?.id ?? ''}`;
  const form = useOperationForm({
    operation: requisition ? requisitions.update : requisitions.create,
    posts: requisition ? undefined : { page: pages.requisition, change: requisitions.update },
    record: requisition,
    draftName: requisition ? undefined : `requisition${proposedFor ?? ''}`,
    values: {
      warehouseId: proposal?.warehouse ?? named(requisition?.warehouseId, requisition?.warehouseName) ?? store,
      divisionId: named(requisition?.divisionId, requisition?.divisionName),
      assetId: proposal?.asset ?? named(requisition?.assetId, requisition?.assetName),
      neededBy: (requisition ?? proposal)?.neededBy ?? '',
      urgent: requisition?.urgent ?? false,
      note: (requisition ?? proposal)?.note ?? '',
      lines: (requisition ?? proposal)?.lines.map(goodsOf) ?? [blankLine],
    },
    toInput: withoutBlankGoods,
    onDone: ({ id }) => navigate(pages.requisition(id), { replace: true }),
  });

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            <MasterField kind={warehouseKind} name="warehouseId" label="Deliver to" />
            <TextField name="neededBy" label="Needed by" type="date" />
            {useMay()('asset.read') && <AssetField name="assetId" label="For asset" />}
            <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="The warehouse's" />
          </FieldRow>
          <TickField name="urgent" label="Urgent" />
          <NoteField name="note" label="Purpose" hint="Buyers and approvers see this." />
        </Stack>
      </Panel>
      <Panel flush>
        <LineGrid columns={columns} editing={editing} />
      </Panel>
      <FormButtons submit={requisition ? 'Save' : 'Send to purchasing'}>
        <LinkButton variant="ghost" to={requisition ? pages.requisition(requisition.id) : REQUISITIONS_PATH}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

export function NewRequisitionPage(): ReactElement {
  return (
    <Page title="New requisition" back={{ to: REQUISITIONS_PATH, label: 'Requisitions' }}>
      <WithOwnStore>{(store) => <RequisitionForm store={store} />}</WithOwnStore>
    </Page>
  );
}

export function EditRequisitionPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(requisitions.get, { id });
  return (
    <Page
      title={`Edit ${query.currentData?.number ?? 'requisition'}`}
      back={{ to: pages.requisition(id), label: 'Back to the requisition' }}
    >
      <Loaded query={query}>{(requisition) => <RequisitionForm requisition={requisition} />}</Loaded>
    </Page>
  );
}
