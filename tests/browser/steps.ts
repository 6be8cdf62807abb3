import { API_ROOT, auth, batch } from '@fairlead/contracts';
import { commandOf } from '@fairlead/testing';

/** What is in an overlay comes last in the page, so the last match is the one that a user would reach. */
export const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();

export const field = (within, label) => within.getByLabel(label, { exact: true });

export async function fill(page, fields) {
  for (const [label, text] of Object.entries(fields)) await field(page, label).last().fill(text);
}

export const chooseFile = (page, csv, name = 'list.csv') =>
  page.getByLabel('File to import').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(csv) });

/** The id of the record whose page is open. */
export const idOf = (page) => page.url().split('/').at(-1);

export const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();

export const sees = (page, text) => page.getByText(text).first().waitFor();

const nextFrame = (page) => page.evaluate('new Promise(requestAnimationFrame)');

async function lastAnswer(page, isCommand) {
  let stale;
  const isFinal = async (response) => {
    if (!isCommand(response)) return false;
    if (response.status() !== 409 || (await response.json()).code !== 'stale-version') return true;
    stale = response;
    return false;
  };
  return page.waitForResponse(isFinal).catch((error) => stale ?? Promise.reject(error));
}

/**
 * Does something that sends a command, and gives its answer once the page has read again what that made stale. A
 * refusal is thrown, in its own words. A form that meets a newer version reads it and sends again, so that answer is
 * thrown only if no other follows.
 */
export async function answerTo(page, action) {
  const isCommand = (response) => ![undefined, auth.refresh].includes(commandOf(response.request()));
  const reads = [];
  const isRead = (request) => request.method() === 'GET' || request.url().endsWith(API_ROOT + batch.path);
  const noteRead = (request) => request.resourceType() === 'fetch' && isRead(request) && reads.push(request);
  page.on('request', noteRead);
  try {
    const [response] = await Promise.all([lastAnswer(page, isCommand), action()]);
    if (!response.ok()) throw new Error(`${response.url()} was refused: ${await response.text()}`);
    const answer = await response.json();
    await nextFrame(page);
    await Promise.all(reads.map((request) => request.response()));
    await nextFrame(page);
    return answer;
  } finally {
    page.off('request', noteRead);
  }
}

/** Presses a button that sends a command, and gives its answer. */
export const send = (page, name) => answerTo(page, () => press(page, name));

/** Sends the form of the dialog or side sheet on top, and waits until that has closed. */
export async function sendDialog(page, name) {
  const button = page.getByRole('dialog').getByRole('button', { name, exact: true }).last();
  const element = await button.elementHandle();
  const answer = await answerTo(page, () => button.click());
  await page.waitForFunction((pressed) => !pressed.isConnected, element);
  return answer;
}
