import { getContainerRuntimeClient } from 'testcontainers';

/** Jest's global set-up. It asks once for all test files, since Testcontainers is slow to load. */
export default async function lookForDocker() {
  process.env.DOCKER_ANSWERS = await getContainerRuntimeClient().then(
    () => 'yes',
    () => 'no',
  );
}
