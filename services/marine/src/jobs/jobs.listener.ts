import { assetCostFeed, assetNames, customerNames, type EventOf, siteNames } from '@fairlead/contracts';
import { copyNamesFromEvents, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

const assetAndSiteNames = { ...siteNames, recordTypes: [...siteNames.recordTypes, ...assetNames.recordTypes] };

@Controller()
export class JobsListener {
  @Listens({ name: 'customer-names', feed: customerNames, touches: ['Job'] })
  followCustomers(events: EventOf<typeof customerNames>[], work: UnitOfWork): Promise<void> {
    return copyNamesFromEvents(work, events);
  }

  @Listens({ name: 'asset-and-site-names', feed: assetAndSiteNames, touches: ['Job'] })
  followAssets(events: EventOf<typeof assetAndSiteNames>[], work: UnitOfWork): Promise<void> {
    return copyNamesFromEvents(work, events);
  }

  @Listens({ name: 'job-costs', feed: assetCostFeed, touches: ['Job'] })
  async followCosts(events: EventOf<typeof assetCostFeed>[], { db }: UnitOfWork): Promise<void> {
    await db.query(
      `INSERT INTO job_costs SELECT * FROM json_to_recordset($1) AS cost (id uuid, "jobId" uuid, "originId" uuid,
         "assetId" uuid, kind text, date date, amount numeric, "documentNumber" text, "documentPage" text)
       WHERE "jobId" IS NOT NULL ON CONFLICT DO NOTHING`,
      [JSON.stringify(events.map(({ state }) => state))],
    );
  }
}
