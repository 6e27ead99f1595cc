import { messages } from '../messages';

/** Why something was refused. The part of a key before its dot is the code that programs see. */
export const refusalText = messages({
  // The rules
  'over.race': 'The race is over.',
  'stale.started': 'The race has already started.',
  'stale.choice': 'The race has moved on since that choice was made.',
  'stale.sealed': 'That car has already chosen.',
  'out-of-turn': 'It is not that car’s move.',
  'illegal.no-winner': 'Nobody has won yet.',
  'illegal.car': 'That car is not in the race.',
  'illegal.choice': 'That is not one of the choices now.',

  // Getting in
  'not-found.room': 'This link leads to no room. It may have been replaced: ask the host for the current one.',
  'not-found.race-link': 'This link leads to no race. The host may have replaced it, or deleted the room.',
  'not-found.race': 'This room has no finished race of that number.',
  'bad-pass': 'This single-use link has been used or has expired. Ask for a new one.',
  password: 'This room has a password.',
  'wrong-password': 'That is not the password.',
  locked: 'The host has locked this room. Ask them to unlock it.',
  removed: 'The host has removed you from this room.',
  deleted: 'The host has deleted this room.',
  'full.room': 'This room is full. Try again later.',
  'no-spectators.join': 'There is no free seat, and the host has turned spectators off.',
  outdated: 'Hairpin has been updated. Use your browser’s own reload to carry on. Your place is kept.',
  damaged: 'This room’s saved data is damaged, so it cannot open. Other rooms are not affected.',
  newer: 'This room’s race was run by a newer Hairpin. It will open when this server is upgraded.',

  // Who may do what
  'not-host': 'Only the host can do that.',
  'not-host.stand-in': 'A stand-in can only start or pause a race, or hand a car to a bot.',
  'not-host.sit-out': 'A stand-in can sit out only players who are away.',
  'not-host.remove': 'The host cannot be removed.',
  'watch-only': 'This link is for watching. Ask the host for the invite link to race.',
  'not-yours.seat': 'That is not your seat.',
  'not-yours.car': 'That is not your car.',
  'not-yours.skip': 'Only the host or a player can skip.',
  'nobody.person': 'That person is not in the room.',
  'nobody.new-host': 'The new host must be here, by the play link.',
  muted: 'The host has turned spectators’ chat off.',

  // Seats
  'no-seat': 'That seat is gone.',
  seated: 'You already have a seat.',
  'full.seats': 'Every seat is taken.',
  'full.places': '{track} has no more start places.',
  'full.fewer-seats': '{taken} seats are taken. Free one first.',
  'full.single-race': 'A single race has at most {most} seats. A series can have more.',
  'no-spectators.stand': 'The host has turned spectators off.',
  'not-a-bot': 'Only a bot has a level.',
  'taken.number': 'Another car has that number.',
  'taken.colour': '{name} has that colour.',
  'in-use.connected': '{name} is connected, and can move that seat from there.',
  'in-use.back': '{name} is back, and keeps the seat.',
  'nobody.claim': 'That request has been withdrawn.',

  // Racing
  'no-race': 'No race is under way.',
  'no-race.yet': 'This room has not raced yet.',
  racing: 'That has to wait until the race is over.',
  'racing.driven': 'Somebody is still driving.',
  paused: 'The host has paused the race.',
  'stale.salt': 'That race has already started.',
  'no-cars': 'Take a seat or add a bot first.',
  'no-cars.race': 'Everyone in the next race is sitting out. Take a seat, or add a bot.',
  'no-cars.heat': 'Everyone in the next race is sitting out. Bring somebody back, or award a walkover.',

  // Tracks
  'not-found.track': 'There is no such track on this server.',
  'track.narrow': '{track} is too narrow for Delta.',
  'track.narrow-to-start': '{track} is too narrow for Delta. Pick another track.',
  'track.narrow-in-calendar': '{track} is too narrow for Delta. Take it off the calendar first.',
  'track.places': '{track} has start places for only {places}. Free a seat or pick another track.',
  'track.heat-places': '{track} has start places for only {places}, and a heat may have {heatSize}.',
  'bad-track': '{problem}',
  'bad-track.intricate': 'This track is too intricate to check. Make it smaller.',

  // Series
  'no-series': 'This room is not running a series.',
  'over.series': 'The series is over. Start it again, or go back to single races.',
  'plan.heat-size': 'A heat for points needs room for at least 3 cars.',
  'plan.qualifiers': 'Fewer must go through from a heat than start it.',
  'plan.campaign-game': 'A campaign is raced in Delta.',
  'plan.calendar': 'In a series, the calendar sets the track and the laps.',
  'begun.plan': 'The series has begun, so only the tracks still to come can change.',
  'begun.game': 'A series keeps to the game that it began.',
  'begun.dice': 'Parts are made for one kind of dice, so a campaign keeps those that it began with.',
  'stale.heat': 'That heat is not waiting to be run.',
  'stale.rerun': 'Only a heat of the latest round with results can be rerun.',
  'not-in-heat': 'A walkover can only name entrants of that heat, once each.',
  'too-many': 'Only {places} can go through from that heat.',

  // The garage
  'no-shop': 'Only a campaign has a shop.',
  'sold-out': 'This car and driver have no use for that.',
  'stale.money': '{item} costs ${price}.',
  'stale.experience': '{item} costs {price} XP.',
  'too-dear.money': '{item} costs ${price}, and you have ${funds}.',
  'too-dear.experience': '{item} costs {price} XP, and you have {funds} XP.',
  'too-dear.car': 'That car costs {price} points, and the budget is {budget}.',

  // Rates
  'busy.messages': 'Too many messages at once. Slow down.',
  'busy.chat': 'You are chatting too fast. Wait a few seconds.',
  'busy.tracks': 'The server is checking many tracks. Try again in a moment.',
  'busy.requests':
    'Too many requests from your address. Try again in {seconds, plural, one {# second} other {# seconds}}.',
  'busy.rooms':
    'Too many new rooms from your address. Try again in {seconds, plural, one {# second} other {# seconds}}.',
  'busy.uploads':
    'Too many uploads from your address. Try again in {seconds, plural, one {# second} other {# seconds}}.',
  'busy.guesses':
    'Too many wrong links or passwords from your address. Try again in {seconds, plural, one {# second} other {# seconds}}.',

  // The server
  unavailable: 'The server could not do that just now. Try again in a moment.',
  'unavailable.load': 'The server could not load this room just now.',
  'unavailable.save': 'The server cannot save just now, so nothing was changed. Play resumes when it can.',
  'unavailable.chat': 'The server cannot save chat just now. Try again in a moment.',
  'unavailable.database': 'The server cannot write to its database.',
  'unavailable.closing': 'The room is moving to another server. It will be back in a moment.',
  'unavailable.moving': 'The room is moving between servers. Try again in a moment.',
  gone: 'This copy of the room has closed.',
  fault: 'The server ran into a fault, and nothing was changed.',

  // Programs' mistakes
  'malformed.field': 'The {field} is not valid: {cause}.',
  'malformed.type': 'Send either "move" or "do".',
  'malformed.json': 'The request is not valid JSON.',
  'malformed.request': 'The request could not be read: {cause}.',
  'malformed.track': 'Send the track as application/json.',
  'too-large': 'The request is larger than {limit} bytes.',
  'cross-site': 'This request was made by another site.',
  'not-found.route': 'There is no such API route.',
  'not-found.page': 'There is nothing here.',
});
