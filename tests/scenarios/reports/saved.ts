import { savedReports } from '@fairlead/contracts';

export function savedStories(office) {
  test("a saved report is its owner's alone, and what could not be run is refused", async () => {
    const { given, admin } = office;
    const buyer = await given.member('buyer');
    const draft = { name: 'By category', report: 'spend', filters: { by: 'category', period: 'last-month', q: '' } };
    const { id, version, page } = await buyer.call(savedReports.create, draft);
    expect(page).toMatch(/^\/dashboard\/reports\/spend\?by=category&period=last-month$/);

    const refusals = {
      'duplicate-name': { name: 'BY CATEGORY' },
      'unknown-report': { report: 'gossip' },
      'unknown-filter': { filters: { colour: 'red' } },
      'invalid-input': { filters: { from: 'soon' } },
      'period-and-dates': { filters: { period: 'last-week', from: '2025-01-01' } },
      forbidden: { report: 'revenue', filters: {} },
    };
    for (const [code, change] of Object.entries(refusals)) {
      await expect(buyer.call(savedReports.create, { ...draft, name: 'Another', ...change })).rejects.toMatchObject({
        code,
      });
    }
    expect((await admin.call(savedReports.list, {})).items).toEqual([]);
    for (const verb of ['get', 'update', 'remove']) {
      await expect(admin.call(savedReports[verb], { id })).rejects.toMatchObject({ status: 404 });
    }

    expect(await buyer.call(savedReports.update, { id, version, name: 'Categories' })).toMatchObject({ page });
    await expect(buyer.call(savedReports.update, { id, version, name: 'Late' })).rejects.toMatchObject({ status: 409 });
    await buyer.call(savedReports.remove, { id });
    expect((await buyer.call(savedReports.list, {})).items).toEqual([]);
  });
}
