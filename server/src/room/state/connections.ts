import type { Messages } from '@hairpin/shared/protocol/messages';

export type Send = <T extends keyof Messages>(type: T, message: Messages[T]) => void;

/** One socket. A watch link gives a watch-only one, even to a browser that has a seat. */
export interface Connection {
  readonly person: string;
  readonly watchOnly: boolean;
  readonly send: Send;
  close(): void;
}

/** What a command may ask about who is connected. */
export type Presence = Pick<Connections, 'size' | 'people' | 'isHere' | 'isHereToPlay'>;

/** Who is connected. A person may have several tabs. */
export class Connections {
  private readonly byPerson = new Map<string, Connection[]>();
  private count = 0;

  get size(): number {
    return this.count;
  }

  add(connection: Connection): void {
    this.byPerson.set(connection.person, [...this.of(connection.person), connection]);
    this.count++;
  }

  delete(connection: Connection): boolean {
    const had = this.of(connection.person);
    const left = had.filter((other) => other !== connection);
    if (left.length > 0) this.byPerson.set(connection.person, left);
    else this.byPerson.delete(connection.person);
    this.count -= had.length - left.length;
    return left.length < had.length;
  }

  /** In order of arrival. */
  people(): string[] {
    return [...this.byPerson.keys()];
  }

  all(): Connection[] {
    return [...this.byPerson.values()].flat();
  }

  isHere(person: string): boolean {
    return this.byPerson.has(person);
  }

  /** Whether a person is here in a tab that can act. */
  isHereToPlay(person: string): boolean {
    return this.of(person).some(({ watchOnly }) => !watchOnly);
  }

  /** Sends something private to a person's tabs that can act. */
  to(person: string): Send {
    return (type, message) => {
      for (const connection of this.of(person)) if (!connection.watchOnly) connection.send(type, message);
    };
  }

  private of(person: string): readonly Connection[] {
    return this.byPerson.get(person) ?? [];
  }
}
