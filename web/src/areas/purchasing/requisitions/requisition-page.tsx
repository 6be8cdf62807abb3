import { Box } from '@chakra-ui/react';
import {
  type OrderStatus,
  pages,
  type Requisition,
  type RequisitionLine,
  requisitions,
  type Supply,
} from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import {
  type Column,
  Day,
  Facts,
  formatDay,
  formatQuantity,
  Gauge,
  LinkButton,
  linkTo,
  Loaded,
  NoWrap,
  Page,
  Panel,
  Quantity,
  RecordLink,
  RowsTable,
  StatusPath,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Goods } from '../../../shared/purchasing/order-lines';
import { RecordHistory } from '../../../shared/records/record-history';
import { RequestsPreview } from '../quotes/request-parts';
import { BuyerActions } from './buyer-actions';
import { REQUISITIONS_PATH, RequisitionStatus } from './requisition-parts';

const STAGES = ['Asked for', 'With a buyer', 'Delivery'];
const REACHED: Partial<Record<Requisition['status'], number>> = { open: 1, ordered: 2, delivered: 3 };

const PROGRESS: Partial<Record<OrderStatus, string>> = {
  draft: 'being drafted',
  pending: 'waiting for approval',
  rejected: 'being corrected',
  approved: 'on its way',
  closed: 'closed short',
};

/** `unit` is given where it is only a part of the line. */
function SupplyNote({
  kind,
  id,
  number,
  status,
  expectedOn,
  coming,
  delivered,
  unit,
}: Supply & { unit?: string }): ReactElement {
  const page = kind === 'order' ? pages.purchaseOrder(id) : pages.stockTransfer(id);
  const isComing = expectedOn && (status === 'approved' || status === 'partly-received');
  const progress = isComing ? `expected ${formatDay(expectedOn)}` : PROGRESS[status];
  return (
    <Box>
      {unit !== undefined && `${formatQuantity(plain(sum([coming, delivered])))} ${unit} on `}
      <NoWrap>
        <RecordLink underlined to={page}>
          {number}
        </RecordLink>
      </NoWrap>
      {progress && `, ${progress}`}
    </Box>
  );
}

const columns: Column<RequisitionLine>[] = [
  { header: 'Item', cell: (line) => <Goods {...line} /> },
  { header: 'Quantity', align: 'end', cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} /> },
  {
    header: 'Where it stands',
    cell: ({ status, supplies, reason, openQuantity, unitCode }) => (
      <>
        <RequisitionStatus status={status} />
        <Box fontSize="xs" color="fg.muted" mt="0.5">
          {status === 'open' && supplies.length > 0 && `${formatQuantity(openQuantity)} ${unitCode} still open`}
          {supplies.map((supply) => (
            <SupplyNote
              key={supply.id}
              {...supply}
              unit={supplies.length > 1 || status === 'open' || reason ? unitCode : undefined}
            />
          ))}
          {reason}
        </Box>
      </>
    ),
  },
  {
    header: 'Delivered',
    from: 'md',
    cell: ({ supply, deliveredQuantity, quantity }) =>
      supply && (
        <Gauge
          share={(100 * Number(deliveredQuantity)) / Number(quantity)}
          label={`${formatQuantity(deliveredQuantity)} of ${formatQuantity(quantity)}`}
        />
      ),
  },
];

export function RequisitionPage(): ReactElement {
  const query = useRead(requisitions.get, { id: useRecordId() });
  const requisition = query.currentData;
  return (
    <Page
      title={requisition?.number ?? 'Requisition'}
      back={{ to: REQUISITIONS_PATH, label: 'Requisitions' }}
      status={requisition && <RequisitionStatus {...requisition} />}
      actions={requisition && <Actions requisition={requisition} />}
    >
      <Loaded query={query}>{(loaded) => <Body requisition={loaded} />}</Loaded>
    </Page>
  );
}

function Body({ requisition }: { requisition: Requisition }): ReactElement {
  const { id, status, date, neededBy, raisedBy, note, lines } = requisition;
  const reached = REACHED[status];
  return (
    <>
      {reached !== undefined && <StatusPath stages={STAGES} reached={reached} />}
      <WithAside aside={<RecordHistory id={id} />}>
        <Panel>
          <Facts
            facts={{
              'Deliver to': linkTo(pages.warehouse, requisition.warehouseId, requisition.warehouseName),
              For: linkTo(pages.asset, requisition.assetId, requisition.assetName),
              Division: linkTo(pages.division, requisition.divisionId, requisition.divisionName),
              Date: <Day date={date} />,
              'Needed by': neededBy && <Day date={neededBy} />,
              'Raised by': raisedBy.name,
            }}
            notes={{ Purpose: note }}
          />
        </Panel>
        <Panel flush>
          <RowsTable label="Lines" rows={lines} columns={columns} />
        </Panel>
        <RequestsPreview filters={{ requisitionId: id }} />
      </WithAside>
    </>
  );
}

function Actions({ requisition }: { requisition: Requisition }): ReactElement {
  const { id, number, actions } = requisition;
  return (
    <>
      {actions.includes('cancel') && !actions.includes('decline') && (
        <VerbButton
          operation={requisitions.cancel}
          record={requisition}
          variant="ghost"
          label="Cancel requisition"
          done={`The open lines of ${number} are cancelled`}
          confirm={{ title: `Cancel ${number}?`, consequence: 'What a buyer has already ordered or sent still comes.' }}
        />
      )}
      {actions.includes('edit') && (
        <LinkButton variant="ghost" to={`${pages.requisition(id)}/edit`}>
          Edit
        </LinkButton>
      )}
      {actions.includes('order') && (
        <LinkButton variant="outline" to={`${pages.quoteRequest('new')}?requisitionId=${id}`}>
          Ask for quotes
        </LinkButton>
      )}
      <BuyerActions requisition={requisition} />
    </>
  );
}
