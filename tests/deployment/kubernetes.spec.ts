import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serviceNames } from '@fairlead/contracts';
import { ensureNats, freePort } from '@fairlead/servers';
import { eventually, scratchFolder, workspaceRoot } from '@fairlead/testing';
import { parseAllDocuments } from 'yaml';
import { asFlags, run, serve } from './programs';

describe.each(['trial', 'production'])('the %s overlay, on a real API server', (overlay) => {
  const stops = [];
  let folder, kubectl, manifests, objects;

  beforeAll(async () => {
    folder = await scratchFolder();
    const [etcd, peers] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`];
    const [port, token] = [await freePort(), randomBytes(16).toString('hex')];
    const [keyFile, tokenFile, certificates] = ['key.pem', 'tokens.csv', 'certificates'].map((name) =>
      join(folder, name),
    );
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    await writeFile(keyFile, privateKey.export({ type: 'pkcs1', format: 'pem' }));
    await writeFile(tokenFile, `${token},test,test,system:masters`);

    const store = {
      'data-dir': join(folder, 'etcd'),
      'listen-client-urls': etcd,
      'advertise-client-urls': etcd,
      'listen-peer-urls': peers,
    };
    const server = {
      'etcd-servers': etcd,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'endpoint-reconciler-type': 'none',
      'secure-port': port,
      'cert-dir': certificates,
      'token-auth-file': tokenFile,
      'service-cluster-ip-range': '10.0.0.0/24',
      'service-account-issuer': 'test',
      'service-account-key-file': keyFile,
      'service-account-signing-key-file': keyFile,
      // Accounts are made by a controller, and none runs here.
      'disable-admission-plugins': 'ServiceAccount',
    };
    stops.push(await serve('etcd', asFlags(store)), await serve('kube-apiserver', asFlags(server)));

    const access = asFlags({
      server: `https://127.0.0.1:${port}`,
      token,
      'certificate-authority': join(certificates, 'apiserver.crt'),
      'cache-dir': join(folder, 'cache'),
      kubeconfig: '/dev/null',
    });
    kubectl = (flags, input) => run('kubectl', [...access, '--warnings-as-errors', ...flags], { input });
    await eventually(() => kubectl(['get', '--raw=/readyz']), 90_000);

    manifests = await run('kustomize', ['build', join(workspaceRoot, 'k8s/overlays', overlay)]);
    objects = parseAllDocuments(manifests).map((document) => document.toJS());
  });
  afterAll(async () => {
    for (const stop of stops) await stop();
    await rm(folder, { recursive: true });
  });

  const ofKind = (...kinds) => objects.filter(({ kind }) => kinds.includes(kind));
  const podsOf = () =>
    ofKind('Deployment', 'StatefulSet', 'Job', 'CronJob').map(({ spec }) => (spec.jobTemplate?.spec ?? spec).template);

  test('applies without a warning, and again without a change', async () => {
    await kubectl(['apply', '--validate=strict', '--filename=-'], manifests);
    expect(await kubectl(['diff', '--filename=-'], manifests)).toBe('');
  });

  test('its pods are admitted at the restricted level, and one that runs as root is not', async () => {
    const create = (spec) => {
      // A stateful set adds the volumes that it claims.
      const volumes = spec.volumes ?? spec.containers[0].volumeMounts?.map(({ name }) => ({ name, emptyDir: {} }));
      const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'pod' }, spec: { ...spec, volumes } };
      return kubectl(['create', '--namespace=fairlead', '--dry-run=server', '--filename=-'], JSON.stringify(pod));
    };
    for (const { spec } of podsOf()) expect(await create(spec)).toContain('pod/pod created');
    await expect(create({ ...podsOf()[0].spec, securityContext: {} })).rejects.toThrow('violates PodSecurity');
  });

  test('every part has its deployment, and all that refers to another object finds it', () => {
    const names = (kind) => ofKind(kind).map(({ metadata }) => metadata.name);
    const deployments = ['gateway', ...serviceNames].map((part) => `fairlead-${part}`).sort();
    expect(names('Deployment').sort()).toEqual(deployments);
    expect(
      ofKind('HorizontalPodAutoscaler')
        .map(({ spec }) => spec.scaleTargetRef.name)
        .sort(),
    ).toEqual(deployments);
    expect(ofKind('Ingress')[0].spec.rules[0].http.paths[0].backend.service.name).toBe('fairlead-gateway');

    for (const { metadata, spec } of ofKind('Service', 'PodDisruptionBudget')) {
      const wanted = Object.entries(spec.selector.matchLabels ?? spec.selector);
      const selected = podsOf().filter((pod) => wanted.every(([key, value]) => pod.metadata.labels[key] === value));
      expect([metadata.name, selected.length]).toEqual([metadata.name, 1]);
    }
    const settings = podsOf().flatMap(({ spec }) => [
      ...(spec.containers[0].envFrom ?? []).flatMap(({ configMapRef }) => configMapRef?.name ?? []),
      ...(spec.volumes ?? []).flatMap(({ configMap }) => configMap?.name ?? []),
    ]);
    expect([...new Set(settings)].sort()).toEqual(names('ConfigMap').sort());
  });

  test('NATS accepts its settings', async () => {
    const { path, env } = await ensureNats();
    const settings = join(workspaceRoot, 'k8s/overlays', overlay, 'nats.conf');
    await expect(run(path, ['-t', '--config', settings], { env: { ...env, NATS_PASSWORD: 'nats0123' } })).resolves.toBe(
      '',
    );
  });
});
