import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Company, eventually, runFairlead, SampleCompany, scratchFolder } from '@fairlead/testing';

let folder: string;

beforeEach(async () => (folder = await scratchFolder()));
afterEach(() => rm(folder, { recursive: true }));

test('the sample company leaves a data folder that is not its own as it is', async () => {
  await mkdir(join(folder, 'secrets'));
  await writeFile(join(folder, 'secrets/root-key'), 'a real key');

  const { code, output } = await runFairlead(['start', '--demo'], { FAIRLEAD_DATA_DIR: folder });

  expect(code).toBe(1);
  expect(output).toContain("holds data that is not the sample company's");
  expect(await readdir(folder, { recursive: true })).toEqual(['secrets', 'secrets/root-key']);
  expect(await readFile(join(folder, 'secrets/root-key'), 'utf8')).toBe('a real key');
});

test("it refuses a real company's database, and writes nothing there or in its own folder", async () => {
  const given = await Company.open();
  try {
    const { code, output } = await given.product.run(['start', '--demo'], { FAIRLEAD_DATA_DIR: folder });

    expect(code).toBe(1);
    expect(output).toContain('Unset DATABASE_URL and NATS_URL');
    expect(await given.product.sql('SELECT email FROM identity.users')).toEqual([{ email: given.admin.email }]);
    expect(await readdir(folder)).toEqual([]);
  } finally {
    await given.close();
  }
});

test('Ctrl+C ends a load, and a plain start refuses the half-loaded folder', async () => {
  const sample = await SampleCompany.start();
  try {
    await eventually(() => expect(sample.process.output).toContain(' 0% '), 90_000);
    expect(await sample.process.stop()).toBe(0);

    const { code, output } = await runFairlead(['start'], sample.settings);
    expect(code).toBe(1);
    expect(output).toContain('has not finished loading');
  } finally {
    await sample.close();
  }
});
