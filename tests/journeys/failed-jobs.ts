import { housekeeping, pages, serviceNames } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { answerTo, press } from '../browser/steps';
import { journey } from './journey';
import { admin, given, page } from './set-up';

const failedIn = async (service) => (await admin.call(housekeeping(service).state, {})).failedJobs;

journey(
  'a job that each service had given up is retried',
  serviceNames.map((service) => housekeeping(service).retryJobs),
  async () => {
    const mailId = '00000000-0000-0000-0000-000000000001';
    for (const service of serviceNames) {
      await given.product.sql(`INSERT INTO ${service}.mail_queue (id, sealed_mail) VALUES ($1, 'spoilt')`, [mailId]);
      await given.product.sql(
        `SELECT job_queue.add_job($1, json_build_object('id', $2::text), job_key := $1, max_attempts := 1)`,
        [`${service}.send-mail`, mailId],
      );
    }
    await given.product.wake();
    for (const service of serviceNames) {
      await eventually(async () => expect(await failedIn(service)).toMatchObject([{ tries: 1, nextTryAt: null }]));
      await given.product.sql(`DELETE FROM ${service}.mail_queue WHERE id = $1`, [mailId]);
    }

    await page.goto(pages.services);
    for (const service of serviceNames) {
      const table = page.getByLabel(`Failed jobs of ${service}`);
      await table.getByRole('row', { name: /Send mail.*Given up/ }).waitFor();
      expect(await answerTo(page, () => press(table, 'Retry'))).toEqual({ retried: 1 });
      await table.waitFor({ state: 'hidden' });
      expect(await failedIn(service)).toEqual([]);
    }
  },
);
