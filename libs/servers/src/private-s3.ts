import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, LOOPBACK } from './ports';
import { type PrivateServer, Supervised } from './supervised';

/** For tests: an S3 server on a free loopback port. Its one bucket is the folder `buckets/fairlead`. */
export async function startPrivateS3(rclone: string, folder: string): Promise<PrivateServer> {
  const address = `${LOOPBACK}:${await freePort()}`;
  const [key, secret] = ['fairlead', randomBytes(16).toString('hex')];
  const buckets = join(folder, 'buckets');
  await mkdir(join(buckets, 'fairlead'), { recursive: true });

  return new Supervised(`http://${key}:${secret}@${address}/fairlead`, {
    name: 'The S3 server',
    command: [
      rclone,
      'serve',
      's3',
      buckets,
      '--addr',
      address,
      '--auth-key',
      `${key},${secret}`,
      '--config',
      '',
      '--dir-cache-time',
      '0',
    ],
    logFile: join(folder, 's3.log'),
    answers: () =>
      fetch(`http://${address}`).then(
        () => true,
        () => false,
      ),
  }).start();
}
