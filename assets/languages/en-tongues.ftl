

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

# The descriptions of `language` in /settings and in /setup, and the label of the choice that is no language.
option-own-language = The language that I use with you (default: the same as your Discord)
option-server-language = The language of the games and messages that everyone here sees
choice-language-auto = The same as my Discord
# $language is a language's own name, such as Deutsch.
settings-language = Your language is **{ $language }**. `/settings language` changes it.
settings-language-auto = Your language follows your Discord, so it is **{ $language }**. `/settings language` changes it.
setup-language = 🟢 `language`: new games and other messages for everyone are in **{ $language }**.
setup-language-off = ⚪ `language` is off: each game is in the language of whoever starts it.
# The $event of a tournament that has no name.
event-nameless = kingme tournament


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
