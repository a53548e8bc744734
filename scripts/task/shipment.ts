// What is remembered about the branch and the pull request of a task, a job or a ticket.

import type { Shipment } from '../../schemas/shipment.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import { readRecord } from '../workspace/store.ts';
import { fileKey } from './store.ts';

export const shipmentPath = (repo: Repo, id: string) => statePath(repo, 'shipments', `${fileKey(id)}.json`);

export const readShipment = (repo: Repo, id: string) => readRecord<Shipment>(shipmentPath(repo, id), 'shipment') ?? {};
