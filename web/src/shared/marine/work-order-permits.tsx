import { pages, permits, vessels } from '@fairlead/contracts';
import { ListPreview, useMay, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { NewPermitButton, permitColumns, PERMITS_PATH } from './permit-parts';

/** For the page of a work order on a vessel. */
export function WorkOrderPermits({
  workOrderId,
  aboardId,
}: {
  workOrderId: string;
  aboardId: string | null;
}): ReactNode {
  const seesPermits = useMay()('permit.read');
  const vessel = useRead(vessels.ofAsset, seesPermits && aboardId ? { id: aboardId } : undefined).currentData;
  return (
    vessel && (
      <ListPreview
        title="Permits"
        list={permits.list}
        filters={{ workOrderId }}
        all={PERMITS_PATH}
        columns={permitColumns.filter(({ from }) => !from)}
        rowLink={({ id }) => pages.permit(id)}
        none="None is written for this work."
        action={<NewPermitButton size="xs" variant="outline" given={{ vesselId: vessel.id, workOrderId }} />}
      />
    )
  );
}
