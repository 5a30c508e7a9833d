

## A server's set-up

setup = ### This server's set-up
setup-off = { $setting ->
   *[channel] ⚪ `channel`: games can start in any channel.
    [threads] ⚪ `threads`: games are played in the channel itself.
    [puzzle] ⚪ `puzzle`: no daily puzzle is posted.
    [champion] ⚪ `champion`: a tournament's winner gets no role.
}
setup-channel = 🟢 `channel`: games start only in { $channel } and its threads.
setup-threads = 🟢 `threads`: each challenge and lobby is played in a thread of its own.
setup-puzzle = 🟢 `puzzle`: I post a puzzle in { $channel } every day.
setup-champion = 🟢 `champion`: { $role } goes to the winner of each weekly or monthly tournament.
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
    - I pair each round, and ping you in your game's own thread. There are no hints or takebacks.
    - A win is 1 point and a draw is ½. If nobody is left to play you, you get a free point.
    - In a **Swiss** you meet people with a score like yours. In a **round robin** you meet everyone. In a **knockout** the loser is out.
    - If you never move, you lose that game. The second time, you are out.
    - To find a single game, try `/checkers open:True` or `/games everyone:True`.
help-setup =
    ### A club, 2 of 2: setting up a server
    Anyone with Manage Server can use `/setup`. It shows these, and any permission that I need for them:
    - `channel` keeps all games in one channel.
    - `threads` gives each game a thread, so that one person can play many.
    - `puzzle` posts a puzzle every day.
    - `champion` is a role for the winner of a tournament that repeats: `/tournament repeat:weekly`.
    - `clear` turns one off again.

command-setup = Set up this server's games channel, threads, daily puzzle and champion
    .help = `/setup` sets up a server.
    .channel = Games start only in this channel
    .threads = Play each challenge and lobby in a thread of its own
    .puzzle = Post a puzzle in this channel every day
    .champion = A role with no permissions, for the winner of each repeating tournament
    .clear = Turn one of these off again
    .choices = { $choice ->
        [clear-channel] channel
        [clear-threads] threads
        [clear-puzzle] puzzle
        [clear-champion] champion
       *[other] { $choice }
    }
