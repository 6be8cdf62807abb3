import { auth, mailedLinks, recovery, roles, signUp, singleSignOn, twoFactor, users } from '@fairlead/contracts';
import {
  accessibilityFaults,
  appCode,
  Browsers,
  Company,
  eventually,
  IdentityProvider,
  MailServer,
  NARROW,
  PASSWORD,
  turnOnTwoFactor,
} from '@fairlead/testing';
import { journey } from '../journeys/journey';
import { fill, press } from './steps';

let given: Company;
let browsers: Browsers;
let smtp: MailServer;
let provider: IdentityProvider;

beforeAll(async () => {
  [smtp, provider] = [await MailServer.start(), await IdentityProvider.plan()];
  given = await Company.open({ env: { SMTP_URL: smtp.url, ...provider.env } });
  browsers = await Browsers.launch(given.product.url);
});
afterEach(() => browsers.closePages());
afterAll(async () => {
  provider?.stop();
  await browsers?.close();
  await given?.close();
  await smtp?.stop();
});

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
const reaches = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('fairlead.session')));

async function send(page, fields, button) {
  await fill(page, fields);
  await press(page, button);
}

async function showsOnce(page, error) {
  await page.getByText(error).first().waitFor();
  expect(await page.getByText(error).count()).toBe(1);
}

async function dismisses(page, title, message) {
  const notice = page.getByRole('status').filter({ has: page.getByText(title, { exact: true }) });
  await notice.getByText(message, { exact: typeof message === 'string' }).waitFor();
  await notice.getByRole('button').dispatchEvent('click');
  await notice.waitFor({ state: 'detached' });
}

const joining = [signUp.request, signUp.resend, mailedLinks.inspect, signUp.confirm, auth.signIn, users.update];
const leaving = [auth.signOut, recovery.request, recovery.setPassword];

journey('from sign-up to a role and a new password', [...joining, ...leaving], async () => {
  const email = 'applicant@example.com';
  const page = await browsers.newPage({ viewport: NARROW });
  await page.goto('/');
  await follow(page, 'Sign up');
  await send(
    page,
    { 'First name': 'Sample', 'Last name': 'Applicant', 'E-mail': email, Password: 'password1234' },
    'Sign up',
  );
  await page.getByText('Sign Up Failed').waitFor();
  await showsOnce(page, /too easy to guess/);
  expect(await accessibilityFaults(page)).toEqual([]);

  smtp.turnsAway = 1;
  await send(page, { Password: PASSWORD }, 'Sign up');
  await dismisses(page, 'Check Your Email', 'Please check your email to confirm your account');
  await press(page, 'Resend the mail');
  await dismisses(page, 'Check Your Email', 'Please check your email to confirm your account');
  await page.goto((await smtp.mailbox.awaited(email, /Confirm/, 2)).link);
  expect(given.product.log).toContain('451 Try again later');
  await send(page, { Password: PASSWORD }, 'Confirm');
  await follow(page, 'Sign in');
  await send(page, { 'E-mail or phone': email, Password: PASSWORD }, 'Sign in');
  await reaches(page, 'Awaiting access');

  const admin = await browsers.signedIn(given.admin);
  await follow(admin, 'Sample Applicant');
  await admin
    .getByRole('dialog')
    .locator('label', { hasText: /^Buyer/ })
    .click();
  await press(admin, 'Save');
  await reaches(page, 'Dashboard');
  expect(await given.admin.all(users.list, { q: email })).toMatchObject([{ roles: ['buyer'], invited: false }]);

  await press(page, 'Open the menu');
  await press(page, 'Sample Applicant');
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await dismisses(page, 'Signed Out', 'You have been successfully signed out.');
  expect(await stored(page)).toBeNull();

  await follow(page, 'Forgot your password?');
  await send(page, { 'E-mail': email }, 'Send the link');
  await dismisses(page, 'Password Reset Email Sent', 'Please check your email for the password reset link.');
  await page.goto((await smtp.mailbox.awaited(email, /Reset/)).link);
  await send(page, { 'New password': 'short' }, 'Save password');
  await page.getByText('Password Reset Failed').waitFor();
  await showsOnce(page, /at least 12 characters/);
  await send(page, { 'New password': 'bollard pull at slack water' }, 'Save password');

  await send(page, { 'E-mail or phone': email, Password: PASSWORD }, 'Sign in');
  await page.getByText('Sign In Failed').waitFor();
  await showsOnce(page, /is wrong/);
  await fill(page, { Password: 'b' });
  await page.getByText('Sign In Failed').waitFor({ state: 'detached', timeout: 8000 });
  await send(page, { Password: 'bollard pull at slack water' }, 'Sign in');
  await reaches(page, 'Dashboard');
  expect(browsers.errors).toEqual([]);
});

test("a stranger's password does not survive the owner's confirmation, even in the same browser", async () => {
  const email = 'contested@example.com';
  const page = await browsers.newPage();
  const stranger = { email, password: 'a stranger was here first' };
  await page.goto('/auth?mode=sign-up');
  await send(page, { 'First name': 'A', 'Last name': 'B', 'E-mail': email, Password: stranger.password }, 'Sign up');
  await page.goto((await smtp.mailbox.awaited(email, /Confirm/)).link);
  await send(page, { Password: PASSWORD }, 'Confirm');
  await page.getByText("This is not the sign-up's password").first().waitFor();
  await follow(page, 'Choose a new password instead');
  await send(page, { 'New password': 'bollard pull at slack water' }, 'Save password');
  await send(page, { 'E-mail or phone': email, Password: 'bollard pull at slack water' }, 'Sign in');
  await reaches(page, 'Awaiting access');

  await expect(given.admin.call(auth.signIn, stranger)).rejects.toMatchObject({ code: 'invalid-credentials' });
  const [{ id }] = await given.admin.all(users.list, { q: email });
  await given.admin.call(users.update, { id, roles: ['buyer'] });
  await reaches(page, 'Dashboard');
});

journey(
  'a role that requires two-factor sign-in leads to its set-up',
  [roles.create, twoFactor.start, twoFactor.confirm],
  async () => {
    const admin = await browsers.signedIn(given.admin);
    await admin.goto('/dashboard/admin/roles/new');
    await admin.getByText('Require two-factor sign-in').click();
    await admin.getByText('Add, change and import vendors').click();
    await send(admin, { Name: 'Vendor desk' }, 'Add role');
    await admin.getByRole('row', { name: /Vendor desk.*10 of \d+.*Required/ }).waitFor();

    const member = await given.member('vendor-desk');
    const page = await browsers.signedIn(member);
    await send(page, { 'Current password': PASSWORD }, 'Continue');
    await send(page, { Code: appCode(await page.locator('code').innerText()) }, 'Turn on');
    await page.getByText('You see this only now').waitFor();
    const [recoveryCode] = (await page.locator('code').innerText()).split('\n');
    await press(page, 'I have saved it');
    await reaches(page, 'Dashboard');
    expect(await given.admin.call(users.get, member)).toMatchObject({ twoFactor: true, roles: ['vendor-desk'] });

    const phone = await browsers.newPage();
    await phone.goto('/dashboard/profile');
    await send(phone, { 'E-mail or phone': member.email, Password: PASSWORD }, 'Sign in');
    await send(phone, { Code: recoveryCode }, 'Sign in');
    await press(phone, 'Sign out');
    await reaches(page, 'Sign in');
    expect(browsers.errors).toEqual([]);
  },
);

journey(
  'single sign-on finds a user by a verified address, and admits a newcomer',
  Object.values(singleSignOn),
  async () => {
    const member = await given.member('buyer');
    const { secret } = await turnOnTwoFactor(member);
    await provider.start(given.product.url, {
      known: { email: member.email, email_verified: true },
      newcomer: { email: 'newcomer@example.com', email_verified: true, given_name: 'Sample', family_name: 'Newcomer' },
      unverified: { email: given.admin.email, email_verified: false },
    });
    async function signOn(login) {
      const page = await browsers.newPage();
      await page.goto('/dashboard/vendors');
      await press(page, 'Continue with Fleet ID');
      await page.locator('[name=login]').fill(login);
      await page.locator('[name=password]').fill('any');
      await press(page, 'Sign-in');
      await press(page, 'Continue');
      return page;
    }

    const known = await signOn('known');
    await send(known, { Code: appCode(secret, 1) }, 'Sign in');
    await reaches(known, 'Vendors');
    expect((await stored(known)).user.id).toBe(member.id);

    await reaches(await signOn('newcomer'), 'Awaiting access');
    expect(await given.admin.all(users.list, { awaitingAccess: true })).toMatchObject([{ name: 'Sample Newcomer' }]);
    await (await signOn('unverified')).getByText('has not verified your e-mail address').waitFor();
  },
);

journey('the stored sign-in is refreshed once 90 seconds are left, for every tab', [auth.refresh], async () => {
  const page = await browsers.newPage();
  const { session } = await given.member('buyer');
  await page.clock.install();
  await page.goto('/');
  await page.evaluate((kept) => localStorage.setItem('fairlead.session', JSON.stringify(kept)), session);
  await page.reload();
  const otherTab = await page.context().newPage();
  await otherTab.goto('/');
  for (const tab of [page, otherTab]) await tab.getByRole('link', { name: 'Dashboard' }).waitFor();

  await page.clock.pauseAt(Date.parse(session.expiresAt) - 125_000);
  await page.clock.runFor(30_000);
  await fetch(`${given.product.url}/readyz`);
  expect((await stored(page)).refreshToken).toBe(session.refreshToken);

  await page.clock.runFor(35_000);
  await eventually(async () => expect((await stored(otherTab)).refreshToken).not.toBe(session.refreshToken));
  expect((await given.admin.call(auth.refresh, await stored(page))).user.id).toBe(session.user.id);
});

test('while the server is away, each request is retried and then says so', async () => {
  const page = await browsers.signedIn(await given.member('buyer'));
  await reaches(page, 'Dashboard');
  const tries = {};
  await page.route(/\/api\/v1\/(me$|auth\/(sign|recover))/, (route) => {
    const name = route.request().url().split('/').at(-1);
    tries[name] = (tries[name] ?? 0) + 1;
    return route.fulfill({ status: 501 + tries[name] });
  });

  await page.reload();
  await page.getByText("This didn't load").waitFor();
  expect(tries).toEqual({ me: 3 });
  await page.route('**/api/v1/me', (route) => route.continue());
  await press(page, 'Try again');
  await page.getByRole('button', { name: /^buyer/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await dismisses(page, 'Sign Out Error', 'Failed to sign out.');

  const fields = { 'First name': 'A', 'Last name': 'B', 'E-mail': 'a@example.com', Password: PASSWORD };
  await send(page, { 'E-mail or phone': 'a@example.com', Password: PASSWORD }, 'Sign in');
  await dismisses(page, 'Sign In Error', 'An unexpected error occurred.');
  await follow(page, 'Sign up');
  await send(page, fields, 'Sign up');
  await dismisses(page, 'Sign Up Error', 'An unexpected error occurred.');
  await page.goto('/reset-password');
  await send(page, { 'E-mail': 'a@example.com' }, 'Send the link');
  await dismisses(page, 'Password Reset Error', 'An unexpected error occurred.');

  expect(tries).toEqual({ me: 3, 'sign-out': 2, 'sign-in': 2, 'sign-up': 2, recover: 2 });
  browsers.errors.length = 0;
});
