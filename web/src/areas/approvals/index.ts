export { delegationsFeature } from './delegations/delegations.feature';
export { matrixFeature } from './matrix/matrix.feature';
