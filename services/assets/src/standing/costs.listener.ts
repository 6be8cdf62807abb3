import { assetCostFeed, type EventOf } from '@fairlead/contracts';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

@Controller()
export class CostsListener {
  @Listens({ name: 'asset-costs', feed: assetCostFeed, touches: ['Asset', 'WorkOrder'] })
  async follow(events: EventOf<typeof assetCostFeed>[], work: UnitOfWork): Promise<void> {
    const rows = events
      .filter(({ state }) => state.assetId)
      .map(({ state }) => ({ ...state, asset_id: state.assetId, work_order_id: state.workOrderId }));
    await work.db.query(
      'INSERT INTO asset_costs SELECT * FROM json_populate_recordset(NULL::asset_costs, $1) ON CONFLICT DO NOTHING',
      [JSON.stringify(rows)],
    );
  }
}
