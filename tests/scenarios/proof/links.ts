import { customerSigning, jobs, signingLinks, timeline, vendorLinks } from '@fairlead/contracts';
import { Client, eventually, inDays, Mailbox } from '@fairlead/testing';
import { type Charterer, refusal } from '../jobs/charterer';
import { correct, standbyFromNoon, standing, tokenOf, visitorTo, workedDay } from './set-up';

export function signingLinkStories(office: Charterer) {
  const open = (token) => visitorTo(office).call(customerSigning.open, { token });
  const answer = (verb, token, { statement }, more = {}) =>
    visitorTo(office).call(customerSigning[verb], { token, statement, name: 'R. Holm', ...more });

  test('is mailed, disputed, read again after the correction, and signed once', async () => {
    const { admin, given } = office;
    const { job, log, work } = await workedDay(office);
    await admin.call(signingLinks.create, { ...work, to: 'holm@example.com' });
    const token = tokenOf({ url: (await Mailbox.of(given.product).awaited('holm@example.com')).link });

    const first = await open(token);
    expect(first).toMatchObject({ jobNumber: job.number, state: 'unsigned', answer: null });
    expect(JSON.stringify(first)).not.toMatch(/12000|price|contract/i);
    expect(await answer('dispute', token, first, { comment: 'Standby from noon' })).toMatchObject({
      state: 'disputed',
    });

    await correct(office, log, { activities: standbyFromNoon(job.id) });
    await expect(answer('sign', token, first)).rejects.toMatchObject(refusal('work-changed', 409));
    const second = await open(token);
    expect(second).toMatchObject({ state: 'unsigned', answer: { outcome: 'disputed', hasChanged: true } });
    const nothing = { statement: { ...second.statement, parts: [] } };
    await expect(answer('sign', token, nothing)).rejects.toMatchObject(refusal('not-all-shown'));
    expect(await answer('sign', token, second)).toMatchObject({ state: 'signed' });

    for (const verb of ['sign', 'dispute']) {
      await expect(answer(verb, token, second, { comment: 'Again' })).rejects.toMatchObject(
        refusal('signed-already', 409),
      );
    }
    await expect(admin.call(signingLinks.create, work)).rejects.toMatchObject(refusal('signed-already', 409));
    expect(await standing(admin, work)).toMatchObject({
      state: 'signed',
      signOffs: [{ outcome: 'signed', takenBy: null }, { outcome: 'disputed' }],
    });
    await eventually(async () => {
      const actions = (await admin.all(timeline.list, { id: log.id })).map(({ action }) => action);
      expect(actions.filter((action) => action.startsWith('recorded'))).toEqual(
        ['signature', 'visit', 'dispute', 'visit'].map((what) => `recorded-a-${what}`),
      );
    });
  });

  test('shows the days that it was made for, and nothing once the job is for another customer', async () => {
    const { job, assetId } = await workedDay(office);
    const token = tokenOf(await office.admin.call(signingLinks.create, { jobId: job.id }));
    await office.log(assetId, '2025-06-02', job.id);
    expect(await open(token)).toMatchObject({ statement: { parts: [{ date: '2025-06-01' }] } });

    await office.admin.call(jobs.update, { id: job.id, contractId: (await office.contract()).id });
    await expect(open(token)).rejects.toMatchObject(refusal('link-closed', 403));
  });

  test("stops when it is revoked, and at the end of its last day on the company's clock", async () => {
    const { admin, given } = office;
    const { work } = await workedDay(office);
    const revoked = await admin.call(signingLinks.create, work);
    const shown = await open(tokenOf(revoked));
    expect(await admin.call(signingLinks.revoke, { id: revoked.id })).toMatchObject({ state: 'revoked', url: null });
    await expect(open(tokenOf(revoked))).rejects.toMatchObject(refusal('link-revoked', 403));
    await expect(answer('sign', tokenOf(revoked), shown)).rejects.toMatchObject(refusal('link-revoked', 403));

    for (const expiresOn of [inDays(-2), inDays(92)]) {
      await expect(admin.call(signingLinks.create, { ...work, expiresOn })).rejects.toMatchObject(
        refusal('bad-expiry'),
      );
    }
    const token = tokenOf(await admin.call(signingLinks.create, { ...work, expiresOn: inDays(3) }));
    const { endsAt } = await admin.call(jobs.timeline, { from: inDays(3), to: inDays(3) });
    await given.product.setClock(new Date(Date.parse(endsAt) - 60_000).toISOString());
    expect(await open(token)).toMatchObject({ state: 'unsigned' });
    await given.product.setClock(endsAt);
    await expect(answer('sign', token, shown)).rejects.toMatchObject(refusal('link-expired', 403));
  });

  test('opens for its whole token alone, which an auditor is not given', async () => {
    const { admin, given } = office;
    const { work } = await workedDay(office);
    const [one, other] = [await admin.call(signingLinks.create, work), await admin.call(signingLinks.create, work)];
    for (const token of ['', one.id, tokenOf(one).slice(0, -1), tokenOf(one).replace(one.id, other.id)]) {
      await expect(open(token)).rejects.toMatchObject(refusal('invalid-link', 403));
    }
    expect(await (await given.member('auditor')).all(signingLinks.list, work)).toMatchObject([
      { url: null },
      { url: null },
    ]);
  });

  test('shares one low rate limit with every other link, which slows nothing else', async () => {
    const replica = await office.given.product.addReplica(['gateway'], { LINK_RATE_LIMIT: '3' });
    const visitor = new Client(replica.url);
    const answers = [];
    for (const operation of [
      customerSigning.open,
      vendorLinks.openOrder,
      customerSigning.open,
      vendorLinks.openRequest,
    ]) {
      answers.push(await visitor.send(operation, { token: 'wrong' }));
    }
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 429]);
    expect(Number(answers[3].headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await new Client(replica.url, office.admin.accessToken).send(jobs.list, {})).status).toBe(200);
    await replica.stop();
  });
}
