import { Stack } from '@chakra-ui/react';
import {
  pages,
  printedDay,
  type Project,
  projects,
  type QuoteRequest,
  quoteRequests,
  type Requisition,
  type RequisitionRow,
  requisitions,
  vendors,
  warehouses,
} from '@fairlead/contracts';
import {
  type Choice,
  choiceOf,
  FieldRow,
  filled,
  Form,
  FormButtons,
  LineGrid,
  LinkButton,
  Loaded,
  MultiPickerField,
  named,
  NoteField,
  Page,
  Panel,
  type PickerSource,
  type RowRule,
  TextField,
  textsOf,
  typedColumn,
  useMay,
  useOperationForm,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { projectChoice, ProjectField } from '../../../shared/assets/project-field';
import { editingItemLines, itemColumns } from '../../../shared/inventory/item-lines';
import { MasterField } from '../../../shared/masters/master-field';
import { warehouseKind } from '../../../shared/masters/master-kinds';
import { goodsColumn, type GoodsLine, goodsOf, isBlankGoods } from '../goods-lines';
import { NextSailing } from './next-sailing';
import { REQUESTS_PATH } from './request-parts';

type Line = GoodsLine & { id?: string; detail: string };

const blankLine: Line = { itemId: null, description: null, quantity: '', detail: '' };
const columns = [goodsColumn, ...itemColumns().slice(1), typedColumn('detail', 'Details for vendors')];
const editing = { ...editingItemLines(blankLine, { quantity: 'quantity' }), isBlank: isBlankGoods };
const lineRows: RowRule<Line> = {
  key: ({ id = '' }) => id,
  name: ({ itemId, description }) => itemId?.label ?? description ?? '',
};

const vendorsToAsk: PickerSource = { list: vendors.list, filters: { active: true, onHold: false }, toChoice: choiceOf };

function requisitionChoice({ id, number, summary }: RequisitionRow): Choice {
  return { id, label: number, detail: summary };
}

const openRequisitions: PickerSource = {
  list: requisitions.list,
  filters: { status: 'open' },
  toChoice: requisitionChoice,
};

interface RequestFormProps {
  request?: QuoteRequest;
  /** What a new one starts from. */
  requisition?: Requisition;
  project?: Project;
  store?: { id: string; name: string };
}

/** A yard can't quote without knowing when it must have room for her. */
function daysOfWork({ startsOn, endsOn }: Project): string {
  return `The work is planned from ${printedDay(startsOn)} to ${printedDay(endsOn)}.`;
}

function RequestForm({ request, requisition, project, store }: RequestFormProps): ReactElement {
  const navigate = useNavigate();
  const may = useMay();
  const lines = request?.lines.map((line): Line => ({ ...goodsOf(line), id: line.id, detail: line.detail ?? '' }));
  const form = useOperationForm({
    operation: request ? quoteRequests.update : quoteRequests.create,
    posts: request ? undefined : { page: pages.quoteRequest, change: quoteRequests.update },
    record: request,
    values: {
      ...textsOf(request, ['port', 'sailsOn', 'replyBy']),
      instructions: project ? daysOfWork(project) : (request?.instructions ?? ''),
      neededBy: (request ?? requisition)?.neededBy ?? project?.endsOn ?? '',
      warehouseId: named(requisition?.warehouseId, requisition?.warehouseName) ?? named(store?.id, store?.name),
      assetId: null,
      projectId: project ? projectChoice(project) : null,
      requisitionIds: requisition ? [requisitionChoice(requisition)] : [],
      vendorIds: request?.quotes.map(({ vendorId, vendorName }): Choice => ({ id: vendorId, label: vendorName })) ?? [],
      lines: lines ?? ((requisition ?? project) ? [] : [blankLine]),
    },
    rows: request && { lines: lineRows },
    toInput: (values) => ({ ...values, lines: filled(values.lines, editing) }),
    onDone: ({ id }) => navigate(pages.quoteRequest(id), { replace: true }),
  });

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          <MultiPickerField name="vendorIds" label="Vendors" source={vendorsToAsk} />
          {!request && (
            <FieldRow>
              <MultiPickerField
                name="requisitionIds"
                label="Requisitions"
                source={openRequisitions}
                hint="What is open of their lines is asked for."
              />
              <MasterField kind={warehouseKind} name="warehouseId" label="Deliver to" placeholder="The requisitions'" />
              {may('asset.read') && <AssetField name="assetId" label="For asset" />}
              <ProjectField current hint="With no lines, its specification is asked for." />
            </FieldRow>
          )}
          <FieldRow>
            <TextField name="port" label="Port of delivery" />
            <TextField name="neededBy" label="Deliver by" type="date" />
            <TextField name="sailsOn" label="She sails on" type="date" hint="Vendors don't see this." />
            <TextField
              name="replyBy"
              label="Reply by"
              type="date"
              hint={request ? undefined : 'If empty, in two weeks at most.'}
            />
          </FieldRow>
          <NextSailing warehouseId={request?.warehouseId} />
          <NoteField name="instructions" label="Instructions" hint="Vendors see these." />
        </Stack>
      </Panel>
      {!request?.quotedCount && !project && (
        <Panel flush title={requisition ? 'Further lines' : 'Lines'}>
          <LineGrid columns={columns} editing={editing} />
        </Panel>
      )}
      <FormButtons submit={request ? 'Save' : 'Raise request'}>
        <LinkButton variant="ghost" to={request ? pages.quoteRequest(request.id) : REQUESTS_PATH}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

function ProjectRequestForm({ project }: { project: Project }): ReactElement {
  return (
    <Loaded query={useRead(warehouses.list, { aboardId: project.assetId, active: true, limit: 1 })}>
      {({ items: [store] }) => <RequestForm project={project} store={store} />}
    </Loaded>
  );
}

export function NewRequestPage(): ReactElement {
  const [search] = useSearchParams();
  const [requisitionId, projectId] = [search.get('requisitionId'), search.get('projectId')];
  const project = useRead(projects.get, projectId ? { id: projectId } : undefined);
  const requisition = useRead(requisitions.get, requisitionId ? { id: requisitionId } : undefined);
  return (
    <Page title="New request for quotes" back={{ to: REQUESTS_PATH, label: 'Requests for quotes' }}>
      {requisitionId && <Loaded query={requisition}>{(loaded) => <RequestForm requisition={loaded} />}</Loaded>}
      {projectId && <Loaded query={project}>{(loaded) => <ProjectRequestForm project={loaded} />}</Loaded>}
      {!requisitionId && !projectId && <RequestForm />}
    </Page>
  );
}

export function EditRequestPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(quoteRequests.get, { id });
  return (
    <Page
      title={`Edit ${query.currentData?.number ?? 'request'}`}
      back={{ to: pages.quoteRequest(id), label: 'Back to the request' }}
    >
      <Loaded query={query}>{(request) => <RequestForm request={request} />}</Loaded>
    </Page>
  );
}
