### Everything that kingme says to players, in English. The syntax is Fluent's: https://projectfluent.org
###
### Messages are Discord's markdown: **bold**, `code`, "### heading", "-# small print" and "- item".
### Buttons, suggestions, commands, alt text and captions are plain text.
### A translation has the same messages and attributes, each with the same variables, and may add helpers of its own.


## Helpers
##
## A helper sees the variables of the message that refers to it. Where a sentence needs a name in another case or
## gender, add a helper for that form.

side = { $side ->
   *[red] Red
    [white] White
    [black] Black
    [blue] Blue
    [yellow] Yellow
    [green] Green
    [purple] Purple
    [orange] Orange
}
# The second side in a sentence about a game of two.
other-side = { $other ->
   *[red] Red
    [white] White
    [black] Black
    [blue] Blue
}
# Whoever a sentence is about. That is a side only where a name would not tell: on one device, or among several bots.
named = { $who ->
   *[player] { $player }
    [side] { side }
}
# The second one in such a sentence.
other-named = { $who ->
   *[player] { $opponent }
    [side] { other-side }
}
game = { $game ->
   *[checkers] American checkers
    [free-jump] free-jump checkers
    [international] international draughts
    [russian] Russian draughts
    [brazilian] Brazilian draughts
    [pool] pool checkers
    [italian] Italian draughts
    [spanish] Spanish draughts
    [chinese-checkers] Chinese checkers
}
game-title = { $game ->
    [free-jump] Free-jump checkers
    [international] International draughts
    [pool] Pool checkers
   *[other] { game }
}
# On a button, and in the key of a graph.
game-short = { $game ->
   *[checkers] American
    [free-jump] Free-jump
    [international] International
    [russian] Russian
    [brazilian] Brazilian
    [pool] Pool
    [italian] Italian
    [spanish] Spanish
    [chinese-checkers] Chinese checkers
}
game-command = { $game ->
    [checkers] `/checkers variant:american`
    [chinese-checkers] `/chinese-checkers`
   *[other] `/checkers variant:{ $game }`
}
level = { $level ->
    [beginner] beginner
    [easy] easy
   *[medium] medium
    [hard] hard
    [expert] expert
    [master] master
}
difficulty = { $difficulty ->
    [easy] easy
   *[medium] medium
    [hard] hard
}
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
question = { $question ->
   *[draw] draw offer
    [undo] request to undo
}
departure = { $how ->
    [time] ran out of time
   *[left] left
}
start-commands = `/checkers` or `/chinese-checkers`


## Lists and numbers

list-separator = {", "}
list-and = { $items } and { $last }
list-or = { $items } or { $last }
list-and-more = { $items } and { $count } more
list-or-more-moves = { $items } or { $count } more
list-or-more-holes = { $count ->
    [one] { $items } or { $count } other hole
   *[other] { $items } or { $count } other holes
}
decimal-mark = .


## Players, and a game's terms

name-kingme = kingme
name-bot = kingme ({ level })
name-anonymous = Anonymous
title-on-board = { game-title } on { $board }
variant-line = 📜 **{ game-title }**: { variant-rules }.
variant-rules = { $game ->
   *[checkers] if you can jump you have to, men jump only forward, and kings move one square at a time
    [free-jump] like American checkers, but you never have to jump
    [international] on 10×10 squares, men jump backwards too, kings fly any distance, and you must take the most pieces
    [russian] men jump backwards too, kings fly any distance, and a man that is crowned in a jump goes on as a king
    [brazilian] men jump backwards too, kings fly any distance, and you must take the most pieces
    [pool] men jump backwards too, kings fly any distance, and you have to jump but may choose which way
    [italian] a man cannot take a king, and you must take the most pieces, with a king if you can
    [spanish] kings fly any distance, men jump only forward, and you must take the most pieces, then the most kings
}
terms-set-up = from a chosen position
terms-pegs = { $count ->
    [one] { $count } peg each
   *[other] { $count } pegs each
}
terms-tournament = tournament rules
terms-days = { $count ->
    [one] { $count } day a move
   *[other] { $count } days a move
}
terms-hours = { $count ->
    [one] { $count } hour a move
   *[other] { $count } hours a move
}
terms-minutes = { $count ->
    [one] { $count } minute a move
   *[other] { $count } minutes a move
}
terms-seconds = { $count ->
    [one] { $count } second a move
   *[other] { $count } seconds a move
}
terms-game-clock = { $minutes } minutes each, plus { $seconds } seconds a move
terms-rated = rated
terms-unrated = unrated
terms-casual = just for fun, unrated
terms-takeback = unrated after an undo
terms-hint = unrated after a hint
# $score is both players' points, as in 2½–1½.
head-to-head = ⚔️ Your games so far: { $first } **{ $score }** { $second }
tournaments-won = { $count ->
    [one] 🏆 { $player } has won { $count } tournament here.
   *[other] 🏆 { $player } has won { $count } tournaments here.
}
daily-limit = This game is **unrated**: the same two people can play only { $count } rated games a day.
terms-forfeit = unrated: one player never moved
terms-too-short = unrated: fewer than 3 moves each


## Challenges and lobbies
##
## $when is a moment, which each reader's Discord shows as "in 5 minutes" or the like.

challenge = { $target }, { $sender } challenges you to **{ game }**!
challenge-rematch = { $target }, { $sender } wants a **rematch** at { game }!
challenge-open = { $sender } is looking for a game of **{ game }**. Anyone may accept!
challenge-side = { $sender } plays { side }.
challenge-random-sides = I will toss a coin for who goes first.
challenge-set-up = The game starts from this position: `{ $fen }`
challenge-closed = { $closure ->
    [declined] The { game } challenge from { $sender } was declined.
    [cancelled] The { game } challenge from { $sender } was cancelled.
    [withdrawn] The { game } challenge from { $sender } was taken back.
   *[lapsed] Nobody answered the { game } challenge from { $sender } in time.
}
challenge-unseen = The challenge is closed. { problem-forced-private }
lobby = { $sender } is starting a game of { game } for **{ $count } players**. Anyone may join!
lobby-kept = { $sender } is starting a game of { game } for **{ $count } players**. Only invited people may join.
lobby-rematch = { $sender } wants a **rematch** at { game }, with the same players!
lobby-awaited = { $guests }: press **Join** to play!
lobby-empty-seat = (empty seat)
lobby-begins = It begins when every seat is taken. Or { $sender } can press Start, and bots take the empty seats.
lobby-closed = { $closure ->
    [declined] The { game } invitation from { $sender } was declined.
    [cancelled] The { game } invitation from { $sender } was cancelled.
    [withdrawn] The { game } invitation from { $sender } was taken back.
   *[lapsed] The { game } invitation from { $sender } has closed, because the game did not start in time.
}
disbanded = You have left, so that game will not start.
joined-rematch = You have joined the rematch. It begins when everyone has joined: { $link }
rematch-without-someone = Someone from that game has gone, so a bot takes their seat.
invitation-lapses = closes { $when }

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-join = Join
button-leave = Leave
button-add-bot = Add bot
button-remove = Remove
button-yes-leave = Yes, leave
button-start = Start


## The text above a board

paired-heading = 🏟️ **Round { $round }** · { $event }
paired-unfinished = If the tournament goes on, this counts as a draw.
paired-next = -# The standings are in { $channel }. If you have another game, I will ping you in a new thread.
# $time is minutes and seconds, as in 2:05.
line-up-clock = { $player } `{ $time }`
line-up-pair = { $first }  vs  { $second }
line-up-left = { $player } ({ departure } and came { place }; a bot plays on)
line-up-finished = { $player } (finished { place })
played-ballot = 🎲 I picked the first moves at random: **{ $moves }**.
played = { named } played **{ $move }**.
played-jump = { $count ->
    [one] { named } played **{ $move }** and took { $count } piece.
   *[other] { named } played **{ $move }** and took { $count } pieces.
}
turn-bot = { $badge } **{ named }** is thinking…
turn-person = { $player }: **{ side } to move**. Time runs out { $when }.
turn-must-jump = { $player }: **{ side } to move** and **must jump**. Time runs out { $when }.
first-move = -# ⏱️ You have a minute for your first move. Your clock starts after that.
first-move-paired = -# ⏱️ Make your first move within a minute, or you lose this game. Your clock starts after that.
guide-checkers = { $squares ->
   *[numbers] -# Tap a move below. Its first number is where the piece stands, and its last is where it lands. `/help` has the rules.
    [letters] -# Tap a move below. Its first square is where the piece stands, and its last is where it lands. `/help` has the rules.
}
guide-most-pieces = -# You must play the jump that takes the most pieces. Here it takes { $count }.
guide-peg = -# Tap a peg's name below, then a hole. Race your pegs to the far side. `/help` has the rules.
guide-long-way = -# A green button is a peg that can hop a long way forward.
guide-hole = Where does **{ $peg }** go? It can reach every marked hole.
hint-taken = 💡 { $player } took a hint.
hint-taken-rated = 💡 { $player } took a hint. Now the game counts for ratings only if they lose.
stall-warning = { $count ->
    [one] ⏳ Nobody is getting nearer their goal. If that goes on, the game ends in { $count } move.
   *[other] ⏳ Nobody is getting nearer their goal. If that goes on, the game ends in { $count } moves.
}
claim-repetition = The same position has come up three times. **Offer draw** now ends the game in a draw.
claim-king-moves = For { $count } moves each, only kings have moved and nothing was taken. **Offer draw** now ends the game in a draw.
# $others are the people who have not answered.
offer-draw = 🤝 { $player } **offers a draw**. { $others }, do you agree?
offer-draw-one-device = 🤝 **{ side }** offers a draw.
offer-undo = ↩️ { $player } **asks to take back their last move**. { $others }, do you agree?
offer-lapsed = The { question } from { named } got no answer, so the game goes on.
private-board = -# Only you see this board. It will not change as the game goes on.

remark-taken-back = ↩️ The last turn was taken back.
remark-draw-declined = { $player } declined the draw.
remark-undo-refused = { $player } said no to the undo.
remark-retracted = { $player } took back their { question }.
remark-ended-by = { $player } ended this game.
bot-draw-claimable = 🤖 I accept the draw: the rules give it to you.
bot-draw-proved-draw = 🤖 I accept the draw: neither of us can win unless the other makes a mistake.
bot-draw-proved-loss = 🤖 I accept the draw: I was going to lose!
bot-draw-behind = 🤖 I accept the draw: you are ahead.
bot-draw-going-nowhere = 🤖 I accept the draw: neither of us is getting anywhere.
bot-draw-proved-win = 🤖 No draw, thank you: I can see how to win. { bot-draw-wait }
bot-draw-too-early = 🤖 No draw, thank you: the game has hardly begun. { bot-draw-wait }
bot-draw-ahead = 🤖 No draw, thank you: I think that I am ahead. { bot-draw-wait }
bot-draw-still-play = 🤖 No draw, thank you: there is still plenty to play for. { bot-draw-wait }
bot-draw-wait = { $count ->
    [one] You may offer again after { $count } move of your own.
   *[other] You may offer again after { $count } moves of your own.
}

obstacle-not-installed = I have not been added here, so pings may not arrive.
obstacle-private-thread = I am not in this private thread, so pings may not arrive. Mention me here once to let me in.
obstacle-connect = Pings may not arrive in this voice channel until a moderator gives me the Connect permission.
obstacle-thread-closed = This thread was archived or locked, so I could not post in it.
obstacle-permission = Pings may not arrive here until a moderator gives me the { $permission ->
    [view-channel] View Channel
    [send-messages] Send Messages
    [send-messages-in-threads] Send Messages in Threads
    [attach-files] Attach Files
   *[unknown] View Channel, Send Messages or Attach Files
} permission.
advice-no-bot = For ratings and pings, I have to be added to this server. Someone who manages it can do that here: { $link }
obstacle-unrated = The game is unrated. If time runs out, you will see that when someone presses a button.

no-uploads = -# Discord does not let me send pictures or files here just now.
diagram-checkers = -# `x` is { side } and `o` is White. A capital letter is a king.
diagram-chinese = -# { $sides }. Count a hole's number from the left of its row.
diagram-picked = -# `@` is the peg that you picked. It can reach every `*`.

button-back = Back
button-more-moves = More moves
button-hint = Hint
button-undo = Undo
button-open-board = Open board
button-offer-draw = Offer draw
button-resign = Resign
button-stop = Stop
button-rematch = Rematch
button-review = Review
button-replay = Replay
button-accept-draw = Accept draw
button-decline-draw = Decline draw
button-allow-undo = Allow undo
button-refuse-undo = Refuse undo
button-withdraw = Withdraw
button-turn-left = Turn left
button-turn-right = Turn right
button-turn-up = Turn up
button-turn-down = Turn down
button-previous-page = Previous page
button-next-page = Next page


## How a game ended

ending-aborted = **Called off**: time ran out before both sides had moved.
ending-stopped = **Stopped** before the end.
ending-unfinished = **Left unfinished**, with no result.
ending-drawn = 🤝 **A draw**: { $reason ->
   *[agreement] both players agreed
    [repetition] the same position came up three times
    [no-progress] nobody was getting any further, and both have the same number of steps left
}.
ending-king-moves = 🤝 **A draw**: for { $count } moves each, only kings moved and nothing was taken.
ending-won = 🏆 **{ named } wins**: { ending-reason }.
# other-named is the loser.
ending-reason = { $reason ->
    [resignation] { other-named } resigned
    [time] { other-named } ran out of time
    [forfeit] { other-named } never moved
    [no-progress] nobody was getting any further, and { other-named } has more steps left
    [no-pieces] { other-named } has no pieces left
    [no-move] { other-named } cannot move
    [goal-shared] their goal is full, counting the pegs that { other-named } left there
   *[goal-full] their goal is full
}
# With three or more players.
ending-crowd-won = 🏆 **{ named } wins**: { $reason ->
    [stayed] everyone else left before them
    [nearest] they got nearest to their goal
   *[goal-full] their goal is full
}.
ending-first-shared = **Game over**: first place is shared.
ending-all-agreed = 🤝 **A draw**: everyone agreed.
ending-rest-agreed = The others agreed to stop there.
ending-no-progress = Nobody was getting any further, so the steps left to each goal decide.
ending-by-distance = The bots do not play on alone. The nearer a bot is to its goal, the better its place.
ending-place = **{ place }** { $player }
ending-place-left = **{ place }** { $player } ({ departure })


## Pings, questions and records

ping-start = { $player }, your game in round { $round } has begun ({ $event }). You play { side }: { $link }
ping-turn = { $player }, it is your move at { game }: { $link }
ping-reminder = ⏰ { $player }, your time at { game } runs out { $when }: { $link }
ping-over = { $player }, your game of { game } is over: { $link }
resign-one-device = Resign for { side }?
resign-pair = Resign? You will lose this game.
resign-forfeit = Resign? You have not moved, so you lose without playing. If that happens twice, you are out of the tournament.
resign-crowd = Resign?
# What follows a resignation among three or more.
resign-hands-over = A bot will take over the pegs. You will come { place } of { $count } with { side }, or better if others leave first.
resign-ends = The game will end, and you will come { place } of { $count } with { side }.
resign-ends-first = Everyone else has left already, so the game will end, and you will win with { side }.
resign-or-leave = Nothing has happened for { $count } moves, so you can also leave the game with no winner or loser.
resign-dismiss = -# To play on, just dismiss this.
button-yes-resign = Yes, resign
button-leave-unfinished = Leave unfinished
resigned = You have resigned.
resigned-crowd = You have resigned. You came { place } of { $count } with { side }.
retracted = You have taken it back.
left-unfinished = You have left the game unfinished.
done-shown = Done. Everyone can see it on the board.
done-not-shown = Done. The board in the chat will show it when someone presses one of its buttons.
hint = 💡 I would play **{ $move }**.
export = The record of the game of { game } between { $players }.
replay = 🎞️ A replay of the game of { game } between { $players }.


## Who is ahead

assessment-wins = { side } can win for sure.
assessment-cannot-win = { side } cannot come first.
assessment-level = The game is about even.
assessment-men-ahead = { $count ->
    [0] { side } is slightly ahead.
    [1] { side } is about one piece ahead.
   *[other] { side } is about { $count } pieces ahead.
}
assessment-moves-ahead = { $count ->
    [0] { side } is slightly ahead.
    [1] { side } is about one move ahead.
   *[other] { side } is about { $count } moves ahead.
}
assessment-moves-behind = { $count ->
    [0] { side } is slightly behind.
    [1] { side } is about one move behind.
   *[other] { side } is about { $count } moves behind.
}


## Reviews

turns = { $count ->
    [0] no turns
    [one] { $count } turn
   *[other] { $count } turns
}
contents = { $count ->
    [one] I found one game. Tap it to see it.
   *[other] I found { $count } games. Which one?
}
contents-game = { $first } v { $second }, { turns }, { $result }
contents-unreadable = cannot be read: { $cause }
button-game = Game { $number }
button-leap-back = { $count } back
button-leap-on = { $count } on

review-heading = -# Review · { $title }
review-start = { $count ->
    [0] No moves were played in this game.
   *[other] This is the start. The game has { turns }.
}
review-waiting = -# I am still looking for mistakes. They will show as you go on.
review-mistake = ❓ **That was a mistake.** Better was **{ $move }**.
review-blunder = ‼️ **That was a big mistake.** Better was **{ $move }**.
review-next = I would play { $move } next.
review-mistakes = Mistakes: { $tallies }.
review-tally = { side } { $count }
button-first = First
button-previous = Previous
button-next = Next
button-last = Last
button-previous-mistake = Previous mistake
button-next-mistake = Next mistake


## Learning from a review

# A move here has its number, as in "3... 18x11".
review-played = { side } played **{ $move }**.
review-mistake-next = ❓ **A mistake comes next:** { side } played { $move }. Better was **{ $better }**, as the arrow shows.
review-blunder-next = ‼️ **A big mistake comes next:** { side } played { $move }. Better was **{ $better }**, as the arrow shows.
review-withheld = -# This position is in a rated game or a tournament game that you are still playing, so I say nothing about it.
review-won = 🏆 **{ named } wins.**
review-drawn = 🤝 **A draw.**
review-place = **{ place }** { side }
review-places = 🏁 The places: { $places }.
review-no-result = The record ends here, with no result.
why-punishment = ❓ What goes wrong after **{ $move }**:
why-better = ✅ What happens after the better move, **{ $move }**:
why-line = ▸ { $moves }
why-arrow = -# Next, { side } plays { $move }, as the arrow shows.
why-even = After these moves, neither side has won a piece. What matters is where the pieces stand.
why-gains = { $count ->
    [one] With these moves { side } wins a piece.
   *[other] With these moves { side } wins { $count } pieces.
}
why-loses = { $count ->
    [one] With these moves { side } loses a piece.
   *[other] With these moves { side } loses { $count } pieces.
}
why-race = Steps forward with these moves: { $own } for { side }, and { $others } for the other side.
why-steps = Steps forward for { side } in two turns, if the others take their longest hops: **{ $own }**.
retry-task = Find a better move for { side } than { $move }.
retry-best = ✅ **Yes!** { $move } is the move.
retry-sound = ✅ **Yes!** { $move } is good too. I would play { $better }.
retry-same = ❌ { $move } is the move from the game.
retry-short = ❌ { $move } does not get far enough. Look for a long hop, now or on your next turn.
retry-poor = ❌ { $move } is not it: the answer would be **{ $reply }**.
problem-own-running-position = That would be help with a rated game or a tournament game that you are still playing. Come back to it once that game is over.
button-steps-back = Back { $count }
button-steps-on = Forward { $count }
button-why = Why?
button-try-again = Try again
button-better-line = Better move
button-punishment = What went wrong
button-back-to-review = Back to review
button-flip = Flip
button-play-from-here = Play from here


## Exploring a position

explore-heading = -# Analysis · { $title }
explore-wins = { $count ->
    [one] **{ side } wins in { $count } move** with the best play.
   *[other] **{ side } wins in { $count } moves** with the best play.
}
explore-drawn = **It is a draw** with the best play.
explore-lines = { side } to move. The best ways to go on:
explore-line = ▸ `{ $worth }` { $moves }
explore-fen = -# FEN: `{ $fen }`
explore-guide = -# Play any moves you like, for every side. The arrow shows the best one.
worth-wins = wins in { $count }
worth-loses = loses in { $count }
worth-draws = draws
problem-exploration-expired = I have forgotten those moves. Press Explore in the review again, or give the FEN to `/review` as its `position`.
button-explore = Explore


## The openings of American checkers

opening-name = { $opening ->
    [edinburgh] Edinburgh
    [double-corner] Double Corner
    [denny] Denny
    [kelso] Kelso
   *[old-faithful] Old Faithful
    [bristol] Bristol
    [dundee] Dundee
    [kelso-cross] Kelso Cross
    [switcher] Switcher
    [wagram] Wagram
    [boston] Boston
    [dyke] Dyke
    [pioneer] Pioneer
    [maid-of-the-mill] Maid of the Mill
    [douglas] Douglas
    [single-corner] Single Corner
    [cross] Cross
    [waterloo] Waterloo
    [slip-cross] Slip Cross
    [will-o-the-wisp] Will-o'-the-Wisp
    [nailor] Nailor
    [alma] Alma
    [old-fourteenth] Old Fourteenth
    [laird-and-lady] Laird and Lady
    [black-doctor] Black Doctor
    [glasgow] Glasgow
    [centre] Centre
    [fife] Fife
    [souter] Souter
    [whilter] Whilter
    [defiance] Defiance
    [second-double-corner] Second Double Corner
    [ayrshire-lassie] Ayrshire Lassie
    [bristol-cross] Bristol Cross
    [paisley] Paisley
}
opening-named = -# 📖 Opening: { opening-name }
opening-balloted = -# 📖 Opening: { opening-name } (first moves: { $moves })
book-heading = -# Opening book · { $title }
book-start = Tap a move to see where it leads.
book-line = So far: **{ $moves }**
book-sound = -# A green move is one that I would play myself.
book-leads-to = ▸ **{ $move }**: { opening-name }
book-ends = My book of openings ends here. Tap Explore to go on.
problem-book-options = `board` and `moves` are for Chinese checkers only.
button-back-to-book = Back to book


## Openings and puzzles

opening-heading = { $count ->
    [one] ### The best first move on { $board }
   *[other] ### The best first { $count } moves on { $board }
}
opening-gain = { $count ->
    [one] This move brings Red's pegs nearest to their goal, if the other side stays at home.
   *[other] These moves bring Red's pegs nearest to their goal, if the other side stays at home.
}
opening-figures = -# The pegs' distances to the middle of the goal add up to { $before } before, and { $after } after.

days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
puzzle-daily = ### Puzzle of the day ({ difficulty })
puzzle-extra = ### Puzzle ({ difficulty })
puzzle-task = **{ side } to move and win.** Only one move does it.
puzzle-right = ✅ Right! { side } answers **{ $move }**. What now?
puzzle-solved = 🎉 **Solved!** After { $moves }, { side } is winning.
puzzle-revealed = The solution is **{ $moves }**.
puzzle-streak = -# 🔥 You have solved the daily puzzle { days } in a row. Your best is { $best }.
puzzle-streak-done = { puzzle-streak } Today's puzzle is done.
button-show-solution = Show solution
button-another-puzzle = Another: { difficulty }


## Endings for practice

practice-theme = { $theme ->
   *[two-kings] Two kings against one
    [king-and-man] King and man against a king
    [trap] One king traps another
    [two-against-two] Two kings against two
    [race] Two men against two
    [first-position] First Position
    [three-kings] Three kings against two
    [extra-man] Two kings and a man against two kings
    [third-position] Third Position
}
practice-tip = 💡 { $theme ->
   *[two-kings] White hides in a corner that has two squares. Step into that corner with one king to push it out.
    [king-and-man] Crown your man first, and keep your king near enough to guard it.
    [trap] Stop White's king before it reaches a corner that has two squares, and trap it at the edge.
    [two-against-two] Keep White's kings near the edge, and look for a way to take both or to trap one.
    [race] Count the steps. Crown first, and hold White's men back.
    [first-position] Push White's king out of its corner, so that its man has to come forward and get in the way.
    [three-kings] Line your kings up and force a swap. Then it is two kings against one.
    [extra-man] Walk your man to the far row behind your kings. Swap only if you keep the win.
    [third-position] White's kings hold your man back. Drive them off before it moves, and be careful with swaps.
}
practice-moves = { $count ->
    [one] **{ $count } move**
   *[other] **{ $count } moves**
}
practice-task = 🎯 You can win in { practice-moves }, however well I defend.
practice-winning = ✅ You are still winning, in { practice-moves } from here.
practice-drawn = ❌ **The win is gone:** I can get a draw now. Tap **Undo** until the win is back.
practice-lost = ❌ **The win is gone,** and now I can win. Tap **Undo** until your win is back.
terms-practice = practice: { practice-theme }
button-next-ending = Next ending
problem-unknown-ending = I do not have that ending. Choose { $themes }.


## The automatic level

name-bot-auto = kingme (auto)
auto-level = ⚖️ To match your practice rating, I play this game at **{ level }**.
auto-between = ⚖️ To match your practice rating, I play this game between **{ $weaker }** and **{ $stronger }**.
practice-rating-change = 📈 Practice rating: { $before } → **{ $after }** ({ $change })
button-next-level = Next level
stats-practice = - Practice rating: **{ $rating }**, about as strong as my { level } level
stats-practice-line = { game-short } vs bot


## Puzzles that fit

puzzle-theme = { $theme ->
   *[two-for-one] two for one
    [three-for-two] three for two
    [big-jump] big jump
    [sacrifice] sacrifice
    [in-and-out] in and out
    [crowning] crowning
    [king-jump] king's jump
    [endgame] endgame
    [fewest-moves] fewest moves
    [long-hop] long hop
    [make-room] make room
    [step-back] step back
}
puzzle-game = { $kind ->
   *[checkers] Checkers
    [chinese-checkers] Chinese checkers
}
puzzle-themes = -# 🏷️ { $themes }
puzzle-rating = -# This puzzle's rating is { $rating }. Yours is { $own }.
puzzle-rating-change = 📈 Puzzle rating: { $before } → **{ $after }** ({ $change })
puzzle-refuted = ❌ After **{ $tried }**, { side } answers **{ $answer }**, and the win is gone.
puzzle-retry = Try another move instead. **Try again** puts the board back first.
puzzle-no-streak = -# You have seen the solution, so this puzzle does not count for your days in a row.
puzzle-fill = **Bring every peg into the top corner in { $count } moves.** Only one way does it. Tap a peg, then a hole.
puzzle-fill-right = { $count ->
    [one] ✅ Right! You have **{ $count } move** left.
   *[other] ✅ Right! You have **{ $count } moves** left.
}
puzzle-slower = { $count ->
    [one] ❌ After **{ $tried }** you still need { $count } move. That is { $extra } too many.
   *[other] ❌ After **{ $tried }** you still need { $count } moves. That is { $extra } too many.
}
puzzle-filled = 🎉 **Solved!** Every peg is in after { $moves }.
button-puzzle-again = Try again
button-next-puzzle = Next puzzle
button-other-puzzle = { puzzle-game } puzzle
problem-theme-of-other-game = That theme belongs to the other game: { puzzle-game }. Leave out `game`, or choose another theme.
stats-puzzle-rating = { $count ->
    [one] **{ puzzle-game } puzzles**: rating **{ $rating }** after { $count } puzzle
   *[other] **{ puzzle-game } puzzles**: rating **{ $rating }** after { $count } puzzles
}


## Ratings and lists of games

leaderboard = ### { game-title } leaderboard
leaderboard-month = ### { game-title } leaderboard: this month
leaderboard-variants = -# Each kind of checkers has its own ratings. `/leaderboard variant` shows another.
leaderboard-unqualified = -# These players need more games to win a medal:
leaderboard-medals = -# To win a medal, play { $games } rated games against at least { $people } different people.
leaderboard-month-rule = -# Here everyone starts each month at 1500, and only this month's games count.
leaderboard-month-empty = Nobody here has a rated game this month. Challenge someone with { game-command }!
button-this-month = This month
button-all-time = All time
leaderboard-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
leaderboard-empty = Nobody here has a rated game yet. Challenge someone with { game-command }!
leaderboard-players = { $count ->
    [one] -# { $count } player. A rating with a ? is still a guess: it needs more games.
   *[other] -# { $count } players. A rating with a ? is still a guess: it needs more games.
}

stats = ### Stats for { $player }
stats-no-games = **{ game-title }**: no games here yet
stats-no-rating = **{ game-title }**: no rating yet
stats-rating = **{ game-title }**: rated { $rating }
stats-results = { $company ->
   *[rated] - Rated: { stats-tally }
    [unrated] - Unrated: { stats-tally }
    [bots] - Against bots: { stats-tally }
}
stats-tally = { $wins } won, { $draws } drawn, { $losses } lost
stats-head-to-head = - Games against { $player }: **{ $score }** ({ stats-tally })
stats-tournaments = 🏆 **Tournaments won**: { $count }
stats-crowd = - With { $count } players: { $places }
stats-place = { $count } × { place } place
stats-shared = { $count } drawn
stats-streak = - Wins in a row: { $count } now, and the record is { $best }
stats-best-bot = - Strongest bot beaten: { level }
stats-puzzles = **Daily puzzle**: { days } in a row now, and the record is { $best }

games = { $count ->
    [1] ### Your game
   *[other] ### Your { $count } games
}
games-none = You have no running games. Start one with { start-commands }.
games-your-move = 🟢 **Your move**, time runs out { $when }
games-challenge = 🟢 **A challenge for you**
games-invited = 🟢 **You are invited**
games-bot-thinking = ⏳ The bot is thinking
games-their-move = ⏳ Their move, time runs out { $when }
games-waiting = ⏳ Waiting for players
games-crowd = { $title } for { $count }: { $link }
games-pair = { $title } with { $player }: { $link }
games-alone = { $title }: { $link }
directory = There are several games here. Which one?
directory-game = { game-title }: { $players }
directory-waiting = { game-title }, not begun: { $players }
games-unreadable = { $count ->
    [one] ⚠️ { $count } of your games cannot be read just now. It is kept, and whoever runs this bot has been told.
   *[other] ⚠️ { $count } of your games cannot be read just now. They are kept, and whoever runs this bot has been told.
}


## Settings and privacy

settings = ### Your settings
settings-board-turns = When two people play, a flat board **turns** on your move, so that your side is at the bottom. { settings-board-otherwise }
settings-board-fixed = When two people play, the board **does not turn** on your move. In checkers White is at the bottom, and on the star Red is at the top. { settings-board-otherwise }
settings-board-otherwise = When you play only bots, you are always at the bottom.
settings-pings = You are **pinged** when someone invites you to play. If you are away, you are also pinged when it is your move against a person, or that game ends.
settings-no-pings = You are **never pinged**. `/games` shows what waits for you.
settings-classic = Pictures have the **classic** colours.
settings-high-contrast = Pictures have **high contrast**.
settings-scope = -# These settings work in every server, from your next board on. A shared board follows the settings of the player whose move it is.
button-board-fixed = Keep the board still
button-board-turns = Turn the board
button-no-pings = Turn pings off
button-pings = Turn pings on
button-high-contrast = Use high contrast
button-classic = Use classic colours

forget-question =
    Forget you? **This cannot be undone.**
    - You resign your running games and leave your tournaments. Your challenges are cancelled.
    - Your ratings, results, streaks and settings are deleted, in every server.
    - Your opponents keep their games, with "{ name-anonymous }" in place of your name.
    -# Messages already in Discord stay there. My backups forget you within a week. To keep everything, dismiss this.
button-forget-me = Yes, forget me
forgotten = You are forgotten. If you play again, you start as a new player.


## Suggestions while a command is typed

suggest-nearer = { $count ->
    [one] { $move }  ({ $count } step nearer)
   *[other] { $move }  ({ $count } steps nearer)
}
suggest-jump = { $move }  (takes { $count })
suggest-board = { $board }  ({ $shape ->
    [solid] solid
   *[flat] flat
}, { $holes } holes, { $most ->
    [2] 2 players
   *[other] 2 to { $most } players
})
suggest-running = running
suggest-over = over
suggest-versus = {" v "}


## Captions in pictures, which have little room

caption-goal = { side }’s goal
caption-forward = Way forward
caption-repeat = Shown twice
caption-ratings-axis = From first game to latest
caption-no-ratings = No rated games yet


## Pictures in words, for people who cannot see them

alt-checkers = { game-title } board, { side } at the bottom.
alt-chinese = Chinese checkers on the { $board } board.
alt-turn = { side } to move.
alt-no-move = { side } has no move.
alt-over = The game is over.
alt-men = { side } men on { $squares }.
alt-kings = { side } kings on { $squares }.
alt-last-move = Last move { $move }.
alt-taken = It took { $pieces }.
alt-taken-man = a man on { $square }
alt-taken-king = a king on { $square }
alt-must-jump = { side } must jump from { $squares }.
alt-arrows = Arrows show { $moves }.
alt-opening = The best opening is { $moves }.
alt-picked = The peg on { $peg } is picked.
alt-reach = It can reach { $holes }.
alt-pegs = { side } on { $holes }.
alt-trails = { $count ->
    [1] Last move: { $moves }.
   *[other] Last moves: { $moves }.
}
alt-trail = { side } { $move }
alt-goal = { side }’s goal is { $holes }.
alt-ratings = A graph of ratings.
alt-rating = { $label }: { $now }.
alt-rating-line = { $label }: from { $first } to { $now }, at best { $best }.
alt-no-ratings = No rated games yet.
alt-graph = Below, a graph of the game, marked after turn { $number }.
alt-mistakes = Mistakes on turns { $numbers }.
alt-film = An animation of the whole game: { $moves }


## Why a request is refused

problem-other-bot = Other bots cannot play. Leave `opponent` out to play me.
problem-open-with-opponent = `open` lets anyone play you, and `opponent` picks one person. Use just one of them.
problem-lobby-with-opponent = With more than two players, name your friends in `invite`, not `opponent`. To play every side on one device, pick yourself as `opponent`.
problem-invite-with-others = `invite` says who may join, so leave out `opponent` and `open`.
problem-invite-for-two = `invite` is for three or more `players`. To play one friend, name them as `opponent`.
problem-not-mentions = `invite` takes other people, not bots, roles or plain names. Type @ and pick each friend from the list.
problem-too-many-guests = You can invite up to { $count } people.
problem-chinese-only = `board` and `players` are for Chinese checkers only.
problem-checkers-only = `variant` is for checkers only, not for Chinese checkers.
problem-bad-fen = That position cannot be read: { $cause }. A FEN looks like `{ $fen }`. For another kind of checkers, set `variant`.
problem-over-already = In that position the first player cannot move, so the game would be over already.
problem-no-pieces = In that position { side } has no pieces, so the game would be over already.
problem-unknown-board = There is no board of that name. The boards include { $boards }.
problem-bad-option = `{ $option }` cannot have that value. Pick one from its list.
problem-forced-private = Discord shows my replies here to you alone, so nobody else would see this. Ask a moderator to add me to the server, or to allow external apps.
problem-nobody-else-here = Nobody else can see this conversation. Challenge people in a server or a group chat.
problem-seated =
    You are already in a game here: { $link }
    Finish it or resign first. You can have one game in each channel.
problem-channel-full = This channel already has { $count } games. Wait for one to end, or use a thread or another channel.
problem-too-many-own-games = { $count ->
    [one] You have { $count } game running. Finish it first: `/games` lists it.
   *[other] You have { $count } games running. Finish one first: `/games` lists them.
}
problem-too-many-games = I am running as many games as I can. Please try again later.
problem-already-watching = Bots are already playing here: { $link }
problem-rematch-pending = You have asked for a rematch already. It starts when everyone has said yes.
problem-no-rematch = Only the players of that game can have a rematch. Start your own with { start-commands }.
problem-no-rematch-paired = A tournament game has no rematch. For a friendly game, use { start-commands }.
problem-rematch-gone = There can be no rematch, because your opponent asked me to forget them. Start a new game with { start-commands }.
problem-no-game = You have no game in this channel. Start one with { start-commands }, or see `/games`.
problem-no-game-of = { $player } has no game in this channel.
problem-no-game-of-bot = No bot is playing in this channel.
problem-which-game = There are several games here. Name one of its players with `player`.
problem-nothing-finished = No game has been played here yet. Start one with { start-commands }.
problem-nothing-to-review = No game has finished here yet. To review one from elsewhere, give its record as `pdn` or `file`.
problem-unknown-game = I cannot find that game among yours or this channel's. Pick one from the list.
problem-unreadable = That game's record cannot be read just now. It is kept, and whoever runs this bot has been told.
problem-answer-refused = Sorry, Discord would not take my answer, and whoever runs this bot has been told. If you made a move, it counts: `/board` shows your game.
problem-unknown-button = That button is no longer in use. `/board` shows your game.
problem-needs-server = Ratings belong to a server, so ask in one.
problem-not-a-person = Bots have no ratings.
problem-still-running = That game is still running. It can be reviewed once it is over.
problem-own-running-game = Those moves are from a rated game or a tournament game that you are still playing. Review it once it is over.
problem-one-source = Give just one of `game`, `pdn`, `file` and `position`.
problem-too-large = That file is over 1 MB. Send a smaller one.
problem-too-long = That game is too long to review: the limit is { $count } turns.
problem-not-downloaded = I could not fetch that file from Discord. Please try again.
problem-not-text = That file is not text that I can read, so I found no checkers game in it. If it is a record, save it as UTF-8.
problem-no-game-in-text = I found no checkers game in that. A record looks like `1. 11-15 23-19 2. 8-11`. For another kind of checkers, set `variant`.
problem-other-record = I found no checkers game in that: { $cause }.
problem-bad-record = That record cannot be replayed: { $cause }.
problem-review-expired = I have forgotten that record. Send it again with `/review`.
problem-replayed-just-now = That replay was posted a moment ago.
problem-puzzle-gone = That puzzle has been replaced. `/puzzle` has today's.
problem-too-deep = That would take too long. On this board, ask for 1 to { $count } moves.
problem-too-fast = That is too much at once. Wait a second and try again.
problem-busy = I am too busy for that just now. Please try again in a moment.
problem-shutting-down = I am restarting. Your games are safe: try again in a moment.
problem-store-down = Sorry, I cannot reach my storage just now. Your games are safe and their clocks are stopped: try again soon.
problem-fault = Sorry, something went wrong on my side. Please try again.

refusal-no-longer-open = That invitation is no longer open. Start your own game with { start-commands }.
refusal-own-challenge = That is your own challenge. Wait for an answer, or press Cancel.
refusal-not-challenged = That challenge is for someone else. Start your own with { start-commands }.
refusal-not-creator = Only { $player }, who opened it, can do that.
refusal-not-anonymous-creator = Only the person who opened it can do that.
refusal-already-joined = You have a seat there already.
refusal-not-joined = You have no seat there to leave.
refusal-not-invited = That game is only for the people invited. Start your own with { start-commands }.
refusal-nobody-to-remove = Nobody else has a seat there yet.
refusal-others-seated =
    Leave? You opened this game, so it will close for everyone who has joined.
    -# To stay, just dismiss this.
refusal-game-over = That game is over.
refusal-not-started = That game has not started yet.
refusal-not-playing = You are not playing in that game. Start your own with { start-commands }.
refusal-not-your-turn = It is not your turn yet. { $player } moves next.
refusal-bots-turn = It is not your turn: the bot is thinking.
refusal-stale = That button is from an earlier position, so it did nothing. `/board` shows the game as it is now.
refusal-offer-gone = It is too late for that. It was answered or taken back, or the game went on.
refusal-already-agreed = You have said yes already. Now the others have to answer.
refusal-draw-too-soon = { $count ->
    [one] Your last offer was declined. You may offer again after { $count } more move of your own.
   *[other] Your last offer was declined. You may offer again after { $count } more moves of your own.
}
refusal-undo-too-soon = { $count ->
    [one] Your last request was refused. You may ask again after { $count } more move of your own.
   *[other] Your last request was refused. You may ask again after { $count } more moves of your own.
}
refusal-own-question = Your { question } is waiting for an answer. You can take it back.
refusal-question-waiting = One question at a time: a { question } is still waiting for an answer.
refusal-not-asker = Only the player who asked can take it back.
refusal-seat-gone = Nothing happened, because you are not playing that side any more.
refusal-nothing-to-undo = You have no move to take back.
refusal-no-hints = There are no hints in a tournament game. You can review it when it is over.
refusal-no-takebacks = Moves cannot be taken back in a tournament game.
refusal-not-dead = The game has moved on, so it can no longer be left unfinished.
refusal-not-moderator = To end other people's games, you need the Manage Messages permission.
refusal-moderator-playing = You are playing in that game, so you cannot end it. Use `/draw` or `/resign`.
refusal-not-starter = Only the person who started it, or a moderator, can stop it.


## What is wrong with a move, a set-up or an opening
##
## The message is said on its own. Its clause is said after a colon, as the $cause of another.

move-game-over = The game is over.
    .clause = the game is over
move-other-game = That move belongs to the other game.
    .clause = that move belongs to the other game
move-not-squares = A move is the { $squares ->
   *[numbers] numbers
    [letters] names
} of its squares, such as { $step } or { $jump }.
    .clause = a move is the { $squares ->
       *[numbers] numbers
        [letters] names
    } of its squares, such as { $step } or { $jump }
move-no-such-square = The squares are numbered from 1 to { $count }.
    .clause = the squares are numbered from 1 to { $count }
move-no-such-lettered-square = The pieces stand only on the dark squares, from a1 to h8.
    .clause = the pieces stand only on the dark squares, from a1 to h8
move-no-piece = There is no piece on { $square }.
    .clause = there is no piece on { $square }
move-not-your-piece = The piece on { $square } is { side }'s, and it is { other-side }'s turn.
    .clause = the piece on { $square } is { side }'s, and it is { other-side }'s turn
move-must-jump = You must jump: { $moves }.
    .clause = you must jump: { $moves }
move-jump-goes-on = The jump must go on: { $moves }.
    .clause = the jump must go on: { $moves }
move-most-pieces = You must take the most pieces: { $moves }.
    .clause = you must take the most pieces: { $moves }
move-with-king = A king can take just as many, so you must take with the king: { $moves }.
    .clause = a king can take just as many, so you must take with the king: { $moves }
move-most-kings = When jumps take the same number of pieces, you must take the most kings: { $moves }.
    .clause = when jumps take the same number of pieces, you must take the most kings: { $moves }
move-king-soonest = When jumps take just as many pieces and kings, you must take a king as early as you can: { $moves }.
    .clause = when jumps take just as many pieces and kings, you must take a king as early as you can: { $moves }
move-man-takes-king = A man cannot take a king.
    .clause = a man cannot take a king
move-man-takes-king-must-jump = A man cannot take a king, but you must jump: { $moves }.
    .clause = a man cannot take a king, but you must jump: { $moves }
move-men-step-forward = The piece on { $square } is not a king, so it goes backwards only to jump.
    .clause = the piece on { $square } is not a king, so it goes backwards only to jump
move-men-go-forward = The piece on { $square } is not a king, so it can only move forward.
    .clause = the piece on { $square } is not a king, so it can only move forward
move-occupied = There is a piece on { $square } already.
    .clause = there is a piece on { $square } already
move-square-out-of-reach = The piece on { $from } cannot reach { $to }: it steps one square diagonally, or jumps over an opponent's piece.
    .clause = the piece on { $from } cannot reach { $to }: it steps one square diagonally, or jumps over an opponent's piece
move-square-out-of-flight = The piece on { $from } cannot reach { $to }: a man steps one square diagonally, and a king flies along a diagonal that is clear.
    .clause = the piece on { $from } cannot reach { $to }: a man steps one square diagonally, and a king flies along a diagonal that is clear
move-ambiguous = That could be more than one move: { $moves }.
    .clause = that could be more than one move: { $moves }
move-not-holes = A move is the peg's hole and the hole it goes to, like { $example }.
    .clause = a move is the peg's hole and the hole it goes to, like { $example }
move-no-such-hole = This board has no hole { $hole }.
    .clause = this board has no hole { $hole }
move-no-peg = There is no peg on { $hole }.
    .clause = there is no peg on { $hole }
move-not-your-peg = The peg on { $hole } is another player's.
    .clause = the peg on { $hole } is another player's
move-same-hole = The peg on { $hole } must end on another hole.
    .clause = the peg on { $hole } must end on another hole
move-blocked = The peg on { $hole } cannot move: it has no free step or hop.
    .clause = the peg on { $hole } cannot move: it has no free step or hop
move-taken = { $to } is taken. The peg on { $from } can go to { $holes }.
    .clause = { $to } is taken. The peg on { $from } can go to { $holes }
move-hole-out-of-reach = No step or chain of hops leads from { $from } to { $to }. That peg can go to { $holes }.
    .clause = no step or chain of hops leads from { $from } to { $to }. That peg can go to { $holes }
move-hop-taken = The peg cannot hop from { $from } to { $to }, because { $to } is taken.
    .clause = the peg cannot hop from { $from } to { $to }, because { $to } is taken
move-hop-is-step = The peg cannot hop from { $from } to { $to }. That is a step, and a step is a whole move by itself.
    .clause = the peg cannot hop from { $from } to { $to }. That is a step, and a step is a whole move by itself
move-hop-over-nothing = The peg cannot hop from { $from } to { $to }, because there is no peg between them to hop over.
    .clause = the peg cannot hop from { $from } to { $to }, because there is no peg between them to hop over
move-hop-not-in-line = The peg cannot hop from { $from } to { $to } in one hop. Name every hole that it lands on, or just the first and the last.
    .clause = the peg cannot hop from { $from } to { $to } in one hop. Name every hole that it lands on, or just the first and the last

setup-players = This board is for { $counts } players.
    .clause = this board is for { $counts } players
setup-players-elsewhere = This board is for { $counts } players. For { $count }, choose the board { $boards }.
    .clause = this board is for { $counts } players; for { $count }, choose the board { $boards }
setup-pegs-need-two = Only a two-player game can have another number of pegs.
    .clause = only a two-player game can have another number of pegs
setup-pegs = On this board each side can have 1 to { $count } pegs.
    .clause = on this board each side can have 1 to { $count } pegs
setup-homes-overlap = With { $count } pegs each the two homes would overlap on this board.
    .clause = with { $count } pegs each the two homes would overlap on this board

opening-no-moves = An opening has at least 1 move.
    .clause = an opening has at least 1 move
opening-too-deep = That would take too long: the most on this board is { $count } moves.
    .clause = that would take too long: the most on this board is { $count } moves
opening-blocked = On this board the first player cannot move until somebody else has.
    .clause = on this board the first player cannot move until somebody else has
opening-stopped = The search was stopped.
    .clause = the search was stopped


## What is wrong with a FEN or a record. These are only ever said after a colon.

fen-too-long = a FEN has at most { $count } characters
fen-turn = a FEN starts with the side to move, B for { side } or W for White, as in { $fen }
fen-lists = a FEN has one list of squares after W and one after B, as in { $fen }
fen-item = the FEN's list for { side } has something that is not a square of { game }. A square looks like { $man }, or { $king } for a king
fen-no-such-square = the FEN's list for { side } has a square that does not exist. In { game } they go from 1 to { $count }
fen-no-such-lettered-square = the FEN's list for { side } has a square that cannot be used. In { game } they are the dark ones from a1 to h8
fen-twice = the FEN has two pieces on square { $square }
fen-empty = the FEN has no pieces

record-move = move { $number } ({ $move }): { $cause }
record-first-move = { record-move }. This may be another kind of checkers: if so, name its variant
record-variant = this is { $variant ->
    [chess] chess
    [canadian] Canadian draughts
    [czech] Czech draughts
    [turkish] Turkish draughts
    [thai] Thai draughts
    [frisian] Frisian draughts
    [frysk] Frysk!
    [spantsiretti] Spantsiretti draughts
    [antidraughts] antidraughts
    [breakthrough] breakthrough draughts
    [armenian] Armenian draughts
    [bashni] Bashni
    [dameo] Dameo
    [giveaway] giveaway checkers
    [lasca] Lasca
    [suicide] suicide checkers
   *[unknown] another kind of draughts
}, which kingme does not play
record-set-up = the set-up is wrong: { $cause }
record-not-a-number = the { $tag } tag is not a number
record-unknown-finish = the Finish tag must be "one" or "most"
record-unknown-board = it was played on the board { $board }, which is not known here
record-changed-board = it was played on another version of the board { $board }, which is not known here
record-layout = move { $number }: { $flaw }
record-header = before the first move, { $flaw }
flaw-open-comment = a comment is never closed
flaw-open-variation = a variation is never closed
flaw-open-tag = a tag is not closed within { $count } bytes
flaw-new-set-up = the pieces are set up anew among the moves, which kingme cannot follow
flaw-too-deep = variations are nested more than { $count } deep
flaw-too-many-tags = there are more than { $count } tags
flaw-too-long = the game is longer than { $count } turns
flaw-too-many-readings = the jumps so far could be read in more than { $count } ways: give their whole paths


## A server's set-up

setup = ### This server's set-up
setup-off = { $setting ->
   *[channel] ⚪ `channel` is off: games can start in any channel.
    [threads] ⚪ `threads` is off: games are played in the channel itself.
    [puzzle] ⚪ `puzzle` is off: no daily puzzle is posted.
    [champion] ⚪ `champion` is off: a tournament's winner gets no role.
    [variant] ⚪ `variant` is off: checkers means American checkers.
}
setup-channel = 🟢 `channel`: games start only in { $channel } and its threads.
setup-threads = 🟢 `threads`: each game between people gets its own thread.
setup-puzzle = 🟢 `puzzle`: I post a puzzle in { $channel } every day.
setup-champion = 🟢 `champion`: { $role } goes to the winner of each weekly or monthly tournament.
setup-variant = 🟢 `variant`: checkers means { game }, unless a player asks for another.
setup-how = -# To change one, add its option to `/setup`. To turn one off, choose it under `clear`.
setup-unchecked = ⚠️ I could not look up my permissions just now. Run `/setup` again to check them.
setup-channel-gone = That channel is gone, so this does nothing. Choose another.
setup-lacks-in = Please give me { $permissions } in { $channel }, or this will not work.
setup-lacks = Please give me { $permissions }, or this will not work.
setup-permission = { $permission ->
   *[view-channel] **View Channel**
    [send-messages] **Send Messages**
    [attach-files] **Attach Files**
    [create-threads] **Create Public Threads**
    [send-in-threads] **Send Messages in Threads**
    [manage-roles] **Manage Roles**
}
role-gone = That role does not exist any more.
role-powerful = That role has permissions, and nobody may win those. Turn them all off, or use a new role with none.
role-powerful-in = That role has permissions in { $channel }, and nobody may win those. Take it off that channel's list, or use a new role.
role-not-given = That role cannot be given to one person. Make a new role with no permissions.
role-too-high = That role is above mine, so I cannot give it. Drag it below mine in the server's list of roles.
problem-bad-role = { $fault } Nothing has changed.
problem-role-unchecked = I could not look that role up, so nothing has changed. Make sure that I am in this server, and try again.
problem-not-manager = Only someone with the Manage Server permission can do that.
problem-only-in-servers = That works only in a server.
problem-set-and-cleared = You asked me both to set `{ $option }` and to clear it. Choose one.
problem-games-channel = In this server, games start in { $channel }. See you there!

thread-name = { game-title }: { $players }
thread-name-round = Round { $round }: { $players }
thread-playing = 🧵 { $players } are playing. Open the thread below to see the board.
thread-played =
    🧵 { $players } played in the thread below.
    { $result }
thread-moved = That game is played in { $thread }.
thread-plea = ⚠️ I cannot make threads for this round's games. Please give me **Create Public Threads** here. No clock runs until then.

puzzle-post = Tap **Solve** to try it. Only you will see your moves.
puzzle-solvers = 🏅 Yesterday's puzzle was solved by { $players }.
button-solve = Solve

everyones-games = ### Games in this server
everyones-games-none = Nobody is playing here just now. `/checkers open:True` asks who wants to.
everyones-games-open = 🟢 **You can join** { $game }: { $link }
everyones-games-running = 👀 { $game }: { $link }
everyones-games-partial = -# I could not tell which other channels you can see, so their games are left out.

help-tournaments =
    ### A club, 1 of 2: tournaments
    - `/tournament` opens one in this channel. Press **Join** to play. Whoever opened it presses **Start**, unless it starts at a set time.
    - I pair each round, and ping you in your game's own thread. There are no hints, and you cannot undo.
    - A win is 1 point and a draw is ½. If nobody is left to play you, you get a free point.
    - In a **Swiss** you meet people with a score like yours. In a **round robin** you meet everyone. In a **knockout** the loser is out.
    - If you never move, you lose that game. The second time, you are out. **Leave** takes you out too.
    - **Standings** shows the scores, and **Export** gives you every game.
    - For just one game, try `/checkers open:True` or `/games everyone:True`.
help-setup =
    ### A club, 2 of 2: setting up a server
    Anyone with Manage Server can use `/setup`. It shows these, and any permission that I need for them:
    - `channel` keeps all games in one channel.
    - `threads` gives each game a thread, so that one person can play many.
    - `puzzle` posts a puzzle every day.
    - `champion` is a role for the winner of a tournament that repeats: `/tournament repeat:weekly`.
    - `variant` chooses the kind of checkers that is played unless someone asks for another.
    - `language` chooses the language of the messages that everyone sees.
    - `clear` turns one off again.


## Tournaments

tournament-nameless = { game-title } tournament
tournament-format = { $format ->
   *[swiss] Swiss
    [round-robin] Round robin
    [knockout] Knockout
}
tournament-explained = { $format ->
   *[swiss] In each round you meet someone with a score like yours. Most points wins.
    [round-robin] Everyone plays everyone once. Most points wins.
    [knockout] Win, and you go on to the next round. Lose, and you are out.
}
tournament-rounds = { $count ->
    [one] { $count } round
   *[other] up to { $count } rounds
}
tournament-repeats = { $repeat ->
   *[weekly] every week
    [monthly] every month
}
tournament-starts = Press **Join** to play. It starts { $when }, on { $date }.
tournament-waits = Press **Join** to play. It begins when { $creator } presses **Start**.
tournament-waits-for-moderator = Press **Join** to play. It begins when a moderator presses **Start**.
tournament-entrants = { $count ->
    [0] Nobody has joined yet. There is room for { $most }.
   *[other] **Players ({ $count } of { $most }):** { $players }
}
tournament-round = **Round { $round } of { $rounds }.** { $count ->
    [one] One game is being played, in its own thread.
   *[other] { $count } games are being played, each in its own thread.
}
tournament-find-game = -# To find your game, tap my ping or use `/games`.
tournament-game = { $first } plays { $second }
tournament-more-games = { $count ->
    [one] There is one more game.
   *[other] There are { $count } more games.
}
tournament-byes = { $count ->
    [one] { $players } has no game this round, and gets a free point.
   *[other] { $players } have no game this round, and get a free point.
}
tournament-won = { $winner } has won the tournament!
tournament-picture = -# The picture shows each player by their place. **Standings** says who is who.
tournament-no-winner = It has ended without a winner, since too many players left.
tournament-cancelled = The tournament has been cancelled.
tournament-too-few = The tournament did not take place, since fewer than two people joined.
tournament-lapsed = The tournament has been closed, since nobody started it.
tournament-one-at-a-time = This channel has a tournament already. You can open another once it is over, or in another channel.
tournament-withdrawn = You have left the tournament, and will get no more games.
tournament-withdrawn-playing = You have left the tournament, and will get no more games. The one that you are playing still counts: please finish it or resign.
tournament-cancel-question =
    Cancel this tournament? Its running games end without a result, and nobody wins it. If it repeats, that stops too.
    -# To let it go on, just dismiss this.
tournament-export = { $count ->
    [0] **{ $title }** has no games yet.
    [one] Here is the game of **{ $title }**.
   *[other] Here are the { $count } games of **{ $title }**.
}
tournament-export-lacks = { $count ->
    [one] One more game cannot be read, and is left out.
   *[other] { $count } more games cannot be read, and are left out.
}
button-yes-cancel = Yes, cancel
button-standings = Standings
button-export = Export

standings = The standings in round { $round } of { $rounds }.
standings-final = The final standings.
standings-cancelled = The standings when it was cancelled, in round { $round }.
standings-tie-breaks = Same points? Then the numbers in brackets decide. The first adds up your opponents’ points (Buchholz). The second adds up the points of those you beat, and half for a draw (Sonneborn-Berger).
# $line is a place, a player and their points.
standings-withdrawn = { $line } · left

tournament-needs-channel = A tournament needs a text channel in a server, where each game can have its own thread. Use `/tournament` there.
tournament-needs-threads = Each game of a tournament has its own thread, so I need the **Create Public Threads** and **Send Messages in Threads** permissions here. Ask a moderator to give them to me.
tournament-needs-manager = You need the **Manage Server** permission to make a tournament repeat. Leave out `repeat` for a single one.
tournament-long-name = A tournament’s `name` can have up to { $most } characters.
tournament-bad-rounds = `rounds` must be from 1 to { $most }.
tournament-swiss-only = `rounds` is only for a Swiss. In the other formats, the number of players decides.
tournament-chinese-only = `board` is only for Chinese checkers.
tournament-checkers-only = `rules` is only for checkers.
tournament-server-full = This server has { $most } tournaments open or running, which is the most. Try again when one is over.
tournament-too-many = I am running as many tournaments as I can. Please try again later.
tournament-started-already = This tournament has started already.
tournament-over = This tournament is over. `/tournament` opens a new one.
tournament-joined-already = You have joined already. I will ping you when your first game is ready.
tournament-not-joined = You are not in this tournament.
tournament-full = This tournament is full: it has room for { $most } players.
tournament-needs-two = A tournament needs at least two players. Each presses **Join**.
tournament-not-creator = Only { $creator } can do that, or someone with the **Manage Messages** permission.
tournament-not-moderator = Only someone with the **Manage Messages** permission can do that.
tournament-withdrawn-already = You have left this tournament already.
tournament-nothing-to-leave = You will get no new games, so there is no need to leave. You keep your place. To give up a game that you are playing, press **Resign** in its thread.

# These are drawn in the picture, whose font has Latin, Greek and Cyrillic letters.
caption-results = { tournament-format } · { $count } players
caption-swiss = +2 is a win against the player who came 2nd.
caption-round-robin = Each row shows what one player scored against the others.
caption-round-robin-byes = Each row is one player. A round with no game gives a free point.
caption-bracket = Each player is shown by their final place.
caption-place = Place
caption-round = Round
caption-against = Against
caption-points = Points
caption-won = won
caption-drew = drew
caption-lost = lost
caption-bye = no game (a free point)
alt-cross-table = The tournament’s cross-table, with a row for each place. From first place down, the points are { $points }.
alt-bracket = The tournament’s bracket, with each player shown by their final place.
alt-bracket-round = Still in after round { $round }: { $places }.


## The touch board. Apart from the answers to Open board, this is plain text.

touch-link-player =
    Here is your own board, where you can drag the pieces. It is the same game, and the buttons here still work.
    -# Keep the link to yourself: whoever has it can play for you. Pressing Open board again gives you a new link and ends this one.
touch-link-onlooker = Here is a board on which you can watch this game as it is played.
touch-off = The touch board has been switched off. You can play on with the buttons.
button-touch-play = Play on the board
button-touch-watch = Watch on the board

touch-get-link = For a new link, press “Open board” under the game in the chat.
touch-no-token = This address is missing its last part, so it opens no game. { touch-get-link }
touch-unknown = This link is not complete, or it has ended. { touch-get-link }
touch-replaced = You opened this game again, so this link has ended. Use the newest one.
touch-forgotten = You asked kingme to forget you, so this link has ended.
touch-erased = This server’s games have been erased, so this link has ended.
touch-expired = This game ended more than a day ago, so this link has ended too.
touch-elsewhere = This game is not at this address any more. { touch-get-link }
touch-unavailable = kingme cannot read this game just now. Trying again…
touch-too-many-own = You have too many boards open. Close one, and this one will open.
touch-too-many = Too many boards are open just now. Trying again… You can play in the chat meanwhile.

# For a screen reader.
touch-man = { side } man
touch-king = { side } king
touch-peg = { side } peg

touch-bot = { side } bot
touch-turn = { side } to move
touch-turn-jump = { side } must jump
touch-turn-bot = { side } is thinking…
touch-your-move = Your move
touch-your-jump = Your move: you must jump
touch-place-left = { place }, { departure }
touch-refused = { $question ->
   *[draw] The draw was declined.
    [undo] The undo was refused.
}
touch-rematch-offered = { $player } wants a rematch!
touch-rematch-off = The rematch is off.
touch-rematch-begun = The rematch has begun. To see it, press “Open board” under it in the chat.


## The touch board's own words. The page fills in each value by itself, so these have no selectors.

page-connecting = Connecting…
page-needs-script = This board needs JavaScript.
page-reconnecting = The connection is lost. Trying again…
page-flip = Flip
page-sound = Sound
page-cancel = Cancel
page-board = Board
page-moves = Moves
page-no-moves = No moves yet
page-first = First position
page-previous = Previous move
page-next = Next move
page-latest = Latest move
page-looking-back = This is an earlier position.
page-back-to-game = Back to the game
page-which-way = Which way do you want to jump?
page-many-ways = Which way? Tap a piece that you want to take, or pick a jump here.
page-queued = Your next move is ready: { $from } to { $to }.
page-queue-dropped = The move that you had ready can no longer be played.
page-stuck = That piece has nowhere to go.
page-must-jump = You must jump, with a piece that has a ring round it.
page-turn-help = Drag to turn the board. Pinch or scroll to zoom.
page-keys = The arrow keys go from place to place, and Tab goes through your choices. Enter picks a piece or plays it. Escape puts it down.
page-empty = { $place }, empty
page-holds = { $place }, { $piece }
page-target = { $place }, move here
page-picked = You picked { $place }. It can go to { $targets }.
page-days = { $days }d { $hours }h
page-hours = { $hours }h { $minutes }m


## Help

help-topic = { $topic ->
   *[commands] Commands
    [checkers] Checkers
    [variants] Kinds of checkers
    [chinese-checkers] Chinese checkers
    [boards] Boards
    [draws] Draws and clocks
    [ratings] Ratings
    [club] Tournaments
    [privacy] Privacy
}
button-play-beginner = Play the beginner bot

help-commands = ### Checkers and Chinese checkers, right here
help-start = **Start**
help-play = **Play**
help-more = **More**
help-lessons = New to a game? Tap its name below.

help-variants =
    ### The kinds of checkers
    { $lines }
    Pick one with `/checkers variant`, or tap its name to learn it.
help-variant = - **{ game-title }**: { variant-rules }.

# A variant's lesson has the pages that its rules need. $move is the move that the picture shows.
lesson-heading = ### { game-title }, { $page } of { $pages }: { $part ->
   *[moving] moving
    [jumping] jumping
    [safe-kings] men and kings
    [most-pieces] take the most
    [equal-jumps] equal jumps
    [crowning] the far row
    [kings] kings
    [king-jumps] how kings jump
}
lesson-moving =
    You win by taking or blocking all of the other side's pieces. { side } moves first.
    A plain piece is a **man**. It steps **one square diagonally forward**, onto an empty { $shade ->
       *[dark] dark
        [light] light
    } square.
    { $squares ->
       *[numbers] The squares are numbered
        [letters] Each square has a letter and a number
    }, and each move has a button: `{ $move }` moves the piece on { $from } to { $to }.
# $duty is one of the three messages after these two.
lesson-jumps-forward =
    Take a piece by **jumping over it** onto the empty square just behind. A man jumps only forward.
    { $duty } If the same piece can jump again, it must go on: here `{ $move }` takes two.
lesson-jumps-backwards =
    Take a piece by **jumping over it** onto the empty square just behind. A man jumps **backwards as well as forwards**.
    { $duty } If the same piece can jump again, it must go on: here `{ $move }` takes two.
lesson-must-jump = **If you can jump, you must.**
lesson-must-jump-any = **If you can jump, you must**, though you may choose which jump.
lesson-may-jump = **You never have to jump**, and you lose nothing by stepping instead.
lesson-safe-kings =
    {"**"}A man cannot take a king.** Only a king can.
    So here the only jump is `{ $move }`, over the man.
lesson-most-pieces =
    When you have a choice of jumps, **you must take the most pieces**. A king counts as one piece.
    Here one man could take one piece, but `{ $move }` takes two, so that is your only move.
lesson-with-king =
    If two jumps take the same number of pieces, **you must take with a king** rather than a man. Here that is `{ $move }`.
    If that leaves a choice, take the **most kings**. After that, take the jump that takes a king **first**.
lesson-most-kings =
    If two jumps take the same number of pieces, **you must take the most kings**.
    Here either man could take one piece, but `{ $move }` takes a king, so that is your only move.
lesson-on-as-a-man =
    A man whose move **ends** on the far row is **crowned**, and is a king from then on.
    If it can jump on from there, it must, and it **stays a man**: here `{ $move }` does not make a king.
lesson-on-as-a-king =
    A man that reaches the far row is **crowned** at once.
    If it got there by jumping and a king could jump on, it must **go on as a king** in the same move: here `{ $move }`.
lesson-crowning = { $crowning ->
   *[stops] A man that reaches the far row is **crowned**, and its move ends there.
    [told] A crowned piece is a king.
}
lesson-short-kings =
    { lesson-crowning }
    A **king** steps and jumps backwards as well as forwards, still one square at a time.
    { lesson-ending }
lesson-flying-kings =
    { lesson-crowning }
    A **king flies**: it goes as far as you like along a diagonal, backwards or forwards, as long as the way is clear.
lesson-flying-jumps =
    A king takes a piece **from any distance**, and lands on any empty square behind it. If it can jump again from one of those, it must land there: here `{ $move }`.
    The pieces that you take stay in the way until your move ends, and none can be jumped twice.
    { lesson-ending }
lesson-ending = Whoever has no move left loses. If neither side can win, ask for a draw with `/draw`. I always say yes once only kings have moved for { $count } moves each, and nothing was taken.

help-chinese-race =
    ### Chinese checkers, 1 of 3: the race
    Get your pegs across! Be the first to bring them to the **opposite point** of the star. Nothing is ever captured.
    On your turn, move one peg. It may **step** to any empty hole beside it.
    It takes two taps: the peg's hole, such as `d1`, and then where it goes.
help-chinese-hops =
    ### Chinese checkers, 2 of 3: hops
    Instead of stepping, a peg may **hop** over one neighbour of any colour, into the empty hole straight behind.
    It may **hop again and again** in one move, turning as it likes, and stop when it likes. So leave gaps between your pegs, as a ladder for those behind.
    When you pick a peg, every hole that it can reach is marked. The picture writes `l5` as `L5`.
help-chinese-finishing =
    ### Chinese checkers, 3 of 3: finishing
    Get **your pegs across**, into the point opposite your home. That is your goal, and the first to fill it wins.
    Are other pegs in the way? You still finish when your goal is **full and more than half of the pegs in it are yours**.
    With three or more players, the others play on for the next places.
    Staying at home to block does not work. If nobody gets any nearer their goal for 20 moves each, the game ends. Then whoever has the fewest steps left wins.
    A tip: do not leave a peg behind. With nothing to hop over, it has a long walk.
help-sphere =
    ### Boards, 1 of 2: the sphere
    `/chinese-checkers board:sphere` is a race from pole to pole, and any way round will do.
    The ball shows where your pegs are, and the **Turn** buttons spin it. The small arrows point the way to your goal. The map shows every hole at once. Its pale holes are copies of holes on the other half.
    The holes lie in rings, and each ring has a letter: `a` is at Red's pole. A few holes have only five neighbours. When you hop over one of those, you have two places to land.
help-other-boards =
    ### Boards, 2 of 2: the others
    - `star` and `small-star` are for 2, 3, 4 or 6 players.
    - `six-sphere` is a ball for the same numbers. Head for the holes of your colour on its far side.
    - `diamond` is the star without its side points, and `ring`, shown here, is quick.
    - `torus` is a doughnut: leave its map on one side and you come back on the other.
    Two players may set their number of `pegs`. Whoever runs this bot can add more boards.
help-draws =
    ### Draws and clocks
    - **Offer draw** asks the others. They can answer until they move. After a no, wait 5 moves. To take your offer back, press the button again.
    - I answer an offer at once. If I think that I can win, I say no.
    - In checkers I always say yes when the same position has come up three times. I also say yes when only kings have moved for 40 moves each, and nothing was taken. Where kings fly, it is 15 to 25 moves.
    - After that many king moves, **Resign** also lets you leave with no winner or loser.
    - With `rules:tournament`, people cannot say no to those draws either. American checkers then starts with three random moves.
    - You have a day for each move, or a week against me, unless you choose another `clock`. If your time runs out, you lose. Your clock stops while I am offline.
    - For a fast game, choose 15 or 30 seconds a move. `3+2` gives you 3 minutes for the whole game, and adds 2 seconds each time that you move. `5+3` and `10+5` are longer. In a fast game you have a minute for your first move, and your clock waits until your board has arrived.
    - If you are away, I ping you when it is your turn. `/settings` turns that off.
help-ratings =
    ### Ratings, hints and reviews
    - Your **rating** is a number that goes up when you win and down when you lose.
    - A game is **rated** when two people play it in a server from the usual start, and each makes 3 moves. To play just for fun, start it with `rated:False`.
    - Each server has its own ratings for each game, and each kind of checkers. They begin at 1500, and have a ? until you have played enough.
    - The same two people get three rated games a day. Tournament games do not count towards that.
    - A **medal** on `/leaderboard` needs five rated games, against at least two people. **This month** starts again each month.
    - Games against me change your **practice rating**, unless you take a hint or undo. With `level:auto` I match it, so that you win about half of our games.
    - `/stats player` shows someone's score against you.
    - `/hint` shows you my move and tells your opponent. The game is then rated only if you lose.
    - `/undo` takes back your last move. I always allow it. A person can say no, and if they say yes, the game is unrated.
    - **Review** steps through a finished game and marks the mistakes. `/review` also takes a PDN record from anywhere.
    - **Replay** posts the game as an animation.
help-privacy =
    ### Privacy
    I cannot read your messages: I see only the commands and buttons that you use.
    With your Discord id and name, I store:
    - the games that you play or are challenged to, and your tournaments
    - your ratings and results, and your score against each opponent
    - the puzzles that you have tried, your puzzle ratings and your days in a row
    - your settings, and whether you solved a server's daily puzzle or are its champion
    I also store each link that **Open board** gives you, until a day after its game. Keep it to yourself: whoever has it can play for you.
    `/forget-me` removes all of it at once, and my backups forget you within a week.
    To report a problem, contact whoever runs this bot: its profile says how.


## Commands
##
## command-NAME describes /NAME, in at most 100 characters. Its attributes are:
##   .help     its line in /help
##   .OPTION   each option's description, in at most 100 characters
##   .choices  the label of each choice, where $choice is OPTION-VALUE, with - for a +

option-opponent = Who to challenge. Leave it out to play the bot; pick yourself to play every side
option-level = How well the bot plays (default: medium)
option-first = Who goes first (default: you against the bot, and a coin toss against a person)
option-clock = Time for the game or for each move (default: 1 day a move, or 7 days against the bot)
option-variant = Which kind of checkers (default: American, unless this server has chosen another)
option-open = Let anyone here accept the challenge
option-rated = False to play just for fun, with no change to ratings
option-players = How many play (default: 2)
option-board = The board: star (default), sphere, ring and more
option-game-id = Which game (default: your latest here)
option-game-kind = Which game (default: checkers)
shared-choices = { $choice ->
    [game-checkers] Checkers
    [game-chinese-checkers] Chinese checkers
    [variant-american] American (English draughts)
    [variant-free-jump] Free-jump: American, but you never have to jump
    [variant-international] International: 10×10, flying kings
    [variant-russian] Russian (shashki)
    [variant-brazilian] Brazilian: international rules on 8×8
    [variant-pool] Pool checkers
    [variant-italian] Italian (dama)
    [variant-spanish] Spanish and Portuguese (damas)
    [level-auto] Auto: a fair match for you
    [level-beginner] Beginner
    [level-easy] Easy
    [level-medium] Medium
    [level-hard] Hard
    [level-expert] Expert
    [level-master] Master
    [first-me] Me
    [first-opponent] My opponent
    [first-random] Random
    [clock-3-2] 3+2: 3 minutes each, plus 2 seconds a move
    [clock-5-3] 5+3: 5 minutes each, plus 3 seconds a move
    [clock-10-5] 10+5: 10 minutes each, plus 5 seconds a move
    [clock-15s] 15 seconds a move
    [clock-30s] 30 seconds a move
    [clock-1m] 1 minute a move
    [clock-5m] 5 minutes a move
    [clock-1h] 1 hour a move
    [clock-1d] 1 day a move
    [clock-3d] 3 days a move
    [clock-7d] 7 days a move
   *[other] { $choice }
}

command-checkers = Play checkers with a friend or the bot
    .help = `/checkers` plays me. Add `opponent` to challenge a friend, or `open` for anyone. Name yourself to play both sides. `variant` has international, Russian and more.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .variant = { option-variant }
    .rules = Tournament rules: a stuck game can end in a draw, and American checkers starts at random
    .position = Start from a position of your own, as a FEN such as B:W21,22,K23:B1,2
    .choices = { $choice ->
        [rules-standard] Standard
        [rules-tournament] Tournament
       *[other] { shared-choices }
    }
command-chinese-checkers = Play Chinese checkers with friends or bots, on a star, a sphere or another board
    .help = `/chinese-checkers` starts the same way, and `players` makes room for up to six. `invite` keeps the seats for your friends.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .players = { option-players }
    .board = { option-board }
    .invite = For 3 or more players: @mention the only people who may join
    .pegs = For two players: how many pegs each has, up to a fifth of the holes
    .choices = { shared-choices }
command-move = Type a move in your game here
    .help = Tap the buttons under the board, or type `/move`. If you see **Open board**, it lets you drag the pieces.
    .move = Such as 11-15 or c3-e7
command-board = Bring a game's board down to the bottom of the chat
    .help = `/board` brings the board down the chat.
    .player = Whose game (default: yours)
command-draw = Offer a draw, or accept one
    .help = `/draw` offers a draw.
command-resign = Give up your game here
    .help = `/resign` gives up.
command-hint = See privately what the bot would play. Your opponent is told
    .help = `/hint` shows what I would play.
command-undo = Take back your last move, or ask to
    .help = `/undo` takes back your move.
command-export = Get a game's record as a PDN file
    .help = `/export` gives a game's record.
    .game = { option-game-id }
command-review = Learn from a finished game's mistakes, or analyse a position
    .help = `/review` shows a game's mistakes.
    .game = { option-game-id }
    .pdn = A game's record, pasted
    .file = A PDN file, up to 1 MB
    .position = A checkers position to analyse, as a FEN
    .variant = Which kind of checkers, if the record does not say (default: American)
    .choices = { shared-choices }
command-watch = Watch bots play each other
    .help = `/watch` lets bots play each other.
    .game = { option-game-kind }
    .variant = { option-variant }
    .level = { option-level }
    .board = { option-board }
    .players = { option-players }
    .choices = { shared-choices }
command-opening = See the best Chinese checkers opening, or explore the ways to open in checkers
    .help = `/opening` shows the best first moves.
    .game = Which game (default: Chinese checkers)
    .board = { option-board }
    .moves = How many moves (default: 5)
    .choices = { shared-choices }
command-puzzle = Solve today's checkers puzzle, or one that suits you
    .help = `/puzzle` has a new puzzle each day. Add `game` for more.
    .game = A puzzle of this game that suits your puzzle rating
    .theme = A puzzle with this idea that suits your puzzle rating
    .choices = { $choice ->
        [theme-two-for-one] Checkers: two for one
        [theme-three-for-two] Checkers: three for two
        [theme-big-jump] Checkers: big jump
        [theme-sacrifice] Checkers: sacrifice
        [theme-in-and-out] Checkers: in and out
        [theme-crowning] Checkers: crowning
        [theme-king-jump] Checkers: king's jump
        [theme-endgame] Checkers: endgame
        [theme-fewest-moves] Chinese checkers: fewest moves
        [theme-long-hop] Chinese checkers: long hop
        [theme-make-room] Chinese checkers: make room
        [theme-step-back] Chinese checkers: step back
       *[other] { shared-choices }
    }
command-practice = Practise winning the end of a checkers game, against a bot that makes no mistakes
    .help = `/practice` gives you an ending to win.
    .theme = Which ending (default: two kings against one)
command-games = List your running games, everywhere
    .help = `/games` lists your games, or with `everyone` the server's.
    .everyone = List the open challenges and games of the whole server
command-stats = See a player's ratings and results in this server
    .help = `/stats` shows your results.
    .player = Whose (default: yours). It also shows their score against you
command-leaderboard = See this server's ratings
    .help = `/leaderboard` shows who is best here.
    .game = { option-game-kind }
    .variant = { option-variant }
    .period = Which games count (default: all time)
    .choices = { $choice ->
        [period-all] All time
        [period-month] This month
       *[other] { shared-choices }
    }
command-settings = Choose your language, how boards look, and whether you are pinged
    .help = `/settings` changes language, boards and pings.
    .language = The language that I use with you (default: the same as your Discord)
command-forget-me = Remove your name and id from everything that kingme stores
    .help = `/forget-me` deletes your data.
command-help = Learn the games and the commands
    .help = `/help` teaches the rules.
    .topic = What to learn
    .choices = { $choice ->
        [topic-commands] Commands
        [topic-checkers] How to play checkers
        [topic-variants] The kinds of checkers: international, Russian and more
        [topic-chinese-checkers] How to play Chinese checkers
        [topic-boards] The sphere and other boards
        [topic-draws] Draws and clocks
        [topic-ratings] Ratings, hints and reviews
        [topic-club] Tournaments and setting up a server
        [topic-privacy] Privacy
       *[other] { $choice }
    }
command-end-game = End a game that you are not playing in, unrated
    .help = `/end-game` lets a moderator end a game.
    .player = One of its players (needed if there are several games here)
command-setup = Set up this server's games channel, threads, daily puzzle, champion, kind of checkers and language
    .help = `/setup` sets up a server.
    .channel = Games start only in this channel
    .threads = Give each game between people its own thread
    .puzzle = Post a puzzle in this channel every day
    .champion = A role with no permissions, for the winner of each repeating tournament
    .variant = The kind of checkers that is played unless someone asks for another
    .language = The language of the games and messages that everyone here sees
    .clear = Turn one of these off again
    .choices = { shared-choices }
command-tournament = Open a tournament in this channel, or show the one that is here
    .help = `/tournament` opens one for everyone here.
    .format = How players are paired (default: Swiss)
    .game = { option-game-kind }
    .board = For Chinese checkers: star (default), sphere, ring and more
    .rules = For checkers. Tournament rules: a stuck game can end in a draw, and American starts at random
    .variant = { option-variant }
    .clock = Time for each move, or for each game (default: 1 day a move)
    .rated = False to play just for fun, with no change to ratings
    .rounds = For a Swiss: how many rounds (default: enough to find a winner)
    .name = What to call it, in up to 60 characters
    .starts = When it starts by itself (default: when you press Start)
    .repeat = Hold it again every week or month. Needs Manage Server
    .choices = { $choice ->
        [format-swiss] Swiss: a few rounds for everyone, up to 64 players
        [format-round-robin] Round robin: everyone plays everyone, up to 16 players
        [format-knockout] Knockout: the loser is out, up to 64 players
        [rules-standard] Standard
        [rules-tournament] Tournament
        [starts-15m] In 15 minutes
        [starts-1h] In 1 hour
        [starts-1d] In 1 day
        [starts-3d] In 3 days
        [starts-7d] In 7 days
        [repeat-weekly] Every week
        [repeat-monthly] Every month
       *[other] { shared-choices }
    }


## Reviews, analysis and puzzles on the touch board

touch-link-study =
    Here is your own board, where you can step through the moves and drag the pieces.
    -# The link works for a day, or until you open another review or analysis here.
touch-link-puzzle =
    Here is your own board, where you can solve this puzzle by dragging the pieces. It counts just as it does here.
    -# Keep the link to yourself: whoever has it can try puzzles for you. It works for a day, or until you open another puzzle here.
button-touch-study = Look on the board
button-touch-solve = Solve on the board
button-back-to-puzzle = Back to puzzle
touch-study-replaced = You opened a newer board, so this link has ended. Use the newest one.
touch-study-expired = This link is more than a day old, so it has ended. For a new one, press “Open board” in the chat.
touch-finding-mistakes = Looking for mistakes…
touch-finding-lines = Looking for the best moves…
touch-review-guide = Move any piece to try your own ideas.
# The names, for screen readers, of the bar that shows who is ahead, of a game's graph, and of the list of the best lines.
page-gauge = Who is ahead
page-graph = How the game went
page-best-lines = Good moves
page-fen = FEN
# What a screen reader says of a move in the list. $said is a sentence such as "Red played 11-15."
page-mistake = { $said } That was a mistake.
page-blunder = { $said } That was a big mistake.


## The language itself

# As its speakers call it.
language-name = English
# Discord's locales that get this language, with spaces between them.
language-locales = en-US en-GB
# The words that may stand before and between the squares of a typed move, in lower case, with spaces between them.
language-from = from
language-to = to


## The names of commands, options and boards
##
## The name of a command or option is 1 to 32 small letters, digits or hyphens. It may equal its own English name, but
## no other name, English or not, of another command, or of another option of the same command.

name-of-command =
    .checkers = checkers
    .chinese-checkers = chinese-checkers
    .tournament = tournament
    .move = move
    .board = board
    .draw = draw
    .resign = resign
    .hint = hint
    .undo = undo
    .export = export
    .review = review
    .watch = watch
    .opening = opening
    .puzzle = puzzle
    .practice = practice
    .games = games
    .stats = stats
    .leaderboard = leaderboard
    .settings = settings
    .forget-me = forget-me
    .help = help
    .end-game = end-game
    .setup = setup
name-of-option =
    .board = board
    .champion = champion
    .channel = channel
    .clear = clear
    .clock = clock
    .everyone = everyone
    .file = file
    .first = first
    .format = format
    .game = game
    .invite = invite
    .language = language
    .level = level
    .move = move
    .moves = moves
    .name = name
    .open = open
    .opponent = opponent
    .pdn = pdn
    .pegs = pegs
    .period = period
    .player = player
    .players = players
    .position = position
    .puzzle = puzzle
    .rated = rated
    .repeat = repeat
    .rounds = rounds
    .rules = rules
    .starts = starts
    .theme = theme
    .threads = threads
    .topic = topic
    .variant = variant
# What a board is called in a title or a suggestion. People may type this name too.
name-of-board =
    .star = star
    .small-star = small-star
    .diamond = diamond
    .ring = ring
    .sphere = sphere
    .six-sphere = six-sphere
    .torus = torus


## Choosing a language

# The label of the choice that is no language.
choice-language-auto = The same as my Discord
# $language is a language's own name, such as Deutsch.
settings-language = Your language is **{ $language }**. `/settings language` changes it.
settings-language-auto = Your language follows your Discord, so it is **{ $language }**. `/settings language` changes it.
setup-language = 🟢 `language`: new games and other messages for everyone are in **{ $language }**.
setup-language-off = ⚪ `language` is off: each game is in the language of whoever starts it.


## The playground, a chat on one's own computer, where a seat is a pretend person. This is plain text.

# A seat's name until it is renamed.
playground-seat = Seat { $number }
# What may be typed for an option's value, and the labels of the first two.
playground-yes = Yes
playground-no = No
playground-me = me

playground-unknown-command = There is no such command. Type / to see them all.
playground-chatter = This chat has only the bot in it. Type a move such as 11-15, or / for the commands.
playground-for-moderators = /{ $command } is for moderators: switch to seat 4.
playground-no-options = /{ $command } takes no options.
playground-no-such-option = Write each option as name:value. The options of /{ $command } are { $options }.
playground-option-twice = The option { $option } is given twice.
playground-option-missing = The option { $option } is required.
playground-option-too-long = The option { $option } must be at most { $most } characters long.
playground-option-seats = The option { $option } must be seats' names, such as @{ $first } @{ $second }.
playground-option-one-of = The option { $option } must be one of { $values }.
playground-option-number = The option { $option } must be a whole number from { $least } to { $most }.
playground-option-person = The option { $option } must be a seat's name, { playground-me } or kingme.
playground-option-upload = The option { $option } must be chosen in the command's form: type / and pick the command.
playground-too-many-seats = There can be { $most } seats in all.
playground-no-such-seat = There is no such seat.
playground-unfit-name = A name has at most { $most } characters, on one line.
playground-unsaved = The seats could not be saved: { $cause }.
playground-message-gone = That message is gone.
playground-thread-gone = That thread is gone.
playground-no-answer = kingme did not answer. Its log may say why.
playground-no-file = That message has no file.
playground-not-private = Only a private message can be dismissed.
playground-cannot-open = That game cannot be opened.


## The playground's page. It fills in each value by itself, so these have no selectors: word them to suit any number.

playground-page-title = kingme playground
# Beside the name kingme, in a narrow heading.
playground-page-subtitle = playground
playground-page-welcome = Checkers and Chinese checkers
playground-page-about = This is the kingme bot as it plays on Discord, running on your own computer. Pick a game, then tap the buttons under the board, or tap the board itself to drag the pieces. Each seat plays one game at a time, and can challenge another.
playground-page-needs-script = The playground needs JavaScript.
playground-page-offline = kingme is not running. Start it again, and your games will come back.
playground-page-unreachable = kingme cannot be reached.

playground-page-seat = { playground-seat }
playground-page-seats = Seats
playground-page-playing-as = You are playing as
playground-page-play-as = Play as { $name }
playground-page-you = { $name } (you)
playground-page-someone = someone
playground-page-moderator = moderator
playground-page-champion = champion
playground-page-pinged = pinged
playground-page-rename = Rename
playground-page-rename-seat = Rename seat { $number }
playground-page-name = Name
playground-page-add-seats = Add seats
playground-page-add-seats-about = Seats so far: { $count }. There can be { $most }, which is enough for a full /tournament.
playground-page-how-many = How many more?
playground-page-add = Add

# These three share one line of a phone's screen with the / button.
playground-page-new = New
playground-page-type-a-move = Type a move
playground-page-send = Send
playground-page-line = A move or a command
playground-page-all-commands = All commands
playground-page-suggestions = Suggestions
playground-page-default = Default
playground-page-cancel = Cancel

playground-page-messages = Messages
playground-page-new-messages = New messages ↓
playground-page-thinking = kingme is thinking…
# After a seat's name.
playground-page-used = used { $command }
playground-page-only-you = Only you can see this
playground-page-dismiss = Dismiss
playground-page-download = Download { $file }
playground-page-full-size = Open at full size
playground-page-go-to-game = go to the game
playground-page-message-gone = That message is gone. /board shows a running game again.
playground-page-only-here = Only in the playground
playground-page-join-all = Join with all { $count } seats
playground-page-channels = Channels
playground-page-channels-and-threads = Channels and threads
playground-page-back-to-channel = Back to the channel
playground-page-unread = { $count } new
# In place of the name of a channel that is gone.
playground-page-deleted = deleted

playground-page-tap-the-board = Tap the board to drag the pieces
playground-page-open-touch = Open the touch board
playground-page-touch-board = The touch board
playground-page-board = The board
playground-page-back-to-chat = ← Back to the chat

# Each way to start has a title and a line under it, on a button half as wide as a phone.
playground-page-start = Start something
playground-page-start-more = For levels, clocks and other boards, tap / and choose a game.
playground-page-checkers = Checkers
playground-page-checkers-detail = Against the bot
playground-page-variants = More checkers
playground-page-variants-detail = International, Russian and others
playground-page-chinese = Chinese checkers
playground-page-chinese-detail = Against the bot, on the star
playground-page-sphere = The sphere
playground-page-sphere-detail = Chinese checkers on a ball
playground-page-one-screen = Two players, one screen
playground-page-one-screen-detail = Checkers, taking turns here
playground-page-challenge = Challenge a seat
playground-page-challenge-detail = Then switch seats to accept
playground-page-puzzle = Today's puzzle
playground-page-puzzle-detail = Find the winning move
playground-page-watch = Watch the bots
playground-page-watch-detail = Six of them on the star
playground-page-tournament = A tournament
playground-page-tournament-detail = For the seats, with a thread a game
playground-page-learn = Learn to play
playground-page-learn-detail = The rules and the commands
