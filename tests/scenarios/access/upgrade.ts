import { randomUUID } from 'node:crypto';
import { apiKeys, assets, audit, documents, recordSearch, timeline } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { tablesHolding } from '../stored-text';
import { admin, given, sea } from './set-up';

const TYPED = 'correct horse in the wrong box';

/** Takes three migrations back, so that the next start runs them on what a test has stored. */
const AS_IN_THE_RELEASE = `
  ALTER TABLE identity.api_keys DROP keeper;
  ALTER TABLE identity.sign_in_attempts DROP claim_digest;
  CREATE INDEX ON identity.sign_in_attempts (account, created_at);
  DELETE FROM identity.migrations WHERE name = 'KeepersAndSecrets1790000000160';
  DELETE FROM identity.schedules;
  ALTER TABLE records.audit_entries DROP redaction_seal;
  ALTER TABLE records.documents DROP shared;
  DROP TABLE records.entries_to_redact;
  ALTER TABLE records.known_records RENAME vessel_asset_ids TO aboard;
  DELETE FROM records.migrations WHERE name IN ('SecretsAndSharing1790000000161', 'VesselAssetIds1790000000435');
  DELETE FROM records.schedules`;

function writeEvent(service, record, action, changes, state = {}) {
  const envelope = { id: randomUUID(), schemaVersion: 1, at: new Date().toISOString(), actor: null, requestId: 'old' };
  return given.product.sql(`INSERT INTO ${service}.outbox (record_type, size, event) VALUES ($1, 1000, $2)`, [
    record.type,
    JSON.stringify({ ...envelope, action, record, changes, state }),
  ]);
}

function failedSignIn(account) {
  const record = { id: randomUUID(), version: 1, type: 'sign-in-attempt', label: account, page: '/dashboard' };
  const changes = [
    { field: 'account', from: null, to: account },
    { field: 'reason', from: null, to: 'invalid-credentials' },
  ];
  return writeEvent('identity', { ...record, permission: 'user.read', divisionIds: [] }, 'failed', changes, {
    account,
  });
}

const sql = (statement) => given.product.sql(statement);
const hashes = () => sql('SELECT id, hash FROM records.audit_entries ORDER BY id');

describe('what release 0.1.0 stored', () => {
  let hashesBefore, key, vessel, master;

  beforeAll(async () => {
    vessel = await sea.vessel();
    master = await given.member('master', [], [vessel.assetId]);
    const leaver = await given.member('admin');
    key = await leaver.call(apiKeys.create, { name: 'Left behind', role: 'admin', expiresOn: '2999-01-01' });
    for (const [title, category] of [
      ['Old manual', 'manual'],
      ['Old Document of Compliance', 'certificate'],
      ['Old tax certificate', 'certificate'],
    ]) {
      await admin.upload(documents.create, { fileName: 'a.pdf', title, category, shared: false }, '%PDF');
    }

    const asset = { id: vessel.assetId, version: 0, type: 'asset', label: vessel.name, page: '/dashboard' };
    await writeEvent('assets', { ...asset, permission: 'asset.read', divisionIds: [] }, 'priced', [
      { field: 'purchaseCost', from: null, to: '7654321.00' },
    ]);
    for (const account of [TYPED, TYPED, admin.email]) await failedSignIn(account);
    await given.product.wake();
    await eventually(async () => {
      expect(await admin.call(audit.list, { flag: 'failed-sign-in' })).toMatchObject({ total: 3 });
      expect(await admin.call(audit.list, { action: 'priced' })).toMatchObject({ total: 1 });
      expect(await admin.call(recordSearch.find, { q: 'Old tax' })).toMatchObject({ total: 1 });
    });
    expect(await tablesHolding(given.product, [TYPED])).toHaveLength(3);

    const process = given.product.processOf('gateway');
    await process.stop();
    hashesBefore = await hashes();
    await sql(`UPDATE identity.users SET active = false WHERE id = '${leaver.id}'; ${AS_IN_THE_RELEASE}`);
    await process.startAgain();
  }, 120_000);

  test('loses each password that was typed as an account, and the chain keeps every hash', async () => {
    await eventually(async () => expect(await tablesHolding(given.product, [TYPED])).toEqual([]));

    const failures = await admin.all(audit.list, { flag: 'failed-sign-in' });
    expect(failures.map(({ recordLabel }) => recordLabel).sort()).toEqual([
      'An unknown account',
      'An unknown account',
      admin.email,
    ]);
    expect(await admin.call(audit.verify, {})).toMatchObject({ intact: true });
    expect((await hashes()).slice(0, hashesBefore.length)).toEqual(hashesBefore);
    await expect(sql("UPDATE records.audit_entries SET action = 'x'")).rejects.toThrow('append-only');
  });

  test("ends a leaver's key", () =>
    eventually(async () => expect(await admin.call(apiKeys.get, key)).toMatchObject({ status: 'revoked' })));

  test('opens the manuals and the Document of Compliance on board, and nothing else', async () => {
    const open = ['Old Document of Compliance', 'Old manual'];
    expect((await master.all(documents.list, { q: 'Old' })).map(({ title }) => title)).toEqual(open);
    const { items } = await master.call(recordSearch.find, { q: 'Old' });
    expect(items.map(({ label }) => label).sort()).toEqual(open);
  });

  test("hides a cost in an asset's earlier history from her master", async () => {
    const historyFor = async (member) => JSON.stringify(await member.call(timeline.list, { id: vessel.assetId }));
    await master.call(assets.get, { id: vessel.assetId });
    expect(await historyFor(admin)).toContain('7654321');
    expect(await historyFor(master)).not.toContain('7654321');
  });

  test('still shows a change to an entry that was redacted', async () => {
    const [{ id }] = await sql('SELECT min(id) AS id FROM records.audit_entries WHERE redaction_seal IS NOT NULL');
    await sql(`ALTER TABLE records.audit_entries DISABLE TRIGGER append_only;
               UPDATE records.audit_entries SET action = 'signed-in' WHERE id = ${id}`);
    expect(await admin.call(audit.verify, {})).toMatchObject({ firstFault: { entry: Number(id), fault: 'changed' } });
  });
});
