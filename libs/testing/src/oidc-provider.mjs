// A real OpenID provider on loopback. It has a process of its own, since Jest can't load an ES module on Node 20.
import Provider from 'oidc-provider';

const { issuer, client, people } = JSON.parse(process.argv[2]);

const provider = new Provider(issuer, {
  clients: [client],
  claims: { email: ['email', 'email_verified'], profile: ['given_name', 'family_name'] },
  findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
});
// Its built-in pages would fetch a font from another host.
provider.use(async (context, next) => {
  await next();
  if (typeof context.body === 'string') context.body = context.body.replace(/@import url\(.*?\);/g, '');
});

provider.listen(Number(new URL(issuer).port), '127.0.0.1', () => process.send('listening'));
process.on('disconnect', () => process.exit());
