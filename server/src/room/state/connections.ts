import type { Messages } from '@hairpin/shared/protocol/messages';

/** One socket. A watch link gives a watch-only one, even to a browser that has a seat. */
export interface Connection {
  readonly person: string;
  readonly watchOnly: boolean;
  send<T extends keyof Messages>(type: T, message: Messages[T]): void;
  close(): void;
}

/** Who is connected. A person may have several tabs. */
export class Company {
  /** In order of arrival. */
  readonly byPerson = new Map<string, Connection[]>();
  size = 0;

  add(connection: Connection): void {
    this.byPerson.set(connection.person, [...this.of(connection.person), connection]);
    this.size++;
  }

  delete(connection: Connection): boolean {
    const had = this.of(connection.person);
    const left = had.filter((other) => other !== connection);
    if (left.length > 0) this.byPerson.set(connection.person, left);
    else this.byPerson.delete(connection.person);
    this.size -= had.length - left.length;
    return left.length < had.length;
  }

  of(person: string): readonly Connection[] {
    return this.byPerson.get(person) ?? [];
  }

  all(): Connection[] {
    return [...this.byPerson.values()].flat();
  }

  /** Whether a person is here in a tab that can act. */
  isPlaying(person: string): boolean {
    return this.of(person).some(({ watchOnly }) => !watchOnly);
  }

  /** Tells a person something private, in the tabs that can act. */
  tell<T extends keyof Messages>(person: string, type: T, message: Messages[T]): void {
    for (const connection of this.of(person)) if (!connection.watchOnly) connection.send(type, message);
  }
}
