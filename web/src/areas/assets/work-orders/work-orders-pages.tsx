import { HStack } from '@chakra-ui/react';
import { pages, WorkKind, workOrders } from '@fairlead/contracts';
import {
  DataTable,
  Empty,
  isMonth,
  LinkButton,
  type List,
  ListBar,
  NewButton,
  Page,
  SelectFilter,
  useList,
  useMay,
  useToday,
  type View,
  wordOptions,
} from '@fairlead/web-kit';
import { Wrench } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocation, useParams } from 'react-router';
import { AssetFilter, DEFECT_PATH } from '../../../shared/assets/asset-parts';
import { workColumn } from '../../../shared/assets/work-columns';
import { WorkBoard } from './work-board';
import { WorkCalendar } from './work-calendar';

const LAYOUTS = { List: '', Board: '/board', Calendar: '/calendar' };

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'To do', filters: { unfinished: 'true' } },
  { label: 'Mine', filters: { unfinished: 'true', mine: 'true' } },
  { label: 'Overdue', filters: { overdue: 'true' } },
  { label: 'Short of parts', filters: { short: 'true' } },
  { label: 'To approve', filters: { toApprove: 'true' } },
];

interface FrameProps {
  layout: keyof typeof LAYOUTS;
  children: (list: List<typeof workOrders.list>) => ReactNode;
}

/** What is there to do? The three layouts share their filters. */
function Frame({ layout, children }: FrameProps): ReactElement {
  const list = useList(workOrders.list);
  const { search } = useLocation();
  const may = useMay();
  const actions = (
    <>
      <HStack as="nav" aria-label="Layout" gap="0.5" me="2">
        {Object.entries(LAYOUTS).map(([name, path]) => (
          <LinkButton
            key={name}
            to={pages.workOrders + path + search}
            variant={name === layout ? 'subtle' : 'ghost'}
            aria-current={name === layout}
          >
            {name}
          </LinkButton>
        ))}
      </HStack>
      {may('defect.report') && (
        <LinkButton variant="outline" to={DEFECT_PATH}>
          Report defect
        </LinkButton>
      )}
      <NewButton needs="work-order.write" to={`${pages.workOrders}/new`}>
        New work order
      </NewButton>
    </>
  );

  return (
    <Page title="Work orders" actions={actions}>
      <ListBar list={list} views={views} searchLabel="Search number, title or asset">
        <AssetFilter list={list} />
        <SelectFilter list={list} name="kind" noun="kind" options={wordOptions(WorkKind.options)} />
      </ListBar>
      {children(list)}
    </Page>
  );
}

export function WorkOrdersPage(): ReactElement {
  const { work, asset, priority, assignee, planned, due, status } = workColumn;
  const empty = (
    <Empty icon={Wrench} title="No work orders yet">
      Schedules raise them as they fall due, and anyone can report a defect.
    </Empty>
  );
  return (
    <Frame layout="List">
      {(list) => (
        <DataTable
          list={list}
          columns={[work, asset, priority, assignee, planned, due, status]}
          rowLink={({ id }) => pages.workOrder(id)}
          empty={empty}
        />
      )}
    </Frame>
  );
}

export function WorkBoardPage(): ReactElement {
  return <Frame layout="Board">{({ filters }) => <WorkBoard filters={filters} />}</Frame>;
}

export function WorkCalendarPage(): ReactElement {
  const { month } = useParams();
  const thisMonth = useToday().slice(0, 7);
  return (
    <Frame layout="Calendar">
      {({ filters }) => <WorkCalendar month={isMonth(month) ? month : thisMonth} filters={filters} />}
    </Frame>
  );
}
