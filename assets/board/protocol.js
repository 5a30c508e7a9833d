// What the touch board and kingme say to each other: one JSON object in each text frame of a WebSocket. It is private
// to the two, which ship in one binary. `src/view/touch/` writes it and `src/web/` carries it.
//
// Every address is relative to the page, which is `…/board#TOKEN`, so that it works under any path:
//
//   board/socket       the WebSocket
//   board/NAME         the file `assets/board/NAME`
//
// For what must be said before a `Hello`, `index.html` has its `{{lang}}` and each `{{NAME}}` of `Words` filled in.
//
// The page sends `SignIn`, even with an empty token. It gets `Hello` and a `State`, and then a `State` for each change,
// though it may be skipped past some. Or it gets `Ended`. After any other loss of the socket it signs in again.
//
// A review, an analysis or a puzzle is a *study*. Its `State` has a `Study`, and is sent only in answer to a request, and
// once more when the engine has finished. A request gets a `Reply` only if it is refused. Another board or another start
// brings another `Hello`.
//
// All text is plain text, and is never markup.

/** @typedef {number} Place An index into `Board.names`. */
/** @typedef {number} Seat A player, from 0 in turn order. */
/** @typedef {[number, number, number]} Point */

/**
 * One character for each place: `.` is empty, `1` to `6` a man or peg of that player, and `A` or `B` a king of
 * player 1 or 2.
 * @typedef {string} Pieces
 */

// ---- From the page. A frame is at most 4 KB, and a page may send 60 at once and 20 a second.

/**
 * @typedef {object} SignIn The first frame, within 10 s.
 * @property {'sign-in'} type
 * @property {string} token
 * @property {boolean} visible Whether the page is in view.
 * @property {boolean} resumed Whether this page has had a `Hello` with this token since it was loaded. Only then is it
 *   moved to a rematch that began while it was away.
 */

/**
 * @typedef {object} Visible Sent at each change. A player whose page is in view is not pinged.
 * @property {'visible'} type
 * @property {boolean} visible
 */

/**
 * @typedef {object} Play A move. If it is played, its `State` comes before its `Reply`.
 * @property {'move'} type
 * @property {number} n Any whole number, which the `Reply` repeats.
 * @property {number} counter That of the `State` in which it was chosen.
 * @property {Place[]} path That of a `Move`.
 */

/**
 * @typedef {object} Press A button. It gets one `Reply`, after any `State` that it causes.
 * @property {'press'} type
 * @property {number} n
 * @property {string} id That of a `Button`.
 */

/**
 * @typedef {object} Step In a study, asks for the position after so many of the listed moves. One that is followed by
 *   another may get no answer.
 * @property {'step'} type
 * @property {number} n
 * @property {number} ply
 */

/**
 * @typedef {object} Ping Gets a `Pong`, for a page that wants to know whether its socket is alive.
 * @property {'ping'} type
 */

/** @typedef {SignIn | Visible | Play | Press | Step | Ping} FromPage */

// ---- To the page

/**
 * @typedef {object} Hello What does not change during a game.
 * @property {'hello'} type
 * @property {string} game Its id. In a study, something that stays the same while the board and the start do.
 * @property {string} title Such as "Chinese checkers on sphere".
 * @property {string} language A BCP 47 tag.
 * @property {Words} words
 * @property {Board} board
 * @property {Side[]} sides By seat.
 * @property {Pieces} start The position before the first move.
 * @property {Seat[]} mine This person's seats: none for an onlooker, and all on one device. In a study, the
 *   side to have at the bottom.
 * @property {boolean} highContrast This person's setting.
 * @property {number} now The server's time, in milliseconds.
 */

/**
 * @typedef {object} Board Neighbouring holes are about 1 apart, and a square's side is 1. The middle is near 0.
 * @property {'squares' | 'holes' | 'solid'} shape
 * @property {string[]} names
 * @property {Point[]} points On a flat board z is 0 and y grows downwards. A solid is right-handed.
 * @property {number} size For `squares`, how many are along each side. Only half of them are in play, and are places.
 * @property {'club' | 'darkWood' | 'lightWood'} [kit] For `squares`, the colours of the board and its pieces.
 * @property {[Place, Place][]} links Each pair of neighbouring holes, once. Empty for `squares`.
 * @property {Place[][]} faces A solid's triangles and quadrilaterals, anticlockwise from outside. A board file may give
 *   an open sheet, a ring or a one-sided band, of which both sides can be seen.
 * @property {Point[]} normals A solid's unit normal at each hole.
 * @property {boolean} closed Whether a solid has an inside that is never seen.
 */

/**
 * @typedef {object} Side
 * @property {'red' | 'black' | 'white' | 'blue' | 'yellow' | 'green' | 'purple' | 'orange'} colour
 * @property {string} name Such as "Red".
 * @property {string} mark The shape on its pegs, as in the chat: one of ●■▲◆★✚. Empty in checkers.
 * @property {string} man Its piece, for a screen reader: "Red man", "Blue peg".
 * @property {string} king "Red king". Empty where there are no kings.
 * @property {Place[]} home Empty in checkers.
 * @property {Place[]} goal Empty in checkers.
 * @property {number} turn The angle that brings this side to the bottom of a flat board, in radians:
 *   (x, y) goes to (x cos − y sin, x sin + y cos).
 */

/**
 * @typedef {object} Move
 * @property {Place[]} path Every place that the piece stands on, both ends included.
 * @property {string} [name] As in the chat: `22x15x8`. A `Played` has one, and so has every move of checkers. Where two
 *   moves share their ends, it labels their buttons.
 * @property {Place[]} [taken] What each hop captures.
 * @property {true} [crowns]
 */

/** @typedef {Move & {name: string, by: Seat, said: string}} Played `said` is a sentence: "Red played 11-15." */

/**
 * @typedef {object} State
 * @property {'state'} type
 * @property {Game} game
 * @property {number} kept How many of the moves that the page has still stand. After a `Hello` it is 0.
 * @property {Played[]} played The moves after those. With `Hello.start` they give every earlier position.
 * @property {You | null} you `null` for an onlooker.
 * @property {Study} [study]
 */

/**
 * In a study the moves of a `State` are a line, of which any step may be shown. `Game.counter` is the `n` of the request
 * that led there, and `Game.pieces` is empty.
 * @typedef {object} Study
 * @property {string} heading
 * @property {boolean} puzzle
 * @property {number} ply How many moves of the line lead to the position.
 * @property {number} first The least ply that may be asked for.
 * @property {number | null} branch How many of them come before those that were made up.
 * @property {boolean} unfinished Whether the same will come again with the engine's opinion.
 * @property {Move | null} arrow
 * @property {{shares: number[], lead: string, said: string} | null} gauge Each seat's percentage of the evaluation bar.
 * @property {{prospects: number[][], marks: {ply: number, kind: 'mistake' | 'blunder'}[]} | null} graph By seat and ply,
 *   in percent. A mark's `ply` is its move's index.
 * @property {Proposal[]} proposals
 * @property {string | null} fen
 */

/** @typedef {{path: Place[], worth: string, text: string}} Proposal A line, with the path of its first move. */

/**
 * @typedef {object} Game What everybody sees.
 * @property {number} counter Rises with each change of position, takebacks included.
 * @property {Pieces} pieces
 * @property {Seat | null} turn `null` once it is over.
 * @property {Player[]} players By seat.
 * @property {Clock | null} clock `null` once it is over, and where only bots play.
 * @property {string} terms "1 day a move · rated".
 * @property {string} status Whose turn it is, or the result.
 * @property {string[]} notes Whatever else stands, a sentence or two each: an offer, a warning, ratings, a rematch.
 * @property {boolean} over
 * @property {Button[]} buttons Those that onlookers have too.
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} bot Whether a bot moves for this seat. It has no clock to show.
 * @property {number} [place] From 1, once it is settled.
 * @property {string} [note] A word or two to go beside the name: "1st", "left".
 */

/**
 * @typedef {object} Clock
 * @property {number[]} left By seat, the milliseconds that were left at `at`. It can be days.
 * @property {Seat | null} running Whose is running down.
 * @property {number} at On the server's time: see `Hello.now` and `Pong.now`.
 */

/**
 * @typedef {object} You What only this player sees.
 * @property {Seat | null} seat The seat that they move next; `null` when they have none left to move.
 * @property {Move[]} moves The legal moves, on their turn. Otherwise empty.
 * @property {Move[]} queueable On another's turn, the moves that may turn out to be legal. The page keeps the queued
 *   one. When `moves` next has any, it plays the one with the same path, or else the only one with the same ends, or
 *   else drops it. A takeback drops it too.
 * @property {string | null} status Says "Your move" in place of `Game.status`.
 * @property {Button[]} buttons Just those that this person may use, in order.
 */

/**
 * @typedef {object} Button
 * @property {string} id Opaque. It can change from one `State` to the next.
 * @property {ButtonKind} kind For its icon and its position.
 * @property {string} label Its text and accessible name.
 * @property {boolean} disabled For one that keeps its position while it cannot be used.
 */

/**
 * @typedef {'hint' | 'undo' | 'draw' | 'resign' | 'rematch' | 'yes' | 'no' | 'danger' | 'other' | 'mend'
 *   | 'review' | 'explore' | 'earlier' | 'later' | 'back' | 'puzzle'} ButtonKind
 *   `yes` and `no` go under `Game.notes`, whose offer or news they answer. `danger` is `Yes, resign`, and `mend` is `Undo`
 *   once a practised win is gone.
 */

/**
 * @typedef {object} Reply
 * @property {'reply'} type
 * @property {number} n
 * @property {boolean} ok If not, nothing has changed and `text` says why.
 * @property {string} [text] To show to this person.
 * @property {Button[]} [buttons] To show with the text until one is pressed, the page's `cancel` is, or the game ends.
 *   `Resign` is answered so.
 * @property {{counter: number, move: Move}} [hint] To mark for as long as that counter stands.
 * @property {string} [opens] The token of a review, which the page moves to.
 */

/**
 * @typedef {object} Moved A rematch has begun, and the socket will close. The page puts this token after its `#`, with
 *   `history.replaceState`, and signs in with it.
 * @property {'moved'} type
 * @property {string} token
 */

/**
 * @typedef {object} Ended The link is not good, or is no longer. The page takes the board away, says why, and stays so.
 * @property {'ended'} type
 * @property {string} language
 * @property {string} text
 */

/**
 * @typedef {object} Busy It cannot be served just now, and the socket will close. The page says so and tries again.
 * @property {'busy'} type
 * @property {string} language
 * @property {string} text
 */

/**
 * @typedef {object} Pong
 * @property {'pong'} type
 * @property {number} now
 */

/** @typedef {Hello | State | Reply | Moved | Ended | Busy | Pong} ToPage */

/**
 * The page's own words: each message `page-NAME` of the language file, by NAME. Where one takes a value, the page puts
 * it in the place of `{name}`.
 * @typedef {Record<string, string>} Words
 */

export {};
