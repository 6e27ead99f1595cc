import { signal } from '@preact/signals';
import { randomId } from '../../../net/identity';
import { type Draft, isBlank } from './draft';

/** A draft as it stood after one change. */
export interface Revision {
  readonly version: 1;
  readonly key: string;
  readonly keptAt: number;
  readonly draft: Draft;
}

export interface DraftStore {
  all(): Promise<Revision[]>;
  /** Adds one revision and removes others, or else does neither. */
  swap(added: Revision | undefined, removed: readonly string[]): Promise<void>;
}

interface Held {
  readonly revision: Revision;
  /** The keys of the revisions that it follows. It is absent once this one has been written in their place. */
  replaces?: readonly string[];
  refused?: boolean;
}

/**
 * One tab's dealings with the drafts that all tabs share. A change is stored under a new key, and removes only the
 * revision that it was made from, so two tabs that change the same draft end with a draft each.
 */
export class Drafts {
  /** The drafts that the browser would not store. They last as long as the page, and are offered again at each write. */
  readonly refused = signal<readonly Draft[]>([]);
  /** This tab's latest revision of each draft, by the draft's id. */
  private readonly held = new Map<string, Held>();

  constructor(private readonly store: DraftStore) {}

  /** Whether closing the page now would lose anything. */
  get unwritten(): boolean {
    return [...this.held.values()].some(({ revision, replaces }) => replaces && !isBlank(revision.draft));
  }

  keyOf({ id }: Draft): string | undefined {
    return this.held.get(id)?.revision.key;
  }

  /** The newest first. */
  async list(): Promise<Revision[]> {
    const stored = await this.store.all().catch((): Revision[] => []);
    const waiting = [...this.held.values()].filter(({ replaces }) => replaces);
    const outdated = new Set(waiting.flatMap(({ revision, replaces }) => [revision.key, ...replaces!]));
    return [...waiting.map(({ revision }) => revision), ...stored.filter(({ key }) => !outdated.has(key))]
      .filter(({ version, draft }) => version === 1 && !isBlank(draft))
      .sort((a, b) => b.keptAt - a.keptAt);
  }

  /** Takes up a revision from the list, so that the next change to the draft that this returns replaces it. */
  open(revision: Revision): Draft {
    const known = [...this.held.values()].find((held) => held.revision.key === revision.key);
    if (known) return known.revision.draft;
    // Another tab's version of a draft that this one also has must not pass for an edit of it.
    const draft = this.held.has(revision.draft.id) ? { ...revision.draft, id: randomId() } : revision.draft;
    this.held.set(draft.id, { revision: { ...revision, draft } });
    return draft;
  }

  /** Stores a draft as the newest, in place of the revision that it was made from. */
  async keep(draft: Draft): Promise<void> {
    const last = this.held.get(draft.id);
    const changed = last?.revision.draft !== draft;
    if (!last && isBlank(draft)) return;
    const key = last && !changed ? last.revision.key : randomId();
    const followed = last ? [...(last.replaces ?? []), last.revision.key] : [];
    const revision = { version: 1, key, keptAt: Date.now(), draft } as const;
    const held = { revision, replaces: changed ? followed : last?.replaces, refused: last?.refused };
    this.held.set(draft.id, held);
    await this.write(held);
  }

  /** Writes this tab's revision of a draft again, in case another tab has gone on from it. */
  async restore({ id }: Draft): Promise<void> {
    const held = this.held.get(id);
    if (held) await this.write(held);
  }

  async forget(key: string): Promise<void> {
    const held = [...this.held.values()].find(({ revision }) => revision.key === key);
    const removing = this.store.swap(undefined, [key, ...(held?.replaces ?? [])]);
    // A browser that stores nothing has nothing to remove.
    await (held?.refused ? removing.catch(() => {}) : removing);
    if (held) this.held.delete(held.revision.draft.id);
    await this.write();
  }

  private async write(...fresh: Held[]): Promise<void> {
    const due = new Set([...fresh, ...[...this.held.values()].filter(({ refused }) => refused)]);
    await Promise.all(
      [...due].map(async (held) => {
        try {
          await this.store.swap(isBlank(held.revision.draft) ? undefined : held.revision, held.replaces ?? []);
          held.replaces = undefined;
          held.refused = false;
        } catch {
          held.refused = held.replaces !== undefined && !isBlank(held.revision.draft);
        }
      }),
    );
    this.refused.value = [...this.held.values()].filter(({ refused }) => refused).map(({ revision }) => revision.draft);
  }
}
