import { contracts, recordSearch, tariffImport, tariffs } from '@fairlead/contracts';
import { eventually, Harbour } from '@fairlead/testing';
import { type Charterer, refusal } from './charterer';

export function tariffStories(office: Charterer) {
  const harbour = new Harbour(office);
  const price = ({ id }, from, to, more = {}) =>
    office.admin.call(tariffs.price, { id, size: '3000', from, to, ...more });
  const netOn = async (tariff, day) => (await price(tariff, `${day}T10:00:00Z`, `${day}T10:40:00Z`)).net;

  test("prices by the period begun, with the surcharges of its start on the company's clock", async () => {
    const fuelSurcharges = [{ from: '2025-06-15', rate: '8' }];
    const tariff = await harbour.tariff({ weekendRate: '50', nightRate: '25', fuelSurcharges });
    const net = async (...asked) => (await price(tariff, ...asked)).net;

    expect(await net('2025-06-04T10:00:00Z', '2025-06-04T10:40:00Z')).toBe('420.00');
    expect(await net('2025-06-04T10:00:00Z', '2025-06-04T11:01:00Z')).toBe('630.00');
    expect(await net('2025-06-04T10:00:00Z', '2025-06-04T11:35:00Z')).toBe('840.00');
    expect(await net('2025-06-08T10:00:00Z', '2025-06-08T10:40:00Z')).toBe('630.00');
    expect(await net('2025-06-15T10:00:00Z', '2025-06-15T10:40:00Z')).toBe('680.40');
    expect(await net('2025-06-15T10:00:00Z', '2025-06-15T10:40:00Z', { boats: 2 })).toBe('1360.80');
    // It is still Friday in Greenwich, and Saturday in Oslo.
    expect(await net('2025-06-06T22:10:00Z', '2025-06-06T22:50:00Z')).toBe('630.00');
    await expect(net('2025-06-04T10:00:00Z', '2025-06-04T10:40:00Z', { size: '5001' })).rejects.toMatchObject(
      refusal('past-last-band'),
    );
    await expect(net('2025-06-04T10:00:00Z', '2025-06-04T09:00:00Z')).rejects.toMatchObject(
      refusal('ends-before-start'),
    );
  });

  test('keeps its earlier prices beside new ones, which can be corrected or removed', async () => {
    const tariff = await harbour.tariff({ nightRate: '25' });
    const bands = (first) => [{ upTo: '5000', first, further: '250' }];
    const { id } = tariff;
    const nets = async () => [await netOn(tariff, '2025-06-30'), await netOn(tariff, '2025-07-01')];

    expect(
      await office.admin.call(tariffs.update, { id, validFrom: '2025-07-01', bands: bands('5000') }),
    ).toMatchObject({
      nightRate: '25',
      editions: [{ validFrom: null }, { validFrom: '2025-07-01' }],
    });
    await office.admin.call(tariffs.update, { id, bands: bands('500') });
    expect(await nets()).toEqual(['420.00', '500.00']);

    await office.admin.call(tariffs.removeEdition, { id, validFrom: '2025-07-01' });
    expect(await nets()).toEqual(['420.00', '420.00']);
    await expect(office.admin.call(tariffs.removeEdition, { id, validFrom: null })).rejects.toMatchObject(
      refusal('only-edition'),
    );
  });

  test('is named by a contract in its own currency, and found by search', async () => {
    const tariff = await harbour.tariff({ area: 'Skagerrak approaches' });
    const terms = { title: 'Towage', customerId: (await harbour.agent()).id, tariffId: tariff.id, discountRate: '10' };

    await expect(office.admin.call(contracts.create, { ...terms, currency: 'NOK' })).rejects.toMatchObject(
      refusal('other-currency'),
    );
    const { id } = await office.admin.call(contracts.create, terms);
    expect(await office.admin.call(contracts.get, { id })).toMatchObject({
      tariffName: tariff.name,
      discountRate: '10',
    });
    await expect(office.admin.call(tariffs.update, { id: tariff.id, currency: 'NOK' })).rejects.toMatchObject(
      refusal('tariff-in-use'),
    );
    await eventually(async () =>
      expect((await office.admin.call(recordSearch.find, { q: 'Skagerrak' })).items).toMatchObject([{ id: tariff.id }]),
    );
  });

  test('is imported with a row for each band of each edition', async () => {
    const header = 'Code,Name,Valid from,Up to,First price,Further price,First minutes,Further minutes,Weekend %';
    const rows = [
      'IMP,Imported,2025-01-01,20000,700,350,60,30,50%',
      'IMP,Imported,2025-01-01,5000,420,210,,,',
      'IMP,Imported,2025-07-01,5000,440,220,,,',
    ];
    const send = (...lines) => office.admin.import(tariffImport, [header, ...lines].join('\n'));

    await expect(send(rows[0], 'IMP,Imported,2025-01-01,20000.0,1,1,,,')).rejects.toMatchObject({
      errors: [{ row: 3, column: 'Up to' }],
    });
    await expect(send(rows[0], 'IMP,Imported,2025-01-01,5000,1,1,45,,')).rejects.toMatchObject({
      errors: [{ row: 3, column: 'First minutes' }],
    });
    await expect(send(rows[1])).rejects.toMatchObject({ errors: [{ row: 2, column: 'First minutes' }] });
    expect(await send(...rows)).toMatchObject({ created: 1 });

    const [tariff] = await office.admin.all(tariffs.list, { code: 'IMP' });
    expect([await netOn(tariff, '2025-06-08'), await netOn(tariff, '2025-07-06')]).toEqual(['630.00', '660.00']);
  });
}
