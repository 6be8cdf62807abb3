import {
  pages,
  type PmScheduleRow,
  pmSchedules,
  type Vessel,
  type WorkOrderRow,
  workOrders,
} from '@fairlead/contracts';
import {
  addDays,
  Loaded,
  NoRows,
  notifyOfProblem,
  Panel,
  RecordLink,
  Status,
  useMay,
  useReadAll,
  useToday,
  withFilters,
  write,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { dueInWords, ScheduleState } from '../../../shared/assets/schedule-columns';
import { WorkStatus } from '../../../shared/assets/work-columns';
import { TodayRow } from '../../../shared/routing/today-rows';

const DAYS_AHEAD = 7;
const SHOWN = 8;

function OrderRow({ order }: { order: WorkOrderRow }): ReactElement {
  const { id, title, assetName, overdue, actions, dueOn, dueReading, meterUnit } = order;
  const due = dueInWords(dueOn, dueReading, meterUnit);
  return (
    <TodayRow
      id={id}
      title={title}
      detail={due ? `${assetName}, due ${due}` : assetName}
      status={overdue ? <Status tone="bad">Overdue</Status> : <WorkStatus order={order} />}
      to={pages.workOrder(id) + (actions.includes('complete') ? '/work' : '')}
    />
  );
}

/** It fell due aboard, and has no work order until someone takes it up. */
function ScheduleRow({ schedule }: { schedule: PmScheduleRow }): ReactElement {
  const navigate = useNavigate();
  const { id, title, assetName, state, actions, nextDueOn, nextDueReading, meterUnit } = schedule;
  const row = {
    title,
    detail: `${assetName}, due ${dueInWords(nextDueOn, nextDueReading, meterUnit)}`,
    status: <ScheduleState state={state} />,
  };
  const takeUp = (): void =>
    void write(pmSchedules.raise, { id }).then(
      (order) => navigate(`${pages.workOrder(order.id)}/work`),
      notifyOfProblem,
    );
  return actions.includes('raise') ? (
    <TodayRow {...row} onTap={takeUp} />
  ) : (
    <TodayRow {...row} to={pages.pmSchedule(id)} />
  );
}

/** What has to be done this week? */
export function WorkDuePanel({ vessel: { assetId: withinId } }: { vessel: Vessel }): ReactElement {
  const lastDay = addDays(useToday(), DAYS_AHEAD);
  const work = useReadAll(workOrders.list, { withinId, unfinished: true });
  const schedules =
    useReadAll(pmSchedules.list, useMay()('asset.read') ? { withinId, active: true, due: true } : undefined).currentData
      ?.items ?? [];
  const unraised = schedules.filter(({ workOrderId }) => !workOrderId);
  const open = work.currentData?.items ?? [];
  const due = open.filter(
    ({ overdue, status, plannedOn }) => overdue || status === 'in-progress' || plannedOn <= lastDay,
  );

  const rows = [
    ...due.map((order) => ({ isLate: order.overdue, row: <OrderRow key={order.id} order={order} /> })),
    ...unraised.map((schedule) => ({
      isLate: schedule.state === 'overdue',
      row: <ScheduleRow key={schedule.id} schedule={schedule} />,
    })),
  ].sort((a, b) => Number(b.isLate) - Number(a.isLate));
  const [showsAll, setShowsAll] = useState(false);

  return (
    <Panel
      flush
      title="Work due"
      action={<RecordLink to={withFilters(pages.workOrders, { withinId, unfinished: true })}>All open work</RecordLink>}
    >
      <Loaded query={work}>
        {() =>
          rows.length > 0 ? (
            rows.slice(0, showsAll ? undefined : SHOWN).map(({ row }) => row)
          ) : (
            <NoRows>Nothing is due in the next {DAYS_AHEAD} days.</NoRows>
          )
        }
      </Loaded>
      {!showsAll && rows.length > SHOWN && (
        <TodayRow title={`${rows.length - SHOWN} more`} onTap={() => setShowsAll(true)} />
      )}
    </Panel>
  );
}
