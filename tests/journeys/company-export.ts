import { readFile } from 'node:fs/promises';
import { companyExports } from '@fairlead/contracts';
import { strFromU8, unzipSync } from 'fflate';
import { press, send } from '../browser/steps';
import { journey } from './journey';
import { given, page } from './set-up';

journey('the whole company is exported and downloaded', [companyExports.start, companyExports.link], async () => {
  const { code } = await given.vendor();
  await page.goto('/dashboard/admin/export');
  await send(page, 'Export everything');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);

  expect(download.suggestedFilename()).toMatch(/^fairlead-export-[\d-]+\.zip$/);
  expect(strFromU8(unzipSync(await readFile(await download.path()))['purchasing/vendors.csv'])).toContain(code);
});
