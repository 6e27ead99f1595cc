/** Every limit, set above real use. `--limit NAME=NUMBER` or `LIMITS=NAME=NUMBER,…` changes one. */
export const LIMITS = {
  /** One socket message. */
  messageBytes: 4096,
  /** For each socket. Three times as many closes it. */
  messagesPerSecond: 50,
  /** Chat lines and reactions, for each person. */
  chatPerMinute: 40,
  /** Waiting to go to a client that does not read. */
  sendBufferBytes: 4_000_000,
  sockets: 20_000,
  socketsPerAddress: 500,
  socketsPerRoom: 2000,
  /** API requests, for each address. */
  requestsPerMinute: 6000,
  /** For each address. */
  roomsPerHour: 600,
  /** For each address. A large track counts once for each 100 kB. */
  uploadsPerHour: 1000,
  uploadBytes: 10_000_000,
  /** Wrong links, passes and passwords, for each address. */
  wrongGuessesPerMinute: 200,
  /** Track checks waiting for a worker. */
  queuedSearches: 64,
  searchSeconds: 30,
  /** One choice by a bot, with its first study of the track. */
  botSeconds: 30,
  /** How long an unused room that has never raced is kept. */
  lobbyDays: 30,
};

export type Limits = Readonly<typeof LIMITS>;
